// A message that the server refused must not stay in the history, where it would fail every later run.
// The error carries it as `unsent`, so that the application can give it back to the user.
import type { Message } from "@runwire/protocol";
import { RunwireError } from "../error.js";
import { isPrompt } from "../life/checkpoint.js";
import type { Task } from "../life/scheduler.js";
import type { Session } from "../life/session.js";
import { isDisowned } from "./durable.js";
import { replay } from "./replay.js";
import { ofTurn, type Request } from "./request.js";
import { type RunResult, run } from "./run.js";
import { failure } from "./tools.js";

function withdrawUserMessage({ fold, stored }: Session): Message | undefined {
  const last = stored.carried(fold).at(-1);
  if (last?.role !== "user" || last !== fold.messages.at(-1)) return undefined;
  fold.setMessages(fold.messages.slice(0, -1));
  return last;
}

const TOO_LARGE = "The result was too large to send.";

/** A message below this share of the history is not why a request is too large. */
const LEAST_SHARE = 0.01;

/**
 * Withdraws the largest message that the agent has not answered. That need not be the last one: a stop, a
 * reload or a tool that ended the turn may have left it in the history before any server refused it. If the
 * older history is what is too large, nothing is withdrawn, and it is for the application to shorten that.
 */
function withdrawLargest({ fold, stored }: Session): Message | undefined {
  const { messages } = fold;
  const sizeOf = ({ content }: Message): number => JSON.stringify(content ?? "").length;
  const unanswered = messages.slice(messages.findLastIndex((message) => !isPrompt(message)) + 1);
  const [largest] = unanswered.reverse().sort((left, right) => sizeOf(right) - sizeOf(left));
  const total = stored.carried(fold).reduce((sum, message) => sum + sizeOf(message), 0);
  if (!largest || sizeOf(largest) < total * LEAST_SHARE) return undefined;
  if (largest.role === "tool" && sizeOf(largest) <= JSON.stringify(TOO_LARGE).length) return undefined;
  // A call must keep a result, so an error takes its place.
  const substitutes = largest.role === "tool" ? [{ ...largest, ...failure(TOO_LARGE) } as Message] : [];
  fold.setMessages(messages.flatMap((message) => (message === largest ? substitutes : [message])));
  return largest;
}

/** Another tab or device got there first. The thread takes on the server's view, and has nothing to retry. */
export async function catchUp(
  session: Session,
  request: Request,
  task: Task,
  error: RunwireError,
): Promise<void> {
  session.reject(error);
  if (isDisowned(error)) session.clear();
  if (error.reason === "interrupt-answered") session.dismiss(session.fold.interrupts);
  session.move({ type: "messages-set", isCleared: false });
  // The conflict is what the application must hear of, even if the replay fails too.
  await replay(session, ofTurn(request), task).catch(() => {});
}

/** `connect`. A durable thread drops a copy that its server disowns, and shows what the user has under this id. */
export async function follow(session: Session, request: Request, task: Task): Promise<RunResult> {
  try {
    return (await replay(session, request, task)).ended;
  } catch (error) {
    task.check();
    if (!session.config.durable || !isDisowned(error)) throw error;
    session.reject(error as RunwireError);
    session.clear();
    return (await replay(session, request, task)).ended;
  }
}

/** Makes a run, and does what a refusal calls for. The run's error is thrown afterwards, whatever it is. */
export async function attempt(
  session: Session,
  request: Request,
  task: Task,
  isInTurn = false,
): Promise<RunResult> {
  try {
    return await run(session, request, task, isInTurn);
  } catch (error) {
    task.check();
    if (!(error instanceof RunwireError)) throw error;
    const isOverOwnLimit = error.code === "limit" && error.eventIndex === undefined;
    // Outside a turn the application makes the history itself, and so mends it too.
    if (isInTurn && (error.status === 413 || isOverOwnLimit)) {
      Object.assign(error, { unsent: withdrawLargest(session) });
    } else if (session.config.durable && (error.status === 409 || isDisowned(error))) {
      Object.assign(error, { unsent: withdrawUserMessage(session) });
      await catchUp(session, request, task, error);
    }
    throw error;
  }
}
