// Random legal streams, for property tests.
import type { Event, JsonPatchOperation, Message } from "@runwire/protocol";
import { familyOf } from "@runwire/protocol/internal";
import fc from "fast-check";

/** A thread's start, and a stream that is legal for it. */
export interface Scenario {
  messages: Message[];
  state: unknown;
  events: Event[];
}

type Loose = { type: string } & Record<string, unknown>;

const TEXTS = ["", "a", " tide", "\n", "潮", "🌊", '"', "{", "data: x", "\r"];
const VALUES = [0, "x", null, true, [], [1, [2]], {}, { list: [1, 2], deep: { a: null } }];
const POINTERS = ["/a", "/b", "/list", "/list/0", "/list/1", "/deep", "/deep/a", "/a~1b"];

/**
 * Writes a legal stream, one move per step, taking every decision from a list of numbers. So fast-check can
 * shrink a stream and keep it legal. It makes none of the cases in which clients are known to differ: a call
 * id is never started twice.
 */
class Author {
  readonly events: Loose[] = [];
  readonly #choices: readonly number[];
  #used = 0;
  #ids = 0;
  /** Per open thing: the event that closes it, and one that adds to it. */
  #open: { end: Loose; more?: Loose }[] = [];
  #owners = new Map<string, string | undefined>();
  #tags: string[] = [];
  readonly #texts: string[] = [];
  readonly #calls: string[] = [];
  readonly #activities: string[] = [];

  constructor(choices: readonly number[]) {
    this.#choices = choices;
  }

  write(): void {
    this.#startRun();
    const moves = [
      ...[this.#text, this.#call, this.#more, this.#more, this.#more, this.#close, this.#close, this.#chunks],
      ...[
        this.#result,
        this.#reasoning,
        this.#step,
        this.#subagent,
        this.#state,
        this.#patch,
        this.#activity,
      ],
      ...[this.#snapshot, this.#aside, this.#rarely],
    ];
    while (this.#used < this.#choices.length) this.#pick(moves).call(this);
    this.#endRun();
  }

  #pick<T>(options: readonly T[]): T {
    return options[(this.#choices[this.#used++] ?? 0) % options.length] as T;
  }

  #id(prefix: string): string {
    return `${prefix}${++this.#ids}`;
  }

  #tag(): string | undefined {
    return this.#pick([undefined, undefined, ...this.#tags]);
  }

  #emit(event: Loose): void {
    const metadata = this.#pick([undefined, undefined, undefined, { k: this.#ids }, { j: null, k: [1] }]);
    this.events.push(JSON.parse(JSON.stringify({ ...event, metadata })));
  }

  #isOpen(id: string): boolean {
    return this.#open.some(({ end }) => end.messageId === id);
  }

  #startRun(): void {
    this.#emit({ type: "RUN_STARTED", threadId: "t1", runId: this.#id("r") });
    this.#owners = new Map();
  }

  #endRun(): void {
    const runId = this.events.findLast(({ type }) => type === "RUN_STARTED")?.runId;
    const interrupt = { type: "interrupt", interrupts: [{ id: this.#id("i"), reason: "approval" }] };
    const outcome = this.#pick([undefined, { type: "success" }, { type: "cancelled" }, interrupt, "error"]);
    if (outcome === "error") this.#emit({ type: "RUN_ERROR", message: "offline", code: "down" });
    else {
      for (const { end } of this.#open.reverse()) this.#emit(end);
      this.#emit({
        type: "RUN_FINISHED",
        threadId: "t1",
        runId,
        outcome,
        result: this.#pick([undefined, 1]),
      });
    }
    this.#open = [];
    this.#tags = [];
  }

  #rarely(): void {
    if (this.#pick([true, true, false])) return;
    this.#endRun();
    this.#startRun();
  }

  #item(prefix: string, content: string, key: Record<string, unknown>, start: object): void {
    this.#emit({ type: `${prefix}_START`, ...key, ...start });
    this.#open.push({
      end: { type: `${prefix}_END`, ...key },
      more: { type: `${prefix}_${content}`, ...key },
    });
  }

  #text(): void {
    const closed = this.#texts.filter((id) => !this.#isOpen(id) && this.#owners.has(id));
    const reopened = this.#pick([undefined, undefined, ...closed.slice(-1)]);
    const messageId = reopened ?? this.#id("m");
    const subagentRunId = reopened ? this.#owners.get(reopened) : this.#tag();
    if (!reopened) this.#texts.push(messageId);
    this.#owners.set(messageId, subagentRunId);
    this.#item(
      "TEXT_MESSAGE",
      "CONTENT",
      { messageId, subagentRunId },
      { role: this.#pick([undefined, "assistant"]) },
    );
  }

  #call(): void {
    const toolCallId = this.#id("c");
    const parentMessageId = this.#pick([undefined, this.#id("p"), ...this.#texts.slice(-2)]);
    const subagentRunId = parentMessageId ? this.#owners.get(parentMessageId) : this.#tag();
    this.#calls.push(toolCallId);
    this.#item("TOOL_CALL", "ARGS", { toolCallId, subagentRunId }, { toolCallName: "tide", parentMessageId });
  }

  #reasoning(): void {
    const key = { messageId: this.#id("t"), subagentRunId: this.#tag() };
    this.#emit({ type: "REASONING_START", ...key });
    this.#open.push({ end: { type: "REASONING_END", ...key } });
    this.#item("REASONING_MESSAGE", "CONTENT", key, { role: "reasoning" });
    if (this.#pick([true, false])) return;
    this.#emit({
      type: "REASONING_ENCRYPTED_VALUE",
      subtype: "message",
      entityId: key.messageId,
      encryptedValue: "e",
    });
  }

  #more(): void {
    const { more } = this.#pick(this.#open) ?? {};
    if (more) this.#emit({ ...more, delta: this.#pick(TEXTS) });
  }

  #close(): void {
    const thing = this.#pick(this.#open);
    if (!thing) return;
    this.#open = this.#open.filter((other) => other !== thing);
    this.#tags = this.#tags.filter(
      (tag) => familyOf(thing.end.type) !== "subagent" || tag !== thing.end.subagentRunId,
    );
    this.#emit(thing.end);
  }

  #chunks(): void {
    const subagentRunId = this.#tag();
    const [type, opener] = this.#pick<[string, object]>([
      ["TEXT_MESSAGE_CHUNK", { messageId: this.#id("k"), name: "Tide" }],
      ["REASONING_MESSAGE_CHUNK", { messageId: this.#id("k") }],
      ["TOOL_CALL_CHUNK", { toolCallId: this.#id("k"), toolCallName: "wind" }],
    ]);
    this.#emit({ type, subagentRunId, ...opener, delta: this.#pick([undefined, ...TEXTS]) });
    while (this.#pick([false, true, true])) {
      this.#emit({ type, subagentRunId, ...this.#pick([{}, opener]), delta: this.#pick(TEXTS) });
    }
  }

  #result(): void {
    const toolCallId = this.#pick(this.#calls);
    const content = this.#pick(["noon", "", [{ type: "text", text: "noon" }]]);
    if (toolCallId) this.#emit({ type: "TOOL_CALL_RESULT", messageId: this.#id("o"), toolCallId, content });
  }

  #step(): void {
    const key = { stepName: this.#id("step"), subagentRunId: this.#tag() };
    this.#emit({ type: "STEP_STARTED", ...key });
    this.#open.push({ end: { type: "STEP_FINISHED", ...key } });
  }

  #subagent(): void {
    const subagentRunId = this.#id("s");
    this.#emit({ type: "SUBAGENT_STARTED", subagentRunId, name: "helper", parentSubagentRunId: this.#tag() });
    this.#tags.push(subagentRunId);
    const ending = this.#pick<Loose>([
      { type: "SUBAGENT_FINISHED" },
      { type: "SUBAGENT_ERROR", message: "lost" },
    ]);
    this.#open.push({ end: { ...ending, subagentRunId } });
  }

  #state(): void {
    this.#emit({ type: "STATE_SNAPSHOT", snapshot: { a: this.#pick(VALUES), list: [1], deep: { a: 1 } } });
  }

  /** Operations that apply to any state that these streams make, or that fail in any client. */
  #operations(): JsonPatchOperation[] {
    return [0, 1].slice(this.#pick([0, 1])).map(() =>
      this.#pick<JsonPatchOperation>([
        { op: "add", path: this.#pick(["/a", "/b", "/a~1b"]), value: this.#pick(VALUES) },
        { op: "add", path: "/list/-", value: this.#pick(VALUES) },
        { op: "replace", path: "/deep/a", value: this.#pick(VALUES) },
        { op: "remove", path: this.#pick(["/a", "/b", "/list/0"]) },
        { op: "copy", from: "/list", path: "/b" },
        { op: "test", path: this.#pick(POINTERS), value: 1 },
      ]),
    );
  }

  #patch(): void {
    this.#emit({ type: "STATE_DELTA", delta: this.#operations() });
  }

  #activity(): void {
    const held = this.#pick([undefined, ...this.#activities.slice(-2)]);
    const key = { messageId: held ?? this.#id("a"), activityType: this.#pick(["plan", "search"]) };
    if (!held) this.#activities.push(key.messageId);
    if (held && this.#pick([true, false]))
      this.#emit({ type: "ACTIVITY_DELTA", ...key, patch: this.#operations() });
    else {
      const content = { a: this.#pick(VALUES), list: [], deep: { a: 0 } };
      this.#emit({
        type: "ACTIVITY_SNAPSHOT",
        ...key,
        content,
        replace: this.#pick([undefined, true, false]),
      });
    }
  }

  #snapshot(): void {
    if (this.#open.some(({ more }) => more)) return;
    const messages: object[] = [{ id: "u1", role: "user", content: "When is high tide?" }];
    for (const id of this.#texts.slice(-3)) {
      const toolCallId = this.#id("c");
      const toolCalls = [{ id: toolCallId, type: "function", function: { name: "tide", arguments: "{}" } }];
      const place = (): number => this.#pick([messages.length, messages.length, 1, 0]);
      messages.splice(place(), 0, {
        id,
        role: "assistant",
        content: "x",
        toolCalls,
        subagentRunId: this.#owners.get(id),
      });
      messages.splice(place(), 0, { id: this.#id("o"), role: "tool", toolCallId, content: "noon" });
      if (this.#pick([false, true]))
        messages.splice(place(), 0, { id: this.#id("t"), role: "reasoning", content: "hm" });
      this.#owners.set(id, this.#owners.get(id));
    }
    this.#emit({ type: "MESSAGES_SNAPSHOT", messages });
  }

  #aside(): void {
    const value = this.#pick(VALUES);
    this.#emit(
      this.#pick<Loose>([
        { type: "RAW", event: value },
        { type: "CUSTOM", name: "x.y", value },
      ]),
    );
  }
}

/** Legal streams of one or more runs that use every kind of event, interleaved. */
export function scenarios(): fc.Arbitrary<Scenario> {
  return fc.array(fc.noBias(fc.nat(9999)), { maxLength: 250, size: "max" }).map((choices) => {
    const author = new Author(choices);
    author.write();
    return {
      messages: [{ id: "u1", role: "user", content: "When is high tide?" }],
      state: { list: [], deep: { a: 0 } },
      events: author.events as Event[],
    };
  });
}
