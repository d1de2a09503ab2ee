// Things that programs do to an agent and that no API page mentions, on both packages.
import {
  catchError,
  concat,
  EMPTY,
  from,
  NEVER,
  Observable,
  of,
  Subject,
  take,
  takeUntil,
  tap,
  throwError,
} from "rxjs";
import { expect, test } from "vitest";
import { agentOf, compat, FINISH, muteConsole, observe, START, same, text, user } from "./both.js";

muteConsole();

test.each([
  "agentId",
  "description",
  "messages",
  "state",
  "isRunning",
  "subscribers",
  "url",
  "headers",
  "abortController",
])("a subclass's accessor for %s is used", async (name) => {
  const isHidden = await same((api) => {
    class Agent extends api.HttpAgent {}
    Object.defineProperty(Agent.prototype, name, { get: () => "mine", set: () => {} });
    return new (Agent as any)({ url: "/" })[name] !== "mine";
  });
  expect(isHidden).toBe(false);
});

test.each([
  ["a new agent", (agent) => agent],
  ["a clone", (agent) => agent.clone()],
])("abortRun of %s can be bound before the run", async (_, pick) => {
  const { resolved } = await same((api) => {
    const stop = new Subject<void>();
    class Agent extends api.AbstractAgent {
      run = () => concat([START], NEVER).pipe(takeUntil(stop));
      abortRun() {
        stop.next();
      }
    }
    const original = new (Agent as any)({ threadId: "t" });
    const agent = Object.assign(pick(original), { run: original.run });
    setImmediate(agent.abortRun.bind(agent));
    return observe(agent) as Promise<any>;
  });
  expect(resolved).toBeDefined();
});

test("abortRun acts on the object that it is called on", async () => {
  const aborted = await same(async (api) => {
    const agent = new api.HttpAgent({ url: "/", fetch: async () => new Response("", { status: 500 }) });
    await observe(agent);
    const heir = Object.assign(Object.create(agent), { abortController: new AbortController() });
    heir.abortRun();
    return [agent, heir].map((each) => each.abortController.signal.aborted);
  });
  expect(aborted).toEqual([false, true]);
});

test.each([
  ["cuts the stream", [START, ...text("m", "a"), FINISH], (input, next) => next.run(input).pipe(take(3))],
  ["never runs the agent", [], () => EMPTY],
  [
    "swallows an error",
    concat(
      [START],
      throwError(() => new Error("no")),
    ),
    (input, next) => next.run(input).pipe(catchError(() => EMPTY)),
  ],
])("a run resolves when middleware %s", async (_, source, middleware) => {
  expect(await same((api) => observe(agentOf(api, source).use(middleware)))).toHaveProperty("resolved");
});

test("a source that stops short fails behind middleware too", async () => {
  const agent = agentOf(compat, [START]).use((input, next) => next.run(input));
  await expect(agent.runAgent()).rejects.toMatchObject({ code: "truncated" });
});

test("middleware reads a chunk's own keys on its content", async () => {
  const seen = await same(async (api) => {
    const seen = [];
    class Reader extends api.Middleware {
      run(input, next) {
        return this.runNext(input, next).pipe(tap(({ cost }) => seen.push(cost)));
      }
    }
    const chunk = { type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: "a" };
    await agentOf(api, [START, { ...chunk, cost: 1 }, chunk, FINISH])
      .use(new Reader())
      .runAgent();
    return seen;
  });
  expect(seen).toEqual([undefined, undefined, 1, undefined, undefined, undefined]);
});

test("an agent can reuse an event's object while a subscriber is at work", async () => {
  const [start, content, end] = text("m", "");
  const source = new Observable((observer) => {
    observer.next(START);
    observer.next(start);
    for (const delta of "abc") observer.next(Object.assign(content, { delta }));
    from([end, FINISH]).subscribe(observer);
  });
  const { messages } = await same((api) => observe(agentOf(api, source), { onEvent: async () => {} }));
  expect(messages[0].content).toBe("abc");
});

test.each([false, true])(
  "a framework's own objects pass as raw data (through middleware: %s)",
  async (isWrapped) => {
    class Native {
      self = this;
      callback = () => {};
    }
    const native = new Native();
    const events = [
      { ...START, rawEvent: native },
      { type: "RAW", event: native },
      { type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: "a", rawEvent: native },
      { ...FINISH, rawEvent: native },
    ];
    class Passing extends compat.Middleware {
      run(input, next) {
        return this.runNext(input, next);
      }
    }
    const agent = agentOf(compat, from(events));
    if (isWrapped) agent.use(new Passing());
    const carriers = [];
    await agent.runAgent(
      {},
      {
        onEvent: ({ event }) =>
          void ((event.rawEvent ?? event.event) === native && carriers.push(event.type)),
      },
    );
    expect(carriers).toEqual(["RUN_STARTED", "RAW", "TEXT_MESSAGE_CONTENT", "RUN_FINISHED"]);
  },
);

test("a result need not be cloneable", async () => {
  const result = new (class {
    callback = () => {};
  })();
  const ending = await same((api) => agentOf(api, of(START, { ...FINISH, result })).runAgent());
  expect(ending.result).toBe(result);
});

test("bytes and dates stay as they are in messages, and in the state until it is patched", async () => {
  const exotic = { bytes: Uint8Array.of(7), date: new Date(0) };
  const patch = { type: "STATE_DELTA", delta: [{ op: "remove", path: "/bytes" }] };
  const config = { initialState: exotic, initialMessages: [{ ...user("u"), metadata: exotic }] };
  const outcomes = [];
  // The published package does the same, except under test, where it fails to freeze the bytes.
  for (const event of [{ type: "STATE_SNAPSHOT", snapshot: exotic }, patch]) {
    const agent = agentOf(compat, [START, ...text("m", "a"), event, FINISH], config);
    await agent.runAgent();
    outcomes.push([agent.state, agent.messages[0].metadata]);
  }
  expect(outcomes).toEqual([
    [exotic, exotic],
    [{ date: "1970-01-01T00:00:00.000Z" }, exotic],
  ]);
});
