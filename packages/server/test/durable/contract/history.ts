// What a client that posts whole histories can do to a stored thread: the table in docs/applications/durable.md, row by row.
import { expect, test } from "vitest";
import { eventsIn } from "../../support.js";
import { deploy, intercepted, verdictOf } from "../support.js";

const user = (id: string, content: any = `Question ${id}`) => ({ id, role: "user", content });
const idsOf = (messages) => messages.map(({ id }) => id);
const snapshotsIn = (events) => events.flatMap(({ messages }) => (messages ? [idsOf(messages)] : []));
const tools = [{ name: "locate", description: "" }];

/** A thread of two turns, u1 a1 u2 call result a2, with the state { turn: 2 }. */
async function twoTurns(stores) {
  const site = deploy(stores);
  const stored = () => site.handlers[1].threads.get("ann", "t");
  const first = await site.start("r1", { messages: [user("u1")] });
  await first.text("One", { messageId: "a1" });
  await first.end();
  const second = await site.start("r2", { messages: [...(await stored()).messages, user("u2")] });
  await second.toolResult(await second.toolCall("check", "{}", { toolCallId: "call" }), "No", {
    messageId: "result",
  });
  await second.text("Two", { messageId: "a2" });
  await second.setState({ turn: 2 });
  await second.end();
  return { ...site, stored, messages: (await stored()).messages };
}

export function testHistory(open) {
  test("a client that is up to date adds its message and its state, and is sent no snapshot", async () => {
    const { start, messages, diagnostics } = await twoTurns(await open());
    const run = await start("r3", { messages: [...messages, user("u3")], state: { mine: true } });
    await run.end();
    expect([run.input.messages, run.input.state]).toEqual([[...messages, user("u3")], { mine: true }]);
    expect([run.client.events.length, diagnostics]).toEqual([2, []]);
  });

  test("a client that is behind adds its message at the end, keeps no old state, and is caught up in order", async () => {
    const { start, messages, stored } = await twoTurns(await open());
    const run = await start("r3", { messages: [...messages.slice(0, 2), user("u3")], state: { turn: 1 } });
    await run.end();
    const whole = [...messages, user("u3")];
    expect(await stored()).toMatchObject({ messages: whole, state: { turn: 2 } });
    expect(snapshotsIn(run.client.events)).toEqual([["u1", "a1"], idsOf(whole)]);
    expect(run.client.events[1]).toEqual({ type: "STATE_SNAPSHOT", snapshot: { turn: 2 } });
  });

  test("the tail of its own last run does not put a client behind", async () => {
    const { start, messages } = await twoTurns(await open());
    const run = await start("r3", { messages: [...messages.slice(0, 3), user("u3")], state: { mine: true } });
    expect([run.input.messages, run.input.state]).toEqual([[...messages, user("u3")], { mine: true }]);
  });

  test.each([
    ["a changed result", (messages) => messages.with(4, { ...messages[4], content: "Yes" })],
    [
      "an assistant message of its own",
      (messages) => [...messages, { id: "x", role: "assistant", content: "Yes" }],
    ],
    [
      "a system message among the stored ones",
      (messages) => [{ id: "x", role: "system", content: "Yes" }, ...messages],
    ],
    [
      "a second result",
      (messages) => [...messages, { id: "x", role: "tool", toolCallId: "call", content: "Yes" }],
    ],
  ])("%s is neither stored nor shown to the agent", async (_, forge) => {
    const { start, messages, diagnostics } = await twoTurns(await open());
    const run = await start("r3", { messages: [...forge(messages), user("u3")] });
    await run.end();
    expect(run.input.messages).toEqual([...messages, user("u3")]);
    expect(run.client.events.at(-2).messages).toEqual(run.input.messages);
    expect(diagnostics).toMatchObject([
      { code: "history-ignored", message: expect.stringContaining("threads.put") },
    ]);
  });

  test.each([
    ["where the thread ends", 6],
    ["at a result of the last turn", 5],
    ["at the last user message", 3],
  ])("with nothing new, a request that ends %s runs from there", async (_, count) => {
    const { start, messages, stored } = await twoTurns(await open());
    await (await start("r3", { messages: messages.slice(0, count) })).end();
    expect((await stored()).messages).toEqual(messages.slice(0, count));
  });

  test.each([0, 1, 2])("with nothing new, a request that has only %i messages is behind", async (count) => {
    const { a, messages, stored } = await twoTurns(await open());
    expect(await verdictOf(await a.run("r3", { messages: messages.slice(0, count) }))).toBe(
      "409 thread-behind",
    );
    expect((await stored()).messages).toEqual(messages);
  });

  test("a changed last message is an edit, and a tab that still has the old wording does not undo it", async () => {
    const { start, messages, stored } = await twoTurns(await open());
    const edited = [...messages.slice(0, 2), user("u2", "Reworded")];
    await (await start("r3", { messages: edited })).end();
    expect((await stored()).messages).toEqual(edited);
    await (await start("r4", { messages: messages.slice(0, 3) })).end();
    expect((await stored()).messages).toEqual(edited);
  });

  test("a message that has been removed is never new", async () => {
    const { start, messages, handlers } = await twoTurns(await open());
    await handlers[0].threads.put("ann", "t", { messages: messages.slice(0, 2) });
    const run = await start("r3", { messages: [...messages.slice(0, 3), user("u3")] });
    expect(idsOf(run.input.messages)).toEqual(["u1", "a1", "u3"]);
  });

  test("an old client's copy of a message, which lacks its photo, is no edit", async () => {
    const { start, diagnostics } = deploy(await open());
    const photo = { type: "image", source: { type: "data", value: "AAAA", mimeType: "image/png" } };
    const message = user("u1", [{ type: "text", text: "Look" }, photo]);
    await (await start("r1", { messages: [message], protocolVersion: "1.0" })).end();
    const run = await start("r2", { messages: [user("u1", "Look")] });
    expect([run.input.messages, diagnostics]).toEqual([[message], []]);
  });

  test("no rewind of theirs goes back past an approved call, and an edit that would is a new message", async () => {
    const { start, handlers } = deploy(await open());
    const asking = await start("r1", { messages: [user("u1")] });
    const toolCallId = await asking.toolCall("pay", "{}", { toolCallId: "call" });
    await asking.end({ type: "interrupt", interrupts: [{ id: "i", reason: "approval", toolCallId }] });
    const paying = await start("r2", { messages: [], resume: [{ interruptId: "i", status: "resolved" }] });
    await paying.toolResult("call", "Paid", { messageId: "result" });
    await paying.text("Done", { messageId: "a1" });
    await paying.end();

    const again = await start("r3", { messages: [user("u1")] });
    await again.end();
    expect(idsOf(again.input.messages)).toEqual(["u1", "call", "result"]);
    await (await start("r4", { messages: [user("u1", "Reworded")] })).end();
    const { messages } = await handlers[0].threads.get("ann", "t");
    expect(messages.map(({ content }) => content)).toEqual(["Question u1", undefined, "Paid", "Reworded"]);
  });

  test("a client that has not seen an open call is only caught up, and keeps its message", async () => {
    const { start, b, messages, runs } = await twoTurns(await open());
    const run = await start("r3", { messages: [...messages, user("u3")], tools });
    await run.toolCall("locate", "{}", { toolCallId: "where" });
    await run.end();

    const events = await eventsIn(await b.run("r4", { messages: [...messages, user("u4")], tools }));
    expect(snapshotsIn(events).at(-1)).toEqual([...idsOf(messages), "u3", "where", "u4"]);
    expect([events.at(-1).outcome, runs.length]).toEqual([
      { type: "success", pendingToolCallIds: ["where"] },
      3,
    ]);

    const result = { id: "here", role: "tool", toolCallId: "where", content: "Brest" };
    const next = await start("r5", { messages: events.at(-2).messages.toSpliced(-1, 0, result), tools });
    expect(idsOf(next.input.messages).slice(-3)).toEqual(["where", "here", "u4"]);
  });

  test("the agent's input is mended, and a call that was left open is closed", async () => {
    const { start } = deploy(await open());
    const run = await start("r1", { messages: [user("u1")] });
    await run.text("", { messageId: "empty" });
    await run.emit({ type: "TOOL_CALL_CHUNK", toolCallId: "call", toolCallName: "check", delta: '{"a' });
    await run.end({ type: "error", message: "The model is down." });
    const { input } = await start("r2", { messages: [user("u1"), user("u2")] });
    expect(input.messages).toMatchObject([
      { id: "u1" },
      { toolCalls: [{ function: { arguments: "{}" } }] },
      { toolCallId: "call", error: expect.stringContaining("unknown") },
      { id: "u2" },
    ]);
  });

  test("a client cannot write the metadata that is the server's", async () => {
    const { start } = deploy(await open());
    const metadata = { "runwire.server.context": "hers", mine: 1 };
    const imported = await start("r1", { messages: [{ ...user("u1"), metadata }] });
    await imported.end();
    const { input } = await start("r2", { messages: [user("u1"), { ...user("u2"), metadata }] });
    expect(input.messages.map((message) => message.metadata)).toEqual([{ mine: 1 }, { mine: 1 }]);
  });

  test("a turn writes what is new, and not the thread", async () => {
    let written = 0;
    const stores = intercepted(await open(), (change, write) => {
      written += JSON.stringify(change).length;
      return write();
    });
    const { start } = deploy(stores);
    const large = user("u1", "x".repeat(100_000));
    await (await start("r1", { messages: [large] })).end();
    written = 0;
    const run = await start("r2", { messages: [large, user("u2")] });
    await run.text("Two");
    await run.end();
    expect(written).toBeLessThan(3000);
  });
}
