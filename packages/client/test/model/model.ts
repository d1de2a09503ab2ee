// What a thread owes its application, worked out from what was sent to it and done to it. This file imports nothing
// from the client, and knows only the documented guarantees.
import { isDeepStrictEqual } from "node:util";
import { isResult, type Json, mark, marksIn, numberOf } from "./marks.js";

/** A response that is being read. */
interface Stream {
  kind: "run" | "replay";
  /** The text or arguments so far, by message or call id. */
  open: Map<string, string>;
  /** What its snapshots have left out. That goes only if the stream ends properly. */
  omitted: Set<string>;
  /** What it has completed. A replay owes these only if it ends properly. */
  completed: Set<string>;
  /** What a replay that is cut leaves: the state before it, or at its last new result. */
  stateBefore: Json;
  interruptsBefore: Json[];
  /** The calls that interrupts named when it began. */
  askedAbout: string[];
  /** Whether only changes to the state have come since the result of such a call. */
  followsApproval?: boolean;
  terminal?: "RUN_FINISHED" | "RUN_ERROR";
}

/** What `retry` does after a failed run. */
interface WayBack {
  drops: Set<string>;
  state: Json;
  interrupts: Json[];
}

export class Model {
  /** The marks that the history must hold. */
  readonly owed = new Set<string>();
  /** The interrupts that must be open. */
  interrupts: Json[] = [];
  /** Undefined while the guarantees leave it open. */
  state: Json = {};
  /** The application's changes to the state that the agent has not been sent. */
  private readonly ownChanges = new Map<string, Json>();
  /** The numbers of the calls that were handed to a tool, that the application answered, and that the agent did. */
  readonly executed = new Set<number>();
  readonly answered = new Set<number>();
  readonly paid = new Set<number>();
  stream?: Stream;
  wayBack?: WayBack;
  /** A replay that ends in an error does not show where the failed run began. */
  hasReplayedFailure = false;
  /** What the last stream was, for naming a loss. */
  lastStream: Stream["kind"] = "run";

  requested(kind: Stream["kind"], input: Json) {
    this.broke();
    const { interrupts } = this;
    const stateBefore = structuredClone(this.state);
    const [omitted, completed] = [new Set<string>(), new Set<string>()];
    this.stream = {
      kind,
      open: new Map(),
      omitted,
      completed,
      stateBefore,
      interruptsBefore: interrupts,
      askedAbout: interrupts.map(({ toolCallId }) => toolCallId),
    };
    this.lastStream = kind;
    if (kind === "replay") return;
    this.ownChanges.clear();
    this.hasReplayedFailure = false;
    for (const sent of marksIn(input.messages)) {
      this.owed.add(sent);
      // A retry brings back what the failed run's snapshot removed, and those results are no news.
      if (sent.startsWith("<paid ")) this.paid.add(numberOf(sent));
    }
    this.wayBack = { drops: new Set(), state: stateBefore, interrupts };
  }

  arrived(event: Json) {
    const stream = this.stream!;
    const id = event.toolCallId ?? event.messageId;
    // A call with its mark in its metadata is known from its start.
    this.completed(marksIn(event.metadata));
    if (event.type.endsWith("_START")) stream.open.set(id, "");
    else if (typeof event.delta === "string") stream.open.set(id, stream.open.get(id) + event.delta);
    else if (event.type.endsWith("_END")) this.completed(marksIn(stream.open.get(id)));
    else if (event.type === "TOOL_CALL_RESULT" || event.type === "ACTIVITY_SNAPSHOT")
      this.completed(marksIn(event.content));
    else if (event.type === "MESSAGES_SNAPSHOT") this.replaced(marksIn(event.messages));
    else if (event.type === "STATE_SNAPSHOT") this.state = structuredClone(event.snapshot);
    else if (event.type === "STATE_DELTA") this.patched(event.delta[0].path.slice(1), event.delta[0].value);
    else if (event.type === "RUN_FINISHED") this.interrupts = event.outcome.interrupts ?? [];
    if (!event.type.startsWith("STATE_"))
      stream.followsApproval = event.type === "TOOL_CALL_RESULT" && stream.askedAbout.includes(id);
    else if (stream.followsApproval && stream.kind === "run" && this.wayBack)
      this.wayBack.state = withChanges(this.state, this.ownChanges);
    if (event.type === "RUN_STARTED") stream.terminal = undefined;
    if (event.type === "RUN_FINISHED" || event.type === "RUN_ERROR") stream.terminal = event.type;
  }

  /** A delta may build on the application's change, so the key is the agent's from then on. */
  private patched(key: string, value: Json) {
    put(this.state, key, value);
    this.ownChanges.delete(key);
  }

  private replaced(marks: string[]) {
    const stream = this.stream!;
    stream.omitted = new Set([...this.owed, ...stream.completed].filter((held) => !marks.includes(held)));
    this.completed(marks);
  }

  private completed(marks: string[]) {
    const stream = this.stream!;
    for (const done of marks) {
      stream.omitted.delete(done);
      stream.completed.add(done);
      if (this.owed.has(done)) continue;
      this.wayBack?.drops.add(done);
      if (stream.kind === "run") this.owed.add(done);
    }
    for (const result of marks.filter((done) => done.startsWith("<paid "))) this.resulted(numberOf(result));
  }

  private resulted(number: number) {
    if (this.paid.has(number)) return;
    this.paid.add(number);
    this.owed.delete(mark("answer", number));
    const isOpen = ({ message }: Json) => message !== mark("call", number);
    const stream = this.stream!;
    this.interrupts = this.interrupts.filter(isOpen);
    stream.interruptsBefore = stream.interruptsBefore.filter(isOpen);
    stream.stateBefore = withChanges(this.state, this.ownChanges);
    if (!this.wayBack) return;
    const interrupts = this.wayBack.interrupts.filter(isOpen);
    this.wayBack = { interrupts, drops: new Set(), state: structuredClone(stream.stateBefore) };
  }

  /** The body has ended, which is proper only after a terminal event. */
  closed() {
    const { stream } = this;
    if (!stream?.terminal) return this.broke();
    this.stream = undefined;
    for (const done of stream.completed) this.owed.add(done);
    this.forget(stream.omitted);
    for (const [key, value] of this.ownChanges) {
      if (!isDeepStrictEqual(this.state[key], value)) this.ownChanges.delete(key);
    }
    if (stream.terminal === "RUN_FINISHED") this.wayBack = undefined;
    this.hasReplayedFailure = stream.kind === "replay" && stream.terminal === "RUN_ERROR";
  }

  /** The stream, if one is open, will get no further. */
  broke() {
    const { stream } = this;
    this.stream = undefined;
    if (!stream) return;
    this.state = withChanges(stream.kind === "replay" ? stream.stateBefore : this.state, this.ownChanges);
    if (stream.kind === "replay") this.interrupts = stream.interruptsBefore;
  }

  private forget(marks: Iterable<string>) {
    for (const gone of [...marks]) {
      this.owed.delete(gone);
      if (!gone.startsWith("<call ")) continue;
      // If the call ever comes back, it is a new one.
      const number = numberOf(gone);
      for (const calls of [this.executed, this.answered, this.paid]) calls.delete(number);
      for (const kind of ["answer", "paid"] as const) this.owed.delete(mark(kind, number));
      this.interrupts = this.interrupts.filter(({ message }) => message !== gone);
    }
  }

  /** The application has replaced the history with this. */
  messagesSet(before: readonly Json[], messages: readonly Json[]) {
    const kept = marksIn(messages);
    const removed = [...this.owed, ...marksIn(before)].filter((held) => !kept.includes(held));
    for (const result of removed.filter(isResult)) this.answered.delete(numberOf(result));
    this.forget(removed);
    if (messages.length === 0) this.interrupts = [];
    this.hasReplayedFailure = false;
    this.wayBack = undefined;
  }

  dismissed() {
    this.interrupts = [];
    if (this.wayBack) this.wayBack.interrupts = [];
  }

  keySet(key: string, value: Json) {
    if (isDeepStrictEqual(this.state[key], value)) return;
    put(this.state, key, value);
    this.ownChanges.set(key, value);
    if (this.wayBack) put(this.wayBack.state, key, value);
  }

  /** Returns the marks that must now be gone. */
  retried(messages: readonly Json[]): string[] {
    const lastPrompt = messages.findLastIndex(({ role }) => role === "user" || role === "tool");
    const lastAnswer = marksIn(messages.slice(lastPrompt + 1));
    if (this.hasReplayedFailure) {
      // A call that was asked about before the failed run is no part of it.
      const asked = marksIn(this.wayBack?.interrupts ?? []);
      this.forget([...lastAnswer.filter((done) => !asked.includes(done)), ...(this.wayBack?.drops ?? [])]);
      this.state = undefined;
      return [];
    }
    if (!this.wayBack) return [];
    const { drops, state, interrupts } = this.wayBack;
    this.interrupts = interrupts;
    this.forget(drops);
    this.state = structuredClone(state);
    // A replay may have brought earlier turns, which are no part of the failed run.
    return [...drops].filter((done) => this.lastStream === "run" || lastAnswer.includes(done));
  }
}

function put(state: Json, key: string, value: Json) {
  if (value === undefined) delete state[key];
  else state[key] = structuredClone(value);
}

function withChanges(state: Json, changes: Map<string, Json>): Json {
  const changed = structuredClone(state);
  for (const [key, value] of changes) put(changed, key, value);
  return changed;
}
