// What an application may pass to a thread and to a run, and the checked copy that a thread keeps.

import { type ExpandedEvent, quote, randomId } from "@runwire/core";
import type { Context, Message, ResumeEntry } from "@runwire/protocol";
import { type Shim, shimsFor } from "@runwire/shims";
import type { Diagnostic } from "./diagnostics.js";
import { requireOption } from "./error.js";
import { type Limits, resolveLimits } from "./limits.js";
import { own } from "./own.js";
import type { Middleware } from "./pipeline/middleware.js";
import type { Encoding } from "./transport/body.js";
import type { Transport } from "./transport/custom.js";
import type { HeaderList } from "./transport/http.js";
import { type PreparedTool, prepareTools, type ToolList } from "./turn/tools.js";

/** A value, or a function that gives it before each run. */
type Lazy<T> = T | (() => T | Promise<T>);

/** How a thread reaches its agent, and what it starts with. Give either `url` or `transport`. */
export interface ThreadOptions<State = unknown, Schemas extends readonly unknown[] = readonly unknown[]> {
  /** Where runs are posted. */
  url?: string | URL;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** A function is called before each request. */
  headers?: HeaderList | (() => HeaderList | Promise<HeaderList>);
  /** Instead of `url`, for a WebSocket or an agent in the same process. */
  transport?: Transport;
  /** Pass `protobuf` to ask for binary events. SSE is always understood. */
  encoding?: Encoding;
  /** The `threadId`. Random by default. */
  id?: string;
  messages?: readonly Message[];
  state?: State;
  /** For every run that names no tools of its own. */
  tools?: ToolList<Schemas>;
  /** For every run that names no context of its own. A function is called before each run. */
  context?: Lazy<readonly Context[]>;
  /** For every run that names none of its own: any JSON value, or a function that is called before each run. */
  forwardedProps?: unknown;
  /** Sees each event of every run once it is applied, ahead of the run's own `onEvent`. */
  onEvent?: (event: ExpandedEvent) => void;
  /** The server keeps its runs in a store: reconnect after a cut, and stop the agent with `stop()`. */
  durable?: boolean;
  /** The agent's AG-UI SDK version, such as "0.0.39". It turns on the shims that an older one needs. */
  peerVersion?: string;
  middleware?: readonly Middleware[];
  limits?: Partial<Limits>;
  /** Carry on, with a warning, after five mistakes that released producers make. */
  lenient?: boolean;
  /** Without it, warnings go to the console, once per code and run. */
  onDiagnostic?: (diagnostic: Diagnostic) => void;
}

/** The options of one call that starts a run or a turn, such as `thread.send`. */
export interface RunOptions<Schemas extends readonly unknown[] = readonly unknown[]> {
  /** Random by default. In a turn, it names the first run. */
  runId?: string;
  /** The separate run that spawned this one. With `lenient`, a resume names the interrupted run by default. */
  parentRunId?: string;
  /** In place of the thread's tools. */
  tools?: ToolList<Schemas>;
  context?: readonly Context[];
  forwardedProps?: unknown;
  /** One answer for each pending interrupt. */
  resume?: readonly ResumeEntry[];
  signal?: AbortSignal;
  /** Sees each event once it is applied: enforced, and with chunks expanded. */
  onEvent?: (event: ExpandedEvent) => void;
}

/** The options of `thread.connect`. */
export interface ConnectOptions extends RunOptions {
  /** Where the replay is served. The thread's own URL or transport by default. */
  url?: string | URL;
}

/** A thread's options, checked and copied, so that changing them afterwards changes nothing. */
export interface Config
  extends Readonly<
    Pick<
      ThreadOptions,
      "fetch" | "transport" | "encoding" | "onDiagnostic" | "context" | "forwardedProps" | "onEvent"
    >
  > {
  readonly id: string;
  readonly url: string | undefined;
  readonly headers: () => HeaderList | Promise<HeaderList>;
  readonly tools: readonly PreparedTool[];
  readonly shims: readonly Shim[];
  readonly middleware: readonly Middleware[];
  readonly limits: Limits;
  readonly durable: boolean;
  readonly lenient: boolean;
}

export function configure(options: ThreadOptions): Config {
  const { id = randomId(), url, transport, fetch, encoding, headers, peerVersion, onDiagnostic } = options;
  const shims = peerVersion === undefined ? [] : shimsFor(peerVersion);
  const limits = resolveLimits(options.limits, options.durable);
  requireOption(shims, `peerVersion ${quote(peerVersion)} is unreadable. Pass one like "0.0.57".`);
  requireOption(typeof id === "string", "id must be a string.");
  requireOption(!(url && transport), "Pass url or transport, not both.");
  requireOption(!encoding || encoding.mediaType, "encoding must be from @runwire/client/protobuf.");
  requireOption(!options.durable || url, "durable needs a url.");
  const copy = <T>(given: T): T => (typeof given === "function" ? given : own(given, limits.depth));
  const fixed = headers && Symbol.iterator in headers ? [...headers] : { ...headers };
  return {
    id,
    url: url?.toString(),
    transport,
    fetch,
    encoding,
    headers: typeof headers === "function" ? headers : () => fixed as HeaderList,
    tools: prepareTools(options.tools ?? [], limits.depth),
    context: copy(options.context),
    forwardedProps: copy(options.forwardedProps),
    onEvent: options.onEvent,
    durable: options.durable === true,
    shims,
    middleware: [...(options.middleware ?? [])],
    limits,
    lenient: options.lenient === true,
    onDiagnostic,
  };
}
