// The checks of "The life of a thread" in docs/maintainers/architecture.md. A breach's name starts with its guarantee's number.
import { isDeepStrictEqual } from "node:util";
import { callsIn, type Json, mark, marksIn, numberOf, numberOfCall } from "./marks.js";
import type { Model } from "./model.js";

/** Holds the first breach of a sought kind until the step ends, since the client would catch a throw from a callback. */
export class Breaches {
  /** Every kind that was seen, sought or not. One fault often shows as several. */
  readonly kinds = new Set<string>();
  private example?: string;

  constructor(private readonly isSought: (kind: string) => boolean) {}

  add(kind: string, example: Json) {
    this.kinds.add(kind);
    if (this.isSought(kind)) this.example ??= JSON.stringify(example);
  }

  throwIfAny() {
    if (this.example !== undefined) throw new Error(this.example);
  }

  expectEqual(kind: string, actual: Json, expected: Json) {
    if (!isDeepStrictEqual(actual, expected)) this.add(kind, { actual, expected });
  }
}

/** The start of the `runId` of a bare `run()`, whose history is sent as it is. */
export const BARE_RUN = "bare-run-";

export function checkRequest(input: Json, model: Model, breaches: Breaches) {
  const approvals = marksIn(input.resume);
  for (const approval of approvals) {
    if (model.paid.has(numberOf(approval))) breaches.add("1. An approval is sent after its result", approval);
  }
  // Activities are not sent.
  const owed = [...model.owed].filter((held) => !held.startsWith("<card "));
  checkHistory(input.messages, owed, model, breaches);
  model.state ??= structuredClone(input.state);
  breaches.expectEqual("2. A request has the wrong state", input.state ?? {}, model.state);
  for (const { message } of model.interrupts) {
    if (!approvals.includes(message)) breaches.add("2. A request passes over an open interrupt", message);
  }
  if (!input.runId.startsWith(BARE_RUN)) checkProviderAccepts(input, breaches);
}

export function checkProviderAccepts({ messages, tools, resume }: Json, breaches: Breaches) {
  for (const { call, message, results } of callsIn(messages)) {
    // An interrupted agent may still complete the calls to its own tools, so an interrupt holds those too.
    const isAgents = !tools.some(({ name }: Json) => name === call.function.name);
    const isHeld = resume?.some(({ interruptId }: Json) => isAgents || interruptId === `for-${call.id}`);
    if (!parses(call.function.arguments)) breaches.add("4. Arguments do not parse", call);
    if (results.length === 0 && !isHeld) breaches.add("4. A call has no result", messages);
    if (results.length > 1) breaches.add("4. A call has two results", messages);
    const between = messages.slice(messages.indexOf(message) + 1, Math.max(messages.indexOf(results[0]), 0));
    if (between.some(({ role }: Json) => role === "user" || role === "assistant")) {
      breaches.add("4. A result does not follow its call", messages);
    }
  }
  for (const message of messages) {
    const isEmpty = message.role === "assistant" && !message.content && !message.toolCalls?.length;
    if (isEmpty) breaches.add("4. An assistant message is empty", message);
  }
}

function parses(text: string) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export function checkSnapshot(snapshot: Json, isBusy: boolean, model: Model, breaches: Breaches) {
  checkNothingDoubled(snapshot.messages, breaches);
  model.state ??= structuredClone(snapshot.state);
  breaches.expectEqual(`2. The state is wrong after a ${model.lastStream}`, snapshot.state, model.state);
  const seemsBusy = snapshot.status === "running" || snapshot.status === "executing";
  if (seemsBusy !== isBusy) breaches.add("3. The status misleads", { status: snapshot.status, isBusy });
  // An open stream may take things away for as long as it lasts.
  if (model.stream) return;
  checkHistory(snapshot.messages, model.owed, model, breaches);
  if (isBusy) return;
  const open = marksIn(snapshot.interrupts);
  const owed = marksIn(model.interrupts);
  if (owed.some((asked) => !open.includes(asked))) breaches.add("2. An interrupt is lost", { open, owed });
  if (open.some((asked) => !owed.includes(asked))) breaches.add("3. An interrupt stays open", { open, owed });
}

function checkHistory(messages: Json[], marks: Iterable<string>, model: Model, breaches: Breaches) {
  const held = marksIn(messages);
  for (const owed of marks) {
    const kind = owed.slice(1, owed.indexOf(" "));
    if (!held.includes(owed))
      breaches.add(`2. Lost after a ${model.lastStream}: ${kind}`, { owed, messages });
  }
  for (const { call, results } of callsIn(messages)) {
    const number = numberOfCall(call);
    const given = marksIn(results);
    if (given.some((result) => numberOf(result) !== number)) {
      breaches.add("2. A call has another call's result", messages);
    }
    if (results.length > 0 && given.length === 0 && model.answered.has(number)) {
      breaches.add("2. An error takes the place of a tool's answer", {
        owed: mark("answer", number),
        messages,
      });
    }
  }
}

function checkNothingDoubled(messages: Json[], breaches: Breaches) {
  const held = marksIn(messages);
  if (new Set(held).size < held.length) breaches.add("6. Something is held twice", messages);
  if (new Set(messages.map(({ id }) => id)).size < messages.length)
    breaches.add("6. An id is held twice", messages);
  if (messages.some(({ content }) => content?.steps?.length > 1))
    breaches.add("6. A patch is applied twice", messages);
  if (callsIn(messages).some(({ results }) => results.length > 1))
    breaches.add("6. A result is doubled", messages);
}

/** A value with the ids that the client made up at random left out, and its keys as JSON has them. */
export const comparable = (value: Json): Json =>
  JSON.parse(JSON.stringify(value).replaceAll(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, "random"));

/** What a reload must keep. A cut run that was `failed` is `disconnected` after it, which is the connection's part. */
export function lasting({
  messages,
  state,
  interrupts,
  pendingToolCallIds,
  status,
  outcome,
  runId,
}: Json): Json {
  const rest = { status: status === "disconnected" ? "failed" : status, outcome: outcome?.type, runId };
  return comparable({ messages, state, interrupts, pendingToolCallIds, ...rest });
}
