// A message that the server refused must not stay in the history, where it would fail every later run.
// The error carries it as `unsent`, so that the application can give it back to the user.
import type { Message } from "@runwire/protocol";
import { RunwireError } from "../error.js";
import type { Task } from "../life/scheduler.js";
import type { Session } from "../life/session.js";
import { replay } from "./replay.js";
import { ofTurn, type Request } from "./request.js";
import { type RunResult, run } from "./run.js";
import { failure } from "./tools.js";

function withdrawUserMessage({ store }: Session): Message | undefined {
  const last = store.messages.at(-1);
  if (last?.role !== "user") return undefined;
  store.setMessages(store.messages.slice(0, -1));
  return last;
}

/** A call must keep a result, so the largest of those that end the history gives way to an error. */
function withdrawResult({ store }: Session): Message | undefined {
  const { messages } = store;
  const sizeOf = ({ content }: Message): number => JSON.stringify(content ?? "").length;
  const results = messages.slice(messages.findLastIndex(({ role }) => role !== "tool") + 1);
  const [largest] = results.sort((left, right) => sizeOf(right) - sizeOf(left));
  if (!largest) return undefined;
  const substitute = { ...largest, ...failure("The result was too large to send.") } as Message;
  store.setMessages(messages.map((message) => (message === largest ? substitute : message)));
  return largest;
}

/** Another tab or device got there first. The thread takes on the server's view, and has nothing to retry. */
async function catchUp(session: Session, request: Request, task: Task, error: RunwireError): Promise<void> {
  session.reject(error);
  session.move({ type: "messages-set", isCleared: false });
  // The conflict is what the application must hear of, even if the replay fails too.
  await replay(session, ofTurn(request), task).catch(() => {});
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
      Object.assign(error, { unsent: withdrawUserMessage(session) ?? withdrawResult(session) });
    } else if (error.status === 409 && session.config.durable) {
      Object.assign(error, { unsent: withdrawUserMessage(session) });
      await catchUp(session, request, task, error);
    }
    throw error;
  }
}
