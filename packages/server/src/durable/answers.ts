// Decides what a request's resume entries mean for a stored thread: an interrupt takes one answer.
import type { RunAgentInput } from "@runwire/protocol";
import { quote } from "@runwire/protocol/stream";
import { Refusal } from "../refusal.js";
import type { Loaded } from "./scope.js";
import { noteName, type OpenInterrupt, type StoredThread } from "./thread.js";

export interface Answered {
  /** What the agent is given. */
  readonly input: RunAgentInput;
  readonly answers: string[];
  readonly open: readonly OpenInterrupt[];
  readonly closed: string[];
  /** The ids of entries that answer nothing. */
  readonly skipped: string[];
}

/** Throws a `Refusal` if an entry is for an interrupt that is held, used up or abandoned. */
export function judgeAnswers(input: RunAgentInput, { thread, notes }: Loaded): Answered {
  const { resume = [], ...rest } = input;
  const open = thread?.head.open ?? [];
  if (resume.length === 0)
    return { input, answers: [], open: [], closed: open.map(({ id }) => id), skipped: [] };

  const taken = thread?.isRunning() ? [...thread.head.answers, ...thread.head.closed] : [];
  const hasHistory = input.messages.some(({ role }) => role === "assistant");
  const entries = new Map<string, (typeof resume)[number]>();
  const skipped: string[] = [];
  for (const entry of resume) {
    const id = entry.interruptId;
    const interrupt = open.find((candidate) => candidate.id === id);
    // An agent may use an id again. A client that has not seen the new question is answering the old one.
    const { askedIn } = interrupt ?? {};
    const isUnseen =
      hasHistory && askedIn !== undefined && !input.messages.some((message) => message.id === askedIn);
    if (taken.includes(id) || (notes.has(noteName("closed", id)) && (!interrupt || isUnseen))) {
      const message = `Interrupt ${quote(id)} has already been answered or abandoned. Connect to see the thread as it stands.`;
      throw new Refusal(409, "interrupt-answered", message);
    }
    // An entry for an interrupt that was never raised is skipped (INT-5), and so is a second for one that was.
    if (interrupt && !entries.has(id)) entries.set(id, entry);
    else skipped.push(id);
  }

  const answered = entries.size > 0 ? { ...rest, resume: [...entries.values()] } : rest;
  const isBare = thread && entries.size > 0 && !hasHistory;
  return {
    input: isBare ? withHistory(answered, thread) : answered,
    answers: [...entries.keys()],
    open,
    closed: [],
    skipped,
  };
}

/** A client may answer without sending the history. The thread goes on from what is stored, and loses nothing. */
function withHistory(input: RunAgentInput, { transcript: { fold } }: StoredThread): RunAgentInput {
  const stored = fold.messages.filter(({ role }) => role !== "activity");
  const added = input.messages.filter(({ id }) => !fold.history.entries.has(id));
  // The agent is free to change its input, and the fold's data is frozen.
  return {
    ...input,
    ...structuredClone({ messages: [...stored, ...added], state: input.state ?? fold.state }),
  };
}
