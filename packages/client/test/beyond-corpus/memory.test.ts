// What a thread remembers of earlier runs: where `retry` goes back to, and who answered which call.
import { expect, test } from "vitest";
import {
  answered,
  asked,
  call,
  calling,
  finished,
  history,
  run,
  started,
  text,
  threadOn,
} from "./support.js";

const result = (messageId: string, toolCallId: string, content = "found") => ({
  type: "TOOL_CALL_RESULT",
  messageId,
  toolCallId,
  content,
});
const failed = { type: "RUN_ERROR", message: "Overloaded" };
const approval = (id: string, toolCallId?: string) => ({ id, reason: "approval", toolCallId });
const asking = (...interrupts: object[]) => ({ ...finished, outcome: { type: "interrupt", interrupts } });
const approve = (interruptId: string) => ({ interruptId, status: "resolved" });
const ids = (list: readonly { id: string }[]) => list.map(({ id }) => id);

/** The messages that `retry` sends after a run with these events has failed. */
async function retried(events: object[], messages: any[] = [asked]) {
  const { thread, play } = threadOn("sse", { messages });
  await play([started, ...events, failed]);
  return (await play(run(), thread, "retry")).input.messages;
}

test("retry sends the messages as they were at the last result, though they have grown since", async () => {
  const [start, first, end] = text("m1", "Before");
  const more = { ...first, delta: " and after" };
  const sent = await retried([
    start!,
    first!,
    ...call("c1"),
    result("o1", "c1"),
    more,
    more,
    end!,
    ...text("m2"),
  ]);
  expect(ids(sent)).toEqual(["u1", "m1", "c1", "o1"]);
  expect(sent[1].content).toBe("Before");
});

test("retry sends the messages of the last result, though a snapshot has replaced them since", async () => {
  const sent = await retried([...call("c1"), result("o1", "c1"), history(asked), ...text("m2")]);
  expect(ids(sent)).toEqual(["u1", "c1", "o1"]);
});

test("a result that only a snapshot brings is one that retry keeps", async () => {
  const events = [history(asked, calling, answered), ...text("m2")];
  expect(ids(await retried(events))).toEqual(["u1", "m1", "o1"]);
  expect(ids(await retried(events, [asked, calling]))).toEqual(["u1", "m1", "o1"]);
});

test("the results of earlier turns, and those that were held, are no progress that retry keeps", async () => {
  const again = { ...asked, id: "u2" };
  const draft = { id: "m2", role: "assistant", content: "Half" };
  expect(ids(await retried([history(calling, answered, again, draft)], []))).toEqual([]);
  const held = [asked, calling, answered];
  expect(ids(await retried([history(...held, draft)], held))).toEqual(ids(held));
});

test("a result that the agent sends again moves the point that retry goes back to", async () => {
  const sent = await retried([...call("c1"), result("o1", "c1"), ...text("m2"), result("o1", "c1", "again")]);
  expect(sent.map(({ content }: any) => content)).toEqual(["Hi", undefined, "again", "Hello"]);
});

test("an approval is not sent again once the agent has answered its call", async () => {
  const { thread, play } = threadOn("sse");
  const resume = [approve("i1"), approve("i2")];
  await play([started, ...call("c1"), ...call("c2"), asking(approval("i1", "c1"), approval("i2", "c2"))]);
  const first = await play([started, result("o1", "c1"), failed], thread, "run", { resume });
  const second = await play(run(), thread, "continue", { resume });
  expect([first.input.resume, second.input.resume]).toEqual([resume, [approve("i2")]]);
});

test("setMessages drops the interrupts and pending calls of the calls that it removes, and no others", async () => {
  const { thread, play } = threadOn("sse");
  const interrupts = [approval("i1", "c1"), approval("i2", "c2"), approval("i3")];
  const { after } = await play([started, ...call("c1"), ...call("c2"), asking(...interrupts)]);
  expect([ids(after.interrupts), after.pendingToolCallIds]).toEqual([ids(interrupts), ["c1", "c2"]]);
  thread.setMessages(after.messages.slice(1));
  expect(ids(thread.getSnapshot().interrupts)).toEqual(["i2", "i3"]);
  expect(thread.getSnapshot().pendingToolCallIds).toEqual(["c2"]);
});

test("a call that the application has removed runs when the agent sends it anew", async () => {
  const { thread, play } = threadOn("sse", { limits: { rounds: 1 } });
  let executions = 0;
  const tools = [{ name: "lookup", description: "Finds a book", execute: () => String(++executions) }];
  await play(run(...call("c1")), thread, "continue", { tools });
  thread.setMessages([asked]);
  const { after } = await play(run(...call("c1")), thread, "continue");
  expect(after.messages.at(-1)).toMatchObject({ toolCallId: "c1", content: "2" });
});

test("the error that the client filled in for a call goes when the agent asks about that call", async () => {
  const { thread, play } = threadOn("sse", { messages: [asked, calling, { ...asked, id: "u2" }] });
  const { input, after } = await play([started, asking(approval("i1", "c1"))], thread, "continue");
  expect(input.messages[2]).toMatchObject({ toolCallId: "c1", error: expect.any(String) });
  expect(ids(after.messages)).toEqual(["u1", "m1", "u2"]);
});

test("a result that the agent sent stays when it asks about that call", async () => {
  const events = [started, ...call("c1"), result("o1", "c1"), asking(approval("i1", "c1"))];
  expect(ids((await threadOn("sse").play(events)).after.messages)).toEqual(["c1", "o1"]);
});

test("with lenient, the answers to an interrupt name the run that raised it as their parent", async () => {
  const { thread, play } = threadOn("sse", { lenient: true });
  await play([
    { ...started, runId: "r0" },
    { ...asking(approval("i1")), runId: "r0" },
  ]);
  const { input } = await play(run(), thread, "run", { resume: [approve("i1")] });
  expect(input.parentRunId).toBe("r0");
});

test("a Runwire server's result carries its error in the metadata", async () => {
  const metadata = { "runwire.error": "No such shelf" };
  const { after } = await threadOn("sse").play(run(...call("c1"), { ...result("o1", "c1"), metadata }));
  expect(after.messages[1]).toMatchObject({ id: "o1", error: "No such shelf" });
});
