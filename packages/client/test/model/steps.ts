// What an application may do next. Any step may come at any time, the middle of a run included.
import fc from "fast-check";
import { type Application, PHOTO, Thread, URLS } from "./application.js";
import { BARE_RUN, lasting } from "./guarantees.js";
import { callsIn, type Json, mark, marksIn, numberOf, numberOfCall } from "./marks.js";
import { type Replay, type Reply, replay, replies, stateKey } from "./plans.js";

const EDITS = {
  "keep all": (messages: readonly Json[]) => [...messages],
  clear: () => [],
  "drop the last": (messages: readonly Json[]) => messages.slice(0, -1),
  "keep the last turn": (messages: readonly Json[]) => messages.slice(Math.max(lastUser(messages), 0)),
};

const lastUser = (messages: readonly Json[]) => messages.findLastIndex(({ role }) => role === "user");

/** Answers all that is open, and declines one in three. The payload tells the agent which question is meant, since it reuses their ids. */
function approvals({ thread }: Application) {
  const resume = thread.getSnapshot().interrupts.map(({ id, message }) => ({
    interruptId: id,
    status: numberOf(message!) % 3 === 0 ? ("cancelled" as const) : ("resolved" as const),
    payload: message,
  }));
  return resume.length > 0 ? { resume } : {};
}

function start(app: Application, plan: Reply[], call: (options: { signal: AbortSignal }) => unknown) {
  app.replies = [...plan];
  return app.track(() => call({ signal: app.leaving.signal }));
}

const userText = (app: Application) => mark("user", app.nextNumber());

function rewind(app: Application, kept: readonly Json[]) {
  if (app.isBusy) return;
  app.model.messagesSet(app.thread.messages, kept);
  app.agent.isInStep = false;
}

const STEPS = {
  /** Does what a page would offer, which takes a sequence further than calls at random do. */
  async goOn(app: Application, plan: Reply[]): Promise<void> {
    const { status, error, pendingToolCallIds } = app.thread.getSnapshot();
    if (app.isBusy) app.deliver();
    else if (status === "failed" || status === "disconnected" || error?.code === "aborted")
      await STEPS.retry(app, plan);
    else if (status === "interrupted" || pendingToolCallIds.length > 0) STEPS.continue(app, plan);
    else STEPS.send(app, plan);
  },

  /** Stops from inside a subscriber, which reaches the moments between two runs and around a tool. */
  async goOnAndStop(app: Application, { plan, changes }: { plan: Reply[]; changes: number }) {
    if (app.isBusy) return;
    let seen = 0;
    const leave = app.thread.subscribe(() => {
      const { status } = app.thread.getSnapshot();
      if ((status !== "running" && status !== "executing") || seen++ !== changes) return;
      const isUnsent = status === "running" && !app.model.stream;
      if (isUnsent) app.model.requested("run", app.thread);
      app.thread.stop();
    });
    await STEPS.goOn(app, plan);
    await app.settle();
    leave();
  },

  send(app: Application, plan: Reply[]) {
    start(app, plan, (options) => app.thread.send(userText(app), options));
  },

  sendPhoto(app: Application) {
    start(app, [], (options) => app.thread.send(userText(app) + PHOTO, options));
  },

  continue(app: Application, plan: Reply[]) {
    start(app, plan, (options) => app.thread.continue({ ...options, ...approvals(app) }));
  },

  run(app: Application, plan: Reply[]) {
    const runId = BARE_RUN + app.nextNumber();
    start(app, plan, (options) => app.thread.run({ ...options, ...approvals(app), runId }));
  },

  async retry(app: Application, plan: Reply[]) {
    const wasBusy = app.isBusy;
    const dropped = wasBusy ? [] : app.model.retried(app.thread.messages);
    const sent = app.inputs.length;
    app.agent.isInStep = false;
    start(app, plan, async (options) => {
      await app.thread.retry(options).catch((error) => {
        // A save holds no answers, so after a reload the user gives them again.
        if (error.code !== "unanswered-interrupt") throw error;
        return app.thread.continue({ ...options, ...approvals(app) });
      });
    });
    await app.settle();
    const left = marksIn(app.inputs[sent]?.messages).filter((held) => dropped.includes(held));
    if (left.length > 0) app.breaches.add("2. A retry keeps the end of the failed run", left);
  },

  addToolResult(app: Application, plan: Reply[]) {
    const { messages, pendingToolCallIds } = app.thread.getSnapshot();
    const waiting = callsIn(messages).find(
      ({ call, results }) =>
        call.function.name === "pick" && results.length === 0 && pendingToolCallIds.includes(call.id),
    );
    const number = numberOfCall(waiting?.call);
    if (!waiting || Number.isNaN(number)) return;
    if (!app.isBusy) app.model.answered.add(number);
    start(app, plan, (options) => app.thread.addToolResult(waiting.call.id, mark("answer", number), options));
  },

  edit(app: Application, plan: Reply[]) {
    const { messages } = app.thread;
    const first = messages.findIndex(({ role }) => role === "user");
    if (first < 0) return;
    rewind(app, messages.slice(0, first));
    if (!app.isBusy) app.model.dismissed();
    start(app, plan, (options) => app.thread.edit(messages[first]!.id, userText(app), options));
  },

  regenerate(app: Application, plan: Reply[]) {
    const { messages } = app.thread;
    if (lastUser(messages) < 0) return;
    rewind(app, messages.slice(0, lastUser(messages) + 1));
    if (!app.isBusy) app.model.dismissed();
    start(app, plan, (options) => app.thread.regenerate(options));
  },

  async connect(app: Application, plan: Replay) {
    const wasBusy = app.isBusy;
    const connect = () =>
      app.track(() => app.thread.connect({ url: URLS.replay, signal: app.leaving.signal }));
    app.replay = plan;
    connect();
    await app.settle();
    if (wasBusy || plan.pause || plan.fault) return;
    const once = lasting({ ...app.thread.getSnapshot(), runId: undefined });
    connect();
    await app.settle();
    const twice = lasting({ ...app.thread.getSnapshot(), runId: undefined });
    app.breaches.expectEqual("6. A second replay changes the thread", twice, once);
  },

  setMessages(app: Application, edit: keyof typeof EDITS) {
    const next = EDITS[edit](app.thread.messages);
    rewind(app, next);
    app.track(() => app.thread.setMessages(next));
  },

  /** Edits a deep copy, which must claim no other key. */
  setState(app: Application, { key, removes }: { key: string; removes: boolean }) {
    const value = removes ? undefined : { own: app.nextNumber() };
    app.model.keySet(key, value);
    app.thread.setState((state: Json) => ({ ...structuredClone(state), [key]: value }));
  },

  dismissInterrupts(app: Application) {
    if (!app.isBusy) app.model.dismissed();
    app.track(() => app.thread.dismissInterrupts());
  },

  stop(app: Application) {
    app.thread.stop();
  },

  /** With no wait between the two. */
  stopAndSend(app: Application, plan: Reply[]) {
    STEPS.stop(app);
    STEPS.send(app, plan);
  },

  abort(app: Application) {
    app.leaving.abort();
    app.leaving = new AbortController();
  },

  /** Lets paused responses and slow tools go on. */
  deliver(app: Application) {
    app.deliver();
  },

  reload(app: Application) {
    app.reload();
  },
};

export interface Step {
  name: keyof typeof STEPS;
  argument: Json;
}

export const take = (app: Application, { name, argument }: Step) => STEPS[name](app, argument as never);

/** An older client lacks some methods. */
export const isPossible = ({ name }: Step) =>
  !["addToolResult", "edit", "regenerate", "dismissInterrupts"].includes(name) || name in Thread.prototype;

const step = (weight: number, name: Step["name"], argument: fc.Arbitrary<Json> = fc.constant(undefined)) => ({
  weight,
  arbitrary: argument.map((chosen): Step => ({ name, argument: chosen })),
});

export const anyStep = fc.oneof(
  step(18, "goOn", replies),
  step(3, "goOnAndStop", fc.record({ plan: replies, changes: fc.nat(15) })),
  step(3, "send", replies),
  step(3, "continue", replies),
  step(2, "retry", replies),
  step(6, "connect", replay),
  step(6, "reload"),
  step(2, "deliver"),
  step(3, "setState", fc.record({ key: stateKey, removes: fc.boolean() })),
  step(2, "setMessages", fc.constantFrom(...Object.keys(EDITS))),
  step(2, "addToolResult", replies),
  step(2, "stop"),
  step(1, "stopAndSend", replies),
  step(1, "abort"),
  step(1, "run", replies),
  step(1, "edit", replies),
  step(1, "regenerate", replies),
  step(1, "dismissInterrupts"),
  step(1, "sendPhoto"),
);
