// Which of the A2A agent's contexts a thread is. The agent chooses the id, and the thread's messages keep it.
import type { Run } from "@runwire/server";
import { memoryStorage } from "../../storage.js";

/** In a message's metadata. On a stored thread the handler takes no key with this prefix from a client. */
export const CONTEXT_KEY = "runwire.server.a2aContextId";

/** The key in saved threads that are older than the prefix. Any client can write it. */
const FORMER_KEY = "runwire.a2aContextId";

export class Contexts {
  /** For a thread that was stopped before any message came, or whose client keeps no metadata. */
  readonly #recent = memoryStorage();

  /** Undefined for a thread that has none yet. */
  async find(run: Run): Promise<string | undefined> {
    const recorded = recordedContext(run);
    const isFirstTurn = run.input.messages.filter(({ role }) => role === "user").length < 2;
    if (recorded || isFirstTurn) return recorded;
    return (await this.#recent.get(keyOf(run))) ?? formerContext(run);
  }

  remember(run: Run, contextId: string): void {
    this.#recent.set(keyOf(run), contextId);
  }
}

export function recordedContext({ input }: Run, key = CONTEXT_KEY): string | undefined {
  return input.messages.map(({ metadata }) => metadata?.[key]).findLast((id) => typeof id === "string");
}

/** An older thread is the context that it names, or that has its id. Where there are owners, that may be another's. */
function formerContext(run: Run): string | undefined {
  const { messages, threadId } = run.input;
  const wasAnswered = messages.findLastIndex(({ role }) => role === "assistant") > 0;
  return run.owner === undefined && wasAnswered ? (recordedContext(run, FORMER_KEY) ?? threadId) : undefined;
}

function keyOf({ owner, input }: Run): string {
  return JSON.stringify([owner, input.threadId, input.messages.find(({ role }) => role === "user")?.id]);
}
