// Calls subscribers, and waits only for those that return a promise.
import type { AgentStateMutation, Holder, Subscriber } from "../subscriber.js";
import type { Message, RunAgentInput, State } from "../types/index.js";

/** Work that is synchronous until a subscriber returns a promise: it yields that, and is resumed with the result. */
export type Work<T = void> = Generator<PromiseLike<unknown>, T, unknown>;

/** What subscribers are shown and may replace. */
export interface Draft {
  readonly messages: Message[];
  readonly state: State;
  setMessages(messages: Message[]): void;
  setState(state: State): void;
}

/** Who is told of a run, and what every callback is given. */
export interface Audience {
  readonly subscribers: readonly Subscriber[];
  readonly agent: Holder;
  readonly input: RunAgentInput;
  readonly draft: Draft;
}

type Name = keyof Subscriber;
type Callbacks = Partial<Record<Name, (params: object) => unknown>>;

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}

/** Does the work, and makes a promise only if the work has to wait. */
export function perform<T>(work: Work<T>): T | Promise<T> {
  const step = work.next();
  return step.done ? step.value : finish(work, step);
}

async function finish<T>(work: Work<T>, first: IteratorResult<PromiseLike<unknown>, T>): Promise<T> {
  let step = first;
  while (!step.done) {
    step = await Promise.resolve(step.value).then(
      (value) => work.next(value),
      (error) => work.throw(error),
    );
  }
  return step.value;
}

export function listens({ subscribers }: Audience, name: Name): boolean {
  return subscribers.some((subscriber) => subscriber[name]);
}

export function logSubscriberError(error: unknown): void {
  console.error("Subscriber error:", error);
}

/** Calls one callback of each subscriber in turn, and takes its mutation. True if one stopped propagation. */
export function* consult(
  { subscribers, agent, input, draft }: Audience,
  name: Name,
  extra?: object,
): Work<boolean> {
  for (const subscriber of subscribers as Callbacks[]) {
    if (!subscriber[name]) continue;
    const { messages, state } = draft;
    try {
      const returned = subscriber[name]({ messages, state, agent, input, ...extra });
      const mutation = (isThenable(returned) ? yield returned : returned) as AgentStateMutation | undefined;
      // Returning what it was given is how a callback says that it changed nothing.
      if (mutation?.messages && mutation.messages !== messages) draft.setMessages(mutation.messages);
      if (mutation?.state !== undefined && mutation.state !== state) draft.setState(mutation.state);
      if (mutation?.stopPropagation === true) return true;
    } catch (error) {
      logSubscriberError(error);
    }
  }
  return false;
}

/** Calls one callback of every subscriber at once, and waits for all. A throw fails the run. */
export function* announce({ subscribers, agent, input, draft }: Audience, name: Name, extra: object): Work {
  const { messages, state } = draft;
  const returned = (subscribers as Callbacks[]).map((subscriber) =>
    subscriber[name]?.({ messages, state, agent, input, ...extra }),
  );
  if (returned.some(isThenable)) yield Promise.all(returned);
}
