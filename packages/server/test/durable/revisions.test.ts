// Our durable client on a stored thread: what it uploads, and what it does when its copy is not the server's.
import { Thread } from "@runwire/client";
import { createHandler, memoryStore } from "@runwire/server";
import { expect, test } from "vitest";
import { cutAfter } from "./support.js";

const texts = ({ messages }) => messages.map(({ content }) => content);

/** The agent repeats each message, and asks before it pays. */
function serve(options = {}) {
  const diagnostics: string[] = [];
  const paid: string[] = [];
  async function agent(run) {
    const { content, role } = run.input.messages.at(-1);
    for (const { call } of run.answers) await run.toolResult(call.id, `Paid ${paid.push(call.id)}`);
    if (content === "pay") {
      const id = await run.toolCall("pay", "{}");
      return { type: "interrupt", interrupts: [{ id, toolCallId: id, reason: "approval" }] };
    }
    if (content === "fail" && !diagnostics.includes("agent-failed")) throw new Error("The model is down.");
    if (content === "nest") {
      const content = Array.from({ length: 510 }).reduce((inner) => ({ inner }), 1);
      await run.emit({ type: "ACTIVITY_SNAPSHOT", messageId: "deep", activityType: "plan", content });
    }
    if (content === "think") await run.reasoning("A thought");
    if (content === "picture") await run.text(Array(6).fill("x".repeat(2 ** 20)));
    if (role === "user" && content !== "quiet") await run.setState({ ...run.input.state, said: content });
    await run.text(`re ${role === "user" ? content : "payment"}`);
    return { type: "success" };
  }
  const boot = () =>
    createHandler(agent, {
      store: memoryStore(),
      owner: (request) => request.headers.get("x-user"),
      onDiagnostic: ({ code }) => diagnostics.push(code),
      ...options,
    });
  const site = {
    handler: boot(),
    diagnostics,
    paid,
    bodies: [] as any[],
    cuts: [] as number[],
    restart,
    open,
    stored,
  };
  function restart() {
    site.handler = boot();
  }
  function open(from?: Thread, user = "ann", threadOptions = {}) {
    const given = {
      url: "http://localhost/agent",
      durable: true,
      ...threadOptions,
      headers: { "x-user": user },
      async fetch(url, init) {
        site.bodies.push(JSON.parse(init.body));
        const response = await site.handler(new Request(url, init));
        return site.cuts.length > 0 ? cutAfter(response, site.cuts.pop()!) : response;
      },
    };
    return from
      ? Thread.restore<any>(JSON.parse(JSON.stringify(from)), given)
      : new Thread<any>({ ...given, id: "t" });
  }
  function stored(user = "ann") {
    return site.handler.threads.get(user, "t") as Promise<any>;
  }
  return site;
}

const approve = (thread) =>
  thread.continue({ resume: [{ interruptId: thread.getSnapshot().interrupts[0].id, status: "resolved" }] });

test("a turn uploads its message and the keys that were changed, after a reload too", async () => {
  const { open, bodies, stored } = serve();
  const first = open();
  first.setState({ large: "x".repeat(1000), gone: true });
  await first.send("one");
  first.setState(({ gone, ...state }) => ({ ...state, note: "typed" }));
  await open(first).send("two");
  expect([texts(bodies[1]), bodies[1].state]).toEqual([["two"], { note: "typed" }]);
  expect((await stored()).state).toEqual({ large: "x".repeat(1000), note: "typed", said: "two" });
  expect(texts(await stored())).toEqual(["one", "re one", "two", "re two"]);
});

test.each([Infinity, 0, 150])(
  "a stale tab adds its turn and its own keys, and ends with the whole thread (cut at %d)",
  async (cut) => {
    const { open, stored, diagnostics, cuts } = serve();
    const laptop = open();
    await laptop.send("one");
    const phone = open(laptop);
    phone.setState((state) => ({ ...state, phone: 1 }));
    await phone.send("two");
    laptop.setState((state) => ({ ...state, laptop: 1 }));
    cuts.push(cut);
    await laptop.send("three");
    expect(texts(laptop)).toEqual(["one", "re one", "two", "re two", "three", "re three"]);
    expect(laptop.state).toEqual({ said: "three", phone: 1, laptop: 1 });
    expect([await stored(), diagnostics]).toMatchObject([
      { messages: laptop.messages, state: laptop.state },
      [],
    ]);
  },
);

test.each([
  ["edit", (thread) => thread.edit(thread.messages[0].id, "new"), ["new", "re new"]],
  ["regenerate", (thread) => thread.regenerate(), ["one", "re one", "two", "re two"]],
  [
    "setMessages with a prefix",
    (thread) => [thread.setMessages(thread.messages.slice(0, 2)), thread.send("new")][1],
    ["one", "re one", "new", "re new"],
  ],
])("%s rewinds the stored thread, unless the tab is behind", async (_, rewind, expected) => {
  const { open, stored } = serve();
  const thread = open();
  await thread.send("one");
  await thread.send("two");
  const stale = open(thread);
  await rewind(thread);
  expect(texts(thread)).toEqual(expected);
  expect((await stored()).messages).toEqual(thread.messages);

  await expect(rewind(stale)).rejects.toMatchObject({ status: 409, reason: "thread-behind" });
  expect([(await stored()).messages, stale.messages]).toEqual([thread.messages, thread.messages]);
});

test.each([
  ["a summary in place of the history", () => [{ id: "s", role: "assistant", content: "In short" }]],
  ["a changed last answer", (messages) => messages.with(-1, { ...messages.at(-1), content: "Changed" })],
  ["a history without its start", (messages) => messages.slice(2)],
])("%s changes nothing stored, and the server says what would", async (_, change) => {
  const { open, stored, diagnostics } = serve();
  const thread = open();
  await thread.send("one");
  await thread.send("two");
  thread.setMessages(change);
  await thread.send("three");
  expect(texts(await stored())).toEqual(["one", "re one", "two", "re two", "three", "re three"]);
  expect([thread.messages, diagnostics]).toEqual([(await stored()).messages, ["history-ignored"]]);
});

test("catching up removes the reasoning that another tab has edited away", async () => {
  const { open } = serve();
  const stale = open();
  await stale.send("think");
  await open(stale).edit(stale.messages[0]!.id, "one");
  expect(texts(stale)).toContain("A thought");
  await stale.send("two");
  expect(texts(stale)).toEqual(["one", "re one", "two", "re two"]);
});

test("regenerate stops at an approved call, and only edit goes back past it", async () => {
  const { open, paid, stored } = serve();
  const thread = open();
  await thread.send("pay");
  await approve(thread);
  expect((await thread.regenerate()).stop).toBe("done");
  expect([texts(thread), paid.length]).toEqual([["pay", undefined, "Paid 1", "re payment"], 1]);
  await thread.edit(thread.messages[0]!.id, "new");
  expect(texts(await stored())).toEqual(["new", "re new"]);
});

test("a tab that has not seen an open question is shown it, and gets its message back", async () => {
  const { open } = serve();
  const stale = open();
  await stale.send("one");
  await open(stale).send("pay");
  await expect(stale.send("two")).rejects.toMatchObject({
    reason: "thread-behind",
    unsent: { content: "two" },
  });
  await approve(stale);
  expect(texts(stale).slice(2)).toEqual(["pay", undefined, "Paid 1", "re payment"]);
});

test.each([Infinity, 250])(
  "the user's changes to the state survive connect, and go with the next turn (cut at %d)",
  async (cut) => {
    const { open, stored, cuts } = serve();
    const laptop = open();
    await laptop.send("one");
    await open(laptop).send("two");
    laptop.setState((state) => ({ ...state, note: "typed" }));
    const reopened = open(laptop);
    cuts.push(cut);
    await reopened.connect();
    expect(reopened.state).toEqual({ said: "two", note: "typed" });
    await reopened.send("three");
    expect((await stored()).state).toEqual({ said: "three", note: "typed" });
  },
);

test.each([
  [[1], [1, 2]],
  [[1], { a: 1 }],
  [{ a: 1 }, null],
  [null, { a: 1 }],
  ["draft", "final"],
])(
  "a change of the state from %j to %j survives a reload, connect and being behind",
  async (before, after) => {
    const { open, stored } = serve();
    const first = open();
    first.setState(before);
    await first.send("quiet");
    await open(first).send("quiet");
    first.setState(after);
    const reopened = open(first);
    await reopened.connect();
    expect(reopened.state).toEqual(after);
    await first.send("quiet");
    expect([first.state, (await stored()).state]).toEqual([after, after]);
  },
);

test("an agent can set the state of a thread that began with null", async () => {
  const thread = serve().open(undefined, "ann", { state: null });
  await thread.send("one");
  expect(thread.state).toEqual({ said: "one" });
});

test("a change that the user makes while a request is on its way survives being caught up", async () => {
  const { open, stored } = serve();
  const onEvent = ({ type }) =>
    type === "RUN_STARTED" && stale.setState((state) => ({ ...state, note: "typed" }));
  const stale = open();
  await stale.send("one");
  await open(stale).send("two");
  await stale.send("quiet", { onEvent });
  expect(stale.state).toEqual({ said: "two", note: "typed" });
  await stale.send("quiet");
  expect((await stored()).state).toEqual(stale.state);
});

test.each([Infinity, 0, 250])(
  "a retry in a tab that was behind keeps another's state (cut at %d)",
  async (cut) => {
    const { open, stored, cuts } = serve();
    const laptop = open();
    await laptop.send("one");
    const phone = open(laptop);
    phone.setState((state) => ({ ...state, phone: 1 }));
    await phone.send("two");
    cuts.push(cut);
    expect((await laptop.send("fail")).stop).toBe("error");
    await laptop.retry();
    expect((await stored()).state).toEqual({ said: "fail", phone: 1 });
  },
);

test("a client that posts whole histories and has missed an edit does not bring its old state back", async () => {
  const { open, stored } = serve();
  const other = open(undefined, "ann", { durable: false });
  await other.send("one");
  const laptop = open();
  await laptop.connect();
  laptop.setState((state) => ({ ...state, laptop: 1 }));
  await laptop.edit(laptop.messages[0]!.id, "new");
  await other.send("two");
  expect((await stored()).state).toEqual({ said: "two", laptop: 1 });
});

test("what middleware adds to the state reaches the server in every turn", async () => {
  const { open, stored } = serve();
  let page = 0;
  const input = (given) => ({ ...given, state: { ...given.state, page: ++page } });
  const thread = open(undefined, "ann", { middleware: [{ input }] });
  await thread.send("one");
  await thread.send("two");
  expect((await stored()).state).toEqual({ said: "two", page: 2 });
});

const system = () => ({ id: crypto.randomUUID(), role: "system", content: "Be brief." });
const activity = () => ({
  type: "ACTIVITY_SNAPSHOT",
  messageId: crypto.randomUUID(),
  activityType: "a",
  content: {},
});
test.each([
  ["the input", { input: (given) => ({ ...given, messages: [system(), ...given.messages] }) }],
  [
    "the stream",
    { event: (event, emit) => (event.type === "RUN_FINISHED" ? [activity(), event] : [event]).forEach(emit) },
  ],
])("an earlier message can be edited when middleware adds messages to %s", async (_, hooks) => {
  const { open, stored } = serve();
  const thread = open(undefined, "ann", { middleware: [hooks] });
  for (const text of ["one", "two", "three"]) await thread.send(text);
  await thread.edit(thread.messages.find(({ content }) => content === "two")!.id, "new");
  expect(texts(await stored()).slice(-4)).toEqual(["one", "re one", "new", "re new"]);
});

test("a server that has lost the thread is sent all of it, and an open approval lapses", async () => {
  const { open, restart, stored, paid } = serve();
  const thread = open();
  await thread.send("one");
  await thread.send("pay");
  restart();
  expect((await approve(thread)).stop).toBe("done");
  expect(texts(thread).slice(2)).toEqual(["pay", undefined, expect.stringContaining("lapsed"), "re payment"]);
  expect([(await stored()).messages, paid]).toEqual([thread.messages, []]);
});

test("another user of the same browser neither keeps nor uploads the copy", async () => {
  const { open, stored } = serve();
  const anns = open();
  await anns.send("secret");
  const [sending, connecting] = [open(anns, "bob"), open(anns, "bob")];
  await expect(sending.send("hello")).rejects.toMatchObject({
    reason: "other-owner",
    unsent: { content: "hello" },
  });
  await connecting.connect();
  for (const { messages, state } of [sending, connecting]) expect([messages, state]).toEqual([[], {}]);
  await sending.send("hello");
  expect(texts(await stored("bob"))).toEqual(["hello", "re hello"]);
});

test("a thread that has outgrown a request and a frame can be continued and opened", async () => {
  const { open } = serve();
  const thread = open();
  for (const text of ["picture", "picture", "one"]) expect((await thread.send(text)).stop).toBe("done");
  const other = open();
  await other.connect();
  expect(other.messages).toHaveLength(8);
});

test("a thread with data that is nested as deeply as an event allows can be opened", async () => {
  const { open } = serve();
  expect((await open().send("nest")).stop).toBe("done");
  const other = open();
  await other.connect();
  expect(other.messages).toHaveLength(3);
});

test("a full memoryStore forgets the threads of the owner who holds most, and says so", async () => {
  const { handler, diagnostics } = serve({ store: memoryStore({ maxSize: 50_000 }) });
  const put = (owner, id, size) =>
    handler.threads.put(owner, id, { messages: [{ id: "u", role: "user", content: "x".repeat(size) }] });
  await put("ann", "t", 10);
  for (const id of ["b1", "b2", "b3"]) await put("bob", id, 20_000);
  const ids = async (owner) => (await handler.threads.list(owner)).threads.map(({ id }) => id);
  expect([await ids("ann"), await ids("bob"), diagnostics]).toEqual([["t"], ["b3", "b2"], ["store-full"]]);
});
