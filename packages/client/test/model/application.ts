// An application: its thread, its tools and the agent behind them. It tells the model all that passes between them.
import { pathToFileURL } from "node:url";
import { Agent } from "./agent.js";
import { respond } from "./connection.js";
import { type Breaches, checkRequest } from "./guarantees.js";
import { callsIn, type Json, mark, marksIn, numberOfCall } from "./marks.js";
import { Model } from "./model.js";
import type { Replay, Reply } from "./plans.js";

const { MODEL_CLIENT } = process.env;
export const { Thread }: typeof import("../../src/index.js") = await import(
  MODEL_CLIENT ? pathToFileURL(MODEL_CLIENT).href : "../../src/index.js"
);

export const URLS = { run: "http://127.0.0.1/agent", replay: "http://127.0.0.1/replay" };
/** The agent refuses a request that holds this, with status 413. */
export const PHOTO = "A large photo. ".repeat(4);

const ONE_SENTENCE: Reply = { acts: [{ act: "say" }], end: "success" };

export class Application {
  readonly model = new Model();
  readonly agent = new Agent(() => this.nextNumber());
  thread: InstanceType<typeof Thread<Json>>;
  replies: Reply[] = [];
  replay: Replay = { form: "empty" };
  /** The requests for runs, in order. */
  readonly inputs: Json[] = [];
  /** The calls on this page's thread that have not settled. */
  private underWay = new Set<Promise<unknown>>();
  /** Paused responses and slow tools. */
  private waiting: (() => void)[] = [];
  private count = 0;
  private page = 0;
  leaving = new AbortController();

  constructor(readonly breaches: Breaches) {
    this.thread = new Thread<Json>({ id: "thread", ...this.options() });
  }

  nextNumber() {
    return ++this.count;
  }

  get isBusy() {
    return this.underWay.size > 0;
  }

  /** Follows a call to its end, and resolves with its error, if it has one. Only a coded error is allowed. */
  track(call: () => unknown): Promise<Json> {
    const { underWay } = this;
    const settled = (async () => call())().then(
      () => undefined,
      (error) => {
        if (error?.name !== "RunwireError") this.breaches.add("3. A call fails with no code", error?.stack);
        return error;
      },
    );
    underWay.add(settled);
    return settled.finally(() => underWay.delete(settled));
  }

  /** Waits until nothing moves. All of it is in memory, so only promises stand between a cause and its effects. */
  async settle() {
    await new Promise(setImmediate);
    if (!this.isBusy) this.model.broke();
  }

  deliver() {
    for (const goOn of this.waiting.splice(0)) goOn();
  }

  /** Closes the page, whatever it was doing, and opens its save in a new one. */
  reload() {
    const saved = JSON.stringify(this.thread);
    this.close();
    this.thread = Thread.restore<Json>(JSON.parse(saved), this.options());
  }

  close() {
    this.page++;
    this.thread.stop();
    this.model.broke();
    this.underWay = new Set();
    this.waiting = [];
  }

  private wait() {
    return new Promise<void>((resolve) => this.waiting.push(resolve));
  }

  private options() {
    const { page } = this;
    const execute = (isSlow: boolean) => async (_args: Json, context: Json) => {
      if (page !== this.page) return;
      const { call } = callsIn(this.thread.messages).findLast(({ call }) => call.id === context.toolCallId)!;
      const number = numberOfCall(call);
      if (Number.isNaN(number)) throw new Error("The arguments were cut before their first letter.");
      if (this.model.executed.has(number)) this.breaches.add("1. A tool executes twice", call);
      if (this.model.paid.has(number)) this.breaches.add("1. A tool executes for an answered call", call);
      this.model.executed.add(number);
      await (isSlow ? this.wait() : Promise.resolve());
      if (!context.signal.aborted) this.model.answered.add(number);
      return mark("answer", number);
    };
    return {
      url: URLS.run,
      fetch: async (url: string, init: RequestInit) => this.serve(String(url), init),
      onDiagnostic() {},
      tools: [
        { name: "clock", description: "Answers at once", execute: execute(false) },
        { name: "slow", description: "Answers when told to", execute: execute(true) },
        { name: "close", description: "Ends the turn", execute: execute(false), endsTurn: true },
        { name: "pick", description: "The user answers" },
      ],
    };
  }

  private serve(url: string, init: RequestInit): Response {
    init.signal!.throwIfAborted();
    const input = JSON.parse(init.body as string);
    const kind = url === URLS.replay ? "replay" : "run";
    this.model.broke();
    if (kind === "run") {
      this.inputs.push(input);
      checkRequest(input, this.model, this.breaches);
    }
    this.model.requested(kind, input);

    const photos = input.messages.filter(({ content }: Json) => String(content).includes(PHOTO));
    if (photos.length > 0) {
      for (const refused of marksIn(photos)) this.model.owed.delete(refused);
      return new Response("Too large.", { status: 413 });
    }
    const plan = kind === "replay" ? this.replay : (this.replies.shift() ?? ONE_SENTENCE);
    if (plan.fault?.kind === "status 500") return new Response("Try later.", { status: 500 });
    const events = "form" in plan ? this.agent.replay(input, plan.form) : this.agent.run(input, plan);
    return respond(events, plan, init.signal!, {
      arrived: (event) => this.model.arrived(event),
      closed: () => this.model.closed(),
      paused: () => this.wait(),
    });
  }
}
