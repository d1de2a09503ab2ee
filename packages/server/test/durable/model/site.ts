// Two instances over one store, and an agent that keeps the truth about what it has done. Time is simulated.
import { vi } from "vitest";
import { deferred, post } from "../../support.js";
import { createHandler, memoryStore } from "./build.js";

/** What befalls the next run. It pauses until `release`, or fails, before or after its payment or its first word. */
export type Fate = "none" | "pause-before" | "pause-after" | "fail-before" | "fail-after";

export const serialOf = (call): number => Number(/-?\d+/.exec(call.function.arguments)?.[0]);
export const callsIn = (messages) => messages.flatMap(({ toolCalls = [] }) => toolCalls);

/** Lets this much time go by, and everything happen that is due in it. */
export async function pass(milliseconds = 400) {
  await vi.advanceTimersByTimeAsync(milliseconds);
  await vi.advanceTimersByTimeAsync(100);
}

export class Site {
  fate: Fate = "none";
  /** The serials of the payments that have been made. */
  readonly paid: number[] = [];
  /** Each answer that an agent has been given. */
  readonly heard: any[] = [];
  readonly inputs: any[] = [];
  private serial = 0;
  private requests = 0;
  private gate = deferred();
  private readonly store = memoryStore();
  private readonly writes: [string, any][] = [];
  private readonly instances = [this.boot(), this.boot()];

  constructor(private readonly breach: (kind: string, example: unknown) => void) {}

  /** A site with a copy of the store, in which the writer of a live run has gone. */
  async copy() {
    const copy = new Site(this.breach);
    copy.serial = 1000;
    for (const [key, change] of this.writes) await copy.store.write(key, { ...change, lease: 0 });
    return copy;
  }

  /** The instances take turns. */
  async fetch(url: string, init: RequestInit): Promise<Response> {
    const { handler, life } = this.instances[this.requests++ % 2]!;
    const response = await handler(new Request(url, init));
    return new Response(response.body?.pipeThrough(new TransformStream(), { signal: life.signal }), response);
  }

  release() {
    this.gate.resolve();
    this.gate = deferred();
  }

  /** Both instances die wherever they are, and new ones take their place. */
  crash() {
    this.close();
    this.instances.splice(0, 2, this.boot(), this.boot());
  }

  close() {
    for (const { life } of this.instances) life.abort(new TypeError("terminated"));
  }

  /** The whole messages and the state that a new device is sent. */
  async stored() {
    const asking = this.fetch(
      "http://localhost/connect",
      post({ threadId: "t", runId: "look", messages: [] }),
    );
    await pass(300);
    const reader = (await asking).body!.pipeThrough(new TextDecoderStream()).getReader();
    const { value = "" } = await reader.read();
    await reader.cancel();
    const events = value.split("\n\n").flatMap((frame) => (frame ? JSON.parse(frame.slice(6)) : []));
    const last = (type: string) => events.findLast((event) => event.type === type);
    return {
      messages: last("MESSAGES_SNAPSHOT")?.messages ?? [],
      state: last("STATE_SNAPSHOT")?.snapshot ?? {},
      isLive: events.length > 0 && !last("RUN_FINISHED") && !last("RUN_ERROR"),
    };
  }

  private boot() {
    const life = new AbortController();
    const whileAlive = (work) => (life.signal.aborted ? new Promise(() => {}) : work());
    const store = {
      ...this.store,
      read: (key, query) => whileAlive(() => this.store.read(key, query)),
      write: (key, change) =>
        whileAlive(async () => {
          const result = await this.store.write(key, change);
          if (result === "written") this.writes.push([key, change]);
          return result;
        }),
    };
    const agent = (run) => this.answer(run, whileAlive);
    return { life, handler: createHandler(agent, { store, owner: () => "ann", onDiagnostic() {} }) };
  }

  /** Like some providers and agents, it gives every call one id, and every interrupt one id. */
  private async answer(run, whileAlive) {
    const { fate } = this;
    this.fate = "none";
    const { messages, state } = run.input;
    this.inputs.push(structuredClone(run.input));
    const meet = async (when: string) => {
      if (fate === `pause-${when}`) await this.gate.promise;
      await whileAlive(() => {});
      if (fate === `fail-${when}`) throw new Error("The model is down.");
    };
    const call = (name: string) =>
      run.toolCall(name, ['{"serial":', `${++this.serial}}`], { toolCallId: "call_0" });
    async function* words(serial: number) {
      await meet("before");
      yield `Answer ${serial}`;
      await meet("after");
      yield " is whole.";
    }

    // A build that checks no answers has only the input's.
    for (const answer of run.answers ?? run.input.resume ?? []) {
      this.heard.push(answer);
      const text = answer.call?.arguments ?? callsIn(messages).at(-1)?.function.arguments;
      if (answer.interruptId !== "pay?" || text === undefined) continue;
      const { serial } = JSON.parse(text);
      await meet("before");
      const isApproved = answer.payload?.approved === true;
      if (isApproved && serial !== answer.payload.shown)
        this.breach("B. A call is made that was not shown", answer);
      if (isApproved && this.paid.includes(serial)) this.breach("B. A call is paid twice", serial);
      if (isApproved) this.paid.push(serial);
      await meet("after");
      await run.toolResult("call_0", isApproved ? `Paid ${serial}` : "Declined");
    }

    const wish =
      messages.at(-1)?.role === "user" && run.input.resume === undefined && messages.at(-1).content;
    await run.setState({ ...state, runs: ++this.serial });
    if (/pay/.test(wish)) {
      const toolCallId = await call("pay");
      return { type: "interrupt", interrupts: [{ id: "pay?", reason: "approval", toolCallId }] };
    }
    if (/locate/.test(wish)) return call("locate").then(() => ({ type: "success" }));
    if (/restate/.test(wish)) await run.emit({ type: "MESSAGES_SNAPSHOT", messages });
    if (/look/.test(wish)) await run.toolResult(await call("look"), `Found ${this.serial}`);
    if (/think/.test(wish)) await run.reasoning(`Thought ${++this.serial}`);
    const activity = { messageId: `plan-${this.serial}`, activityType: "plan", content: {} };
    if (/plan/.test(wish)) await run.emit({ type: "ACTIVITY_SNAPSHOT", ...activity });
    await run.text(words(++this.serial));
    if (/ask/.test(wish)) return { type: "interrupt", interrupts: [{ id: "which?", reason: "input" }] };
    return { type: "success" };
  }
}
