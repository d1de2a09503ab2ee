// Each way into the product beside a plain `run`, with the cheapest way to the same result as its baseline.
// A trial checks its result, and gives no time for a wrong one.
import { strictEqual } from "node:assert";
import { Thread, type ThreadOptions, toolCallViews } from "@runwire/client";
import { streamEvents } from "@runwire/client/events";
import { HttpAgent } from "@runwire/compat";
import type { Event, Message } from "@runwire/protocol";
import { createHandler } from "@runwire/server";
import { bodyOf, type Pace } from "../body.js";
import { AGENT_URL } from "../clients/client.js";
import { open as openFloor } from "../clients/floor.js";
import { fetchOf } from "../worker.js";
import { call, cut, rows, text, words } from "../workloads.js";

type Clock = () => number;
/** Does the work once, and gives the time of the part that counts. */
type Trial = (clock: Clock) => Promise<number>;

export type Scenario = {
  name: string;
  baseline: string;
  size: number;
  unit: string;
  /** It times a fixed number of deltas, on a thread whose length is the size. */
  isOfDeltas?: boolean;
  prepare(size: number): [subject: Trial, baseline: Trial];
};

const DELTAS = 2000;

function serving(events: Event[], pace: Pace = "live"): typeof fetch {
  return fetchOf(bodyOf(events, "sse", pace));
}

async function timed(clock: Clock, work: () => unknown): Promise<number> {
  const start = clock();
  await work();
  return clock() - start;
}

/** Turns of a question, a call, its result and an answer: as messages, and as the agent's events. */
function conversation(length: number): { messages: Message[]; events: Event[] } {
  const [messages, events]: [Message[], Event[]] = [[], []];
  for (let turn = 0; turn < length / 4; turn++) {
    const [id, content] = [`call-${turn}`, words(12).join("")];
    const called = { id, type: "function", function: { name: "save_rows", arguments: "{}" } } as const;
    messages.push(
      { id: `question-${turn}`, role: "user", content },
      { id: `caller-${turn}`, role: "assistant", toolCalls: [called] },
      { id: `result-${turn}`, role: "tool", toolCallId: id, content },
      { id: `answer-${turn}`, role: "assistant", content },
    );
    events.push(
      ...call(id, `caller-${turn}`, ["{}"]).events,
      { type: "TOOL_CALL_RESULT", messageId: `result-${turn}`, toolCallId: id, content },
      ...text(`answer-${turn}`, [content]).events,
    );
  }
  return { messages, events };
}

/** A thread that a page reads at every change. */
function watched(options: ThreadOptions, read = (thread: Thread): unknown => thread.getSnapshot()): Thread {
  const thread = new Thread({ url: AGENT_URL, id: "thread", ...options });
  thread.subscribe(() => read(thread));
  return thread;
}

/** The time from the second delta of the item `live` to its end. The first pays for what came before it. */
function ofDeltas(
  method: "run" | "connect",
  messages: Message[],
  events: Event[],
  read?: (thread: Thread) => unknown,
): Trial {
  const fetch = serving(events);
  return async (clock) => {
    let [seen, start, end] = [0, 0, 0];
    function onEvent(event: Event): void {
      if (("toolCallId" in event ? event.toolCallId : "messageId" in event && event.messageId) !== "live")
        return;
      if (++seen === 3) start = clock();
      if (event.type.endsWith("_END")) end = clock();
    }
    const thread = watched({ messages, fetch, onEvent }, read);
    await thread[method]({ runId: "run" });
    strictEqual(thread.messages.length, messages.length + 1);
    return end - start;
  };
}

function deltaScenario(
  name: string,
  subject: (held: ReturnType<typeof conversation>, live: Event[]) => Trial,
  live: Event[],
): Scenario {
  function prepare(size: number): [Trial, Trial] {
    const held = conversation(size);
    return [subject(held, live), ofDeltas("run", held.messages, live)];
  }
  return { name, baseline: "run", size: 2000, unit: "messages", isOfDeltas: true, prepare };
}

function ofThread(options: ThreadOptions, work: (thread: Thread) => unknown, length: number): Trial {
  return async (clock) => {
    const thread = watched(options);
    const time = await timed(clock, () => work(thread));
    strictEqual(thread.messages.length, length);
    return time;
  };
}

function ofFloor(fetch: typeof globalThis.fetch): Trial {
  return async (clock) => {
    const before = globalThis.fetch;
    globalThis.fetch = fetch;
    return timed(clock, openFloor([]).run).finally(() => Object.assign(globalThis, { fetch: before }));
  };
}

const run = (thread: Thread): unknown => thread.run({ runId: "run" });

function replayByEvents(size: number): [Trial, Trial] {
  const { messages, events } = conversation(size);
  const fetch = serving(events);
  return [
    ofThread({ messages, fetch }, (thread) => thread.connect(), size),
    ofThread({ fetch }, run, size * 0.75),
  ];
}

function send(size: number): [Trial, Trial] {
  const options = { messages: conversation(size).messages, fetch: serving(text("live", words(100)).events) };
  return [ofThread(options, (thread) => thread.send("Go"), size + 2), ofThread(options, run, size + 1)];
}

function restore(size: number): [Trial, Trial] {
  const saved = JSON.stringify(new Thread({ messages: conversation(size).messages }));
  return [
    (clock) => timed(clock, () => strictEqual(Thread.restore(JSON.parse(saved)).messages.length, size)),
    (clock) => timed(clock, () => strictEqual(JSON.parse(saved).messages.length, size)),
  ];
}

/** The application's tool answers each call. In the baseline the agent sends the results. */
function parallelCalls(size: number): [Trial, Trial] {
  const ids = Array.from({ length: size }, (_, index) => `call-${index}`);
  const calls = ids.flatMap((id) => call(id, "caller", ["{}"]).events);
  const results = ids.map(
    (id): Event => ({ type: "TOOL_CALL_RESULT", messageId: `of-${id}`, toolCallId: id, content: "ok" }),
  );
  const tools = [{ name: "save_rows", description: "", endsTurn: true, execute: () => "ok" }];
  return [
    ofThread({ tools, fetch: serving(calls) }, (thread) => thread.send("Go"), size + 2),
    ofThread({ fetch: serving([...calls, ...results]) }, run, size + 1),
  ];
}

function unicode(size: number): [Trial, Trial] {
  const fetch = serving(
    text(
      "live",
      words(size).map((word) => `${word}流れ 🙂`),
    ).events,
    "burst",
  );
  return [ofThread({ fetch }, run, 1), ofFloor(fetch)];
}

/** No two frames are alike up to their delta, so each is parsed whole. */
function timestamped(size: number): [Trial, Trial] {
  const { events } = text("live", words(size));
  const fetch = serving(
    events.map((event, index) => ({ ...event, timestamp: 1_800_000_000_000 + index })),
    "burst",
  );
  return [ofThread({ fetch }, run, 1), ofFloor(fetch)];
}

function events(size: number): [Trial, Trial] {
  const fetch = serving(text("live", words(size)).events);
  async function count(): Promise<void> {
    let seen = 0;
    for await (const _ of streamEvents({ url: AGENT_URL, input: {}, fetch })) seen++;
    strictEqual(seen, size + 4);
  }
  return [(clock) => timed(clock, count), ofFloor(fetch)];
}

function partialArguments(size: number): [Trial, Trial] {
  const whole = JSON.stringify({ rows: rows(size) });
  const fetch = serving(call("live", "caller", [...cut(whole, 20), " "]).events);
  const reading: Trial = async (clock) => {
    let last: unknown;
    const agent = new HttpAgent({ url: AGENT_URL, fetch });
    function onToolCallArgsEvent({ partialToolCallArgs }: { partialToolCallArgs: unknown }): void {
      last = partialToolCallArgs;
    }
    const time = await timed(clock, () => agent.runAgent({}, { onToolCallArgsEvent }));
    strictEqual(last, whole);
    return time;
  };
  const unheard: Trial = (clock) => timed(clock, () => new HttpAgent({ url: AGENT_URL, fetch }).runAgent());
  return [reading, unheard];
}

/** A whole request, in which the agent changes one row 100 times. */
function setState(size: number): [Trial, Trial] {
  const body = JSON.stringify({
    threadId: "thread",
    runId: "run",
    messages: [],
    state: { rows: rows(size) },
  });
  const trial =
    (isByHand: boolean): Trial =>
    async (clock) => {
      const handler = createHandler(async (run) => {
        const state = run.input.state as { rows: ReturnType<typeof rows> };
        const changed = state.rows.slice();
        for (let index = 0; index < 100; index++) {
          const [id, score] = [(index * 37) % size, 100 + index];
          changed[id] = { ...(changed[id] as (typeof changed)[number]), score };
          const delta = [{ op: "replace", path: `/rows/${id}/score`, value: score } as const];
          await (isByHand ? run.emit({ type: "STATE_DELTA", delta }) : run.setState({ rows: changed }));
        }
        return { type: "success" };
      });
      const request = new Request(AGENT_URL, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body,
      });
      let answer = "";
      const time = await timed(clock, async () => (answer = await (await handler(request)).text()));
      strictEqual(answer.match(/"op":"replace"/g)?.length, 100);
      return time;
    };
  return [trial(false), trial(true)];
}

const liveText = text("live", words(DELTAS)).events;
const liveCall = call("live", "caller", [
  '{"note":"',
  ...words(DELTAS).map((word) => word.trim()),
  '"}',
]).events;

export const scenarios: Scenario[] = [
  deltaScenario(
    "delta after a replay's snapshot",
    ({ messages }, live) => ofDeltas("connect", messages, [{ type: "MESSAGES_SNAPSHOT", messages }, ...live]),
    liveText,
  ),
  deltaScenario(
    "delta after a replay's last turn",
    ({ messages, events }, live) => ofDeltas("connect", messages, [...events.slice(-7), ...live]),
    liveText,
  ),
  deltaScenario(
    "text delta with views",
    ({ messages }, live) => ofDeltas("run", messages, live, toolCallViews),
    liveText,
  ),
  deltaScenario(
    "arguments delta with views",
    ({ messages }, live) => ofDeltas("run", messages, live, toolCallViews),
    liveCall,
  ),
  { name: "replay by events", baseline: "run", size: 400, unit: "messages", prepare: replayByEvents },
  { name: "send", baseline: "run", size: 400, unit: "messages", prepare: send },
  { name: "restore", baseline: "JSON.parse", size: 400, unit: "messages", prepare: restore },
  {
    name: "parallel calls that tools answer",
    baseline: "agent's results",
    size: 200,
    unit: "calls",
    prepare: parallelCalls,
  },
  { name: "text that is not ASCII", baseline: "floor", size: 2000, unit: "deltas", prepare: unicode },
  { name: "text with timestamps", baseline: "floor", size: 2000, unit: "deltas", prepare: timestamped },
  { name: "streamEvents", baseline: "floor", size: 2000, unit: "deltas", prepare: events },
  {
    name: "compat's partialToolCallArgs",
    baseline: "no subscriber",
    size: 200,
    unit: "rows",
    prepare: partialArguments,
  },
  { name: "server's setState", baseline: "patch by hand", size: 5000, unit: "rows", prepare: setState },
];
