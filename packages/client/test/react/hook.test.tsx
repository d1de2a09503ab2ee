// One page, and a thread that no server stores.
import { calls, RUN_FINISHED, RUN_STARTED, says, wholeRun } from "@runwire/testkit/wire";
import { act } from "react";
import { hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { textOf } from "../../src/index.js";
import { asks, Greeter, open, Page, rendered, runs, settled, stored, window } from "./support.js";

const contentsOf = (messages) => messages.map(({ content }) => content);

test("a delta renders only its own message", async () => {
  const tab = await open();
  await tab.send("Hi");
  const [start, first, second] = says("answer", "One", " two");
  const result = { type: "TOOL_CALL_RESULT", messageId: "result", toolCallId: "c", content: "Found" };
  await runs[0].write(RUN_STARTED, ...calls("c", "find"), result, start, first);
  expect(new Set(rendered).size).toBe(4);
  rendered.length = 0;
  await runs[0].write(second);
  expect(tab.text()).toBe("Hi;done;Found;One two;");
  expect(new Set(rendered)).toEqual(new Set(["answer"]));
});

test("in strict mode, a child's first effect sends once, on top of the save", async () => {
  const first = await open({ storageKey: "chat" });
  await first.send("Earlier");
  await runs[0].end(...wholeRun());
  await first.close();

  const tab = await open({ storageKey: "chat", children: (chat) => <Greeter send={chat.send} /> });
  await runs[1].end(...wholeRun(...says("m", "Hi")));
  expect(tab.text()).toBe("Earlier;Hello;Hi;");
  expect(runs).toHaveLength(2);
});

test("a server reads no storage, and its page hydrates before the save is opened", async () => {
  const earlier = await open({ storageKey: "chat" });
  await earlier.send("Saved");
  await runs[0].end(...wholeRun());

  const storage = vi.fn(() => localStorage);
  const page = (
    <Page storageKey="chat" storage={storage} messages={[{ id: "m", role: "user", content: "New" }]} />
  );
  const element = document.createElement("div");
  element.innerHTML = renderToString(page);
  expect([element.textContent, storage.mock.calls]).toEqual(["New;", []]);
  const onRecoverableError = vi.fn();
  await settled(() => hydrateRoot(element, page, { onRecoverableError }));
  expect([element.textContent, onRecoverableError.mock.calls]).toEqual(["Saved;", []]);
});

test("functions and per-run options are the latest render's, and a new id opens another thread", async () => {
  const options = (name, id = "a") => ({
    id,
    headers: { authorization: name },
    context: [{ description: "user", value: name }],
    forwardedProps: () => ({ name }),
    tools: [{ name: "who", description: "", execute: () => name }],
  });
  const tab = await open(options("old"));
  const { thread, send } = tab.chat;
  await tab.render(options("new"));
  await tab.send("Hi");
  await runs[0].end(...wholeRun(...calls("c", "who")));
  await runs[1].end(...wholeRun());
  expect(runs[1]).toMatchObject({
    headers: { authorization: "new" },
    input: { context: [{ value: "new" }], forwardedProps: { name: "new" } },
  });
  expect([tab.text(), tab.chat.thread === thread, tab.chat.send]).toEqual(["Hi;done;new;", true, send]);
  await tab.render(options("new", "b"));
  expect([tab.text(), tab.chat.id]).toEqual(["", "b"]);
});

test("each id has its own save, and a turn is saved after its component has gone", async () => {
  const tab = await open({ storageKey: "chat", id: "a" });
  await tab.send("Hi");
  await tab.render({ storageKey: "chat", id: "b" });
  await runs[0].end(...wholeRun(...says("m", "Late")));
  expect(tab.text()).toBe("");
  await tab.render({ storageKey: "chat", id: "a" });
  expect(tab.text()).toBe("Hi;Late;");
});

test("answers wait for the last one, and a second click changes nothing", async () => {
  const tab = await open();
  await tab.send("Pay");
  await runs[0].end(...asks("a", "b"));
  await settled(() => tab.chat.answer("a", { approved: true }));
  await settled(() => tab.chat.answer("a", { approved: false }));
  expect([tab.chat.questions.map(({ id }) => id), runs.length]).toEqual([["b"], 1]);
  await settled(() => [tab.chat.answer("b"), tab.chat.answer("b", { approved: true })]);
  expect(tab.chat.questions).toEqual([]);
  expect(runs.slice(1).map(({ input }) => input.resume)).toEqual([
    [
      { interruptId: "a", status: "resolved", payload: { approved: true } },
      { interruptId: "b", status: "cancelled" },
    ],
  ]);
});

test("a question whose answer was cut off is asked again, and the new answer counts", async () => {
  const tab = await open();
  await tab.send("Pay");
  await runs[0].end(...asks("a"));
  await settled(() => tab.chat.answer("a", true));
  await runs[1].end(RUN_STARTED, ...says("m", "Half"));
  expect([tab.chat.questions.length, tab.chat.canRetry]).toEqual([1, false]);
  await settled(() => tab.chat.answer("a", false));
  expect(runs[2].input.resume).toMatchObject([{ payload: false }]);
  expect(tab.text()).not.toContain("Half");
});

test("a failure is in the snapshot and can be retried after a reload, while a misuse rejects", async () => {
  const first = await open({ storageKey: "chat" });
  let turn;
  await settled(() => (turn = first.chat.send("Hi")));
  await runs[0].end(RUN_STARTED, ...says("m", "Half"));
  expect([await turn, first.chat.error.code]).toEqual([undefined, "truncated"]);
  await act(() => expect(first.chat.edit("none", "Hi")).rejects.toMatchObject({ code: "invalid-option" }));
  await first.close();

  const tab = await open({ storageKey: "chat" });
  expect([tab.text(), tab.chat.canRetry]).toEqual(["Hi;Half;", true]);
  await settled(() => [tab.chat.retry(), tab.chat.retry()]);
  await runs[1].end(...wholeRun(...says("n", "Whole")));
  expect([tab.text(), tab.chat.canRetry, runs.length]).toEqual(["Hi;Whole;", false, 2]);
});

test("a click answers a tool once, and regenerate and edit start from the user's message", async () => {
  const tab = await open({ storageKey: "chat", tools: [{ name: "pick", description: "" }] });
  await tab.send("Hi");
  await runs[0].end(...wholeRun(...calls("c", "pick")));
  await settled(() => [tab.chat.addToolResult("c", "Red"), tab.chat.addToolResult("c", "Blue")]);
  await runs[1].end(...wholeRun());
  expect([tab.text(), runs.length]).toEqual(["Hi;done;Red;", 2]);
  await settled(() => [tab.chat.regenerate(), tab.chat.regenerate()]);
  await runs[2].end(...wholeRun(...says("m", "Again")));
  expect([tab.text(), runs.length]).toEqual(["Hi;Again;", 3]);
  await settled(() => tab.chat.edit(tab.chat.messages[0].id, "Ho"));
  expect(tab.text()).toBe("Ho;");
});

test("a render on a server reads neither chance nor the clock, and the page gets its id once it is mounted", async () => {
  const spies = [vi.spyOn(crypto, "randomUUID"), vi.spyOn(Math, "random"), vi.spyOn(Date, "now")];
  for (const durable of [false, true]) renderToString(<Page storageKey="chat" durable={durable} />);
  expect(spies.map(({ mock }) => mock.calls.length)).toEqual([0, 0, 0]);
  vi.restoreAllMocks();
  const tab: any = {};
  const page = <Page tab={tab}>{({ thread }) => <Greeter send={(text) => thread.send(text)} />}</Page>;
  const element = document.createElement("div");
  element.innerHTML = renderToString(page);
  expect(tab.chat.id).toBe("");
  await settled(() => hydrateRoot(element, page));
  await runs[0].end(...wholeRun());
  expect(runs[0].input.threadId).toMatch(/^[\da-f-]{36}$/);
  expect(tab.chat.id).toBe(runs[0].input.threadId);
  expect((await open()).seen[0].id).toHaveLength(36);
});

test("a burst of reads is one render, and the application's own change is shown at once", async () => {
  // A page that has frames is paced by timers.
  vi.stubGlobal("requestAnimationFrame", () => {});
  const tab = await open();
  await tab.send("Hi");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  tab.seen.length = 0;
  await act(async () => {
    for (const event of [RUN_STARTED, ...says("m", "One", " two", " three").slice(0, -1)]) {
      runs[0].push(event);
      await new Promise(setImmediate);
    }
  });
  expect(tab.text()).toBe("Hi;");
  act(() => void vi.advanceTimersByTime(50));
  expect([tab.text(), new Set(tab.seen).size]).toEqual(["Hi;One two three;", 1]);
  act(() => tab.chat.thread.setState({ typed: "a" }));
  expect(tab.chat.state).toEqual({ typed: "a" });
  vi.useRealTimers();
});

test("tools, their schemas and fetch follow the render within a turn, and a withdrawn tool does not execute", async () => {
  const execute = vi.fn(() => "Done");
  const tool = (name, shape = {}) => ({ name, description: "", parameters: z.object(shape), execute });
  const tab = await open({ tools: [tool("remove"), tool("view")] });
  await tab.send("Hi");
  const second = vi.fn(async () => new Response("Gone", { status: 400 }));
  await tab.render({ tools: [tool("view", { page: z.number() })], fetch: second });
  await runs[0].end(...wholeRun(...calls("a", "remove"), ...calls("b", "view")));
  const input = JSON.parse((second.mock.calls as any)[0][1].body);
  expect(input.tools).toMatchObject([{ name: "view", parameters: { required: ["page"] } }]);
  expect(contentsOf(input.messages.filter(({ role }) => role === "tool"))).toEqual([
    expect.stringContaining("did not run"),
    expect.stringContaining("Invalid arguments: page"),
  ]);
  expect(execute).not.toHaveBeenCalled();
});

test.each([{ id: "a" }, { storageKey: "chat" }])(
  "with %o, a turn outlives its component",
  async (options) => {
    const first = await open(options);
    await first.send("Hi");
    const [start, one, two, three, end] = says("m", "One", " two", " three");
    await runs[0].write(RUN_STARTED, start, one);
    await first.close();
    await runs[0].write(two);
    const second = await open(options);
    expect([second.text(), second.chat.isBusy]).toEqual(["Hi;One two;", true]);
    await second.close();
    await runs[0].end(three, end, RUN_FINISHED);
    const third = await open(options);
    expect([third.text(), third.chat.status, runs.length]).toEqual(["Hi;One two three;", "idle", 1]);
  },
);

test("a turn that was left is not shown to other headers, nor once the storage has been cleared", async () => {
  const first = await open({ id: "a", headers: { authorization: "ann" } });
  await first.send("Mine");
  await first.close();
  expect((await open({ id: "a", headers: { authorization: "bob" } })).text()).toBe("");

  const saved = await open({ storageKey: "chat" });
  await saved.send("Mine");
  await saved.close();
  stored.clear();
  expect((await open({ storageKey: "chat" })).text()).toBe("");
  await runs[1].end(...wholeRun(...says("m", "Late")));
  expect(stored.size).toBe(0);
});

test("a queued message is shown, and comes back if a question or a stop is in its way", async () => {
  const tab = await open();
  for (const text of ["Pay", "By card"]) await tab.send(text);
  expect([tab.text(), contentsOf(tab.chat.queued)]).toEqual(["Pay;", ["By card"]]);
  await runs[0].end(...asks("a"));
  expect(tab.chat).toMatchObject({
    queued: [],
    unsent: [{ content: "By card", error: { code: "unanswered-interrupt" } }],
  });

  await settled(() => tab.chat.answer("a", true));
  for (const text of ["By card", "Thanks"]) await tab.send(text);
  expect([contentsOf(tab.chat.queued), tab.chat.unsent]).toEqual([["By card", "Thanks"], []]);
  await settled(tab.chat.stop);
  expect([contentsOf(tab.chat.unsent), runs.length]).toEqual([["By card", "Thanks"], 2]);
  await settled(() => tab.chat.dismiss(tab.chat.unsent[0].id));
  expect(contentsOf(tab.chat.unsent)).toEqual(["Thanks"]);
});

test("a refused message and an edit during a turn come back, and one that the thread holds does not", async () => {
  const tab = await open({ fetch: async () => new Response("", { status: 413 }) });
  await tab.send("Too large");
  await tab.render({ fetch: async () => new Response("", { status: 500 }) });
  await tab.send("Held");
  expect([tab.text(), contentsOf(tab.chat.unsent), tab.chat.canRetry]).toEqual([
    "Held;",
    ["Too large"],
    true,
  ]);
  await tab.render({});
  const { id } = tab.chat.messages[0];
  await settled(() => ["Edited", "Edited", "Too late"].map((text) => tab.chat.edit(id, text)));
  expect([tab.text(), contentsOf(tab.chat.unsent)]).toEqual(["Edited;", ["Too large", "Too late"]]);
});

test("a message that is queued when the page closes comes back in the next page, once", async () => {
  const first = await open({ storageKey: "chat" });
  for (const text of ["Hi", "Queued"]) await first.send(text);
  window.dispatchEvent(new window.Event("pagehide"));
  expect(contentsOf((await open({ storageKey: "chat" })).chat.unsent)).toEqual(["Queued"]);
  expect((await open({ storageKey: "chat" })).chat.unsent).toEqual([]);
});

test("an answer that was cut short keeps its mark past the next message and a reload", async () => {
  const first = await open({ storageKey: "chat" });
  await first.send("Hi");
  await runs[0].write(RUN_STARTED, ...says("stopped", "Half").slice(0, -1));
  expect(first.chat.cutShortMessageIds).toEqual([]);
  await settled(first.chat.stop);
  await first.send("Again");
  await runs[1].end(RUN_STARTED, ...says("long", "Half"), { type: "RUN_ERROR", message: "", code: "length" });
  await first.send("Once more");
  await runs[2].end(...wholeRun(...says("whole", "Whole")));
  expect(first.chat.cutShortMessageIds).toEqual(["stopped", "long"]);
  expect((await open({ storageKey: "chat" })).chat.cutShortMessageIds).toEqual(["stopped", "long"]);
});

test("a call's view says whether its approval was declined or has lapsed", async () => {
  const tab = await open();
  await tab.send("Pay");
  const settledCalls = ["declined", "lapsed", "none"].flatMap((id) => [
    ...calls(id, "pay"),
    {
      type: "TOOL_CALL_RESULT",
      messageId: `${id}-result`,
      toolCallId: id,
      content: "",
      ...(id !== "none" && { metadata: { "runwire.approval": id } }),
    },
  ]);
  await runs[0].end(...wholeRun(...settledCalls));
  const views = [...tab.chat.toolCalls.values()].flat();
  expect(views.map(({ approval }) => approval)).toEqual(["declined", "lapsed", undefined]);
});

test("textOf reads a string or the text parts, and is empty for anything else", () => {
  const image = { type: "image", source: { type: "url", value: "/a.png" } };
  const contents = [
    "One",
    [{ type: "text", text: "A" }, image, { type: "text", text: "B" }],
    undefined,
    { a: 1 },
  ];
  expect(contents.map((content: any) => textOf({ content }))).toEqual(["One", "AB", "", ""]);
});
