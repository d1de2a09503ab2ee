// A run's options, checked and copied, so that changing them afterwards changes nothing.
import type { Interrupt, ResumeEntry } from "@runwire/protocol";
import { requireOption } from "../error.js";
import type { ConnectOptions } from "../options.js";
import { own } from "../own.js";
import { type PreparedTool, prepareTools } from "./tools.js";

export interface Request extends Readonly<Omit<ConnectOptions, "tools" | "signal">> {
  readonly tools: readonly PreparedTool[];
}

/** `defaults` holds what the options leave out. */
export function toRequest(options: ConnectOptions, depth: number, defaults: Request): Request {
  const { runId, parentRunId, context, forwardedProps, resume, url, onEvent = defaults.onEvent } = options;
  requireOption(Array.isArray(resume ?? []), "resume must be a list.");
  return {
    ...defaults,
    ...own({ parentRunId, context, forwardedProps, resume: resume ?? undefined }, depth),
    runId,
    url,
    onEvent,
    tools: options.tools ? prepareTools(options.tools, depth) : defaults.tools,
  };
}

/** The options that belong to a whole turn, and not to one of its runs. */
export function ofTurn({ tools, context, forwardedProps, onEvent }: Request): Request {
  return { tools, context, forwardedProps, onEvent };
}

/** Without the answers that `isSent` refuses. With none left it is no resume at all, and has no empty list. */
export function withAnswers(request: Request, isSent: (entry: ResumeEntry) => boolean): Request {
  if (!request.resume) return request;
  const resume = request.resume.filter(isSent);
  return { ...request, resume: resume.length > 0 ? resume : undefined };
}

/** Without the answers to any interrupt but these. */
export function answeringOnly(request: Request, interrupts: readonly Interrupt[]): Request {
  return withAnswers(request, (entry) => interrupts.some(({ id }) => id === entry?.interruptId));
}
