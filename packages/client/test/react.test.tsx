// Real React on a simulated page. The chat's browser test has real tabs, locks and a durable server.
import { calls, RUN_FINISHED, RUN_STARTED, says, sse, wholeRun } from "@runwire/testkit/wire";
import { Window } from "happy-dom";
import { act, memo, StrictMode, useEffect, useRef } from "react";
import { createRoot, hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { useThread } from "../src/react/index.js";

let window: any;
let stored: Map<string, string>;
/** Each run that was requested. It stays open until the test ends it. */
let runs: { input: any; headers: any; write(...events): Promise<void>; end(...events): Promise<void> }[];
let rendered: string[];

const settled = (work = () => {}) =>
  act(async () => {
    work();
    await new Promise((resolve) => setTimeout(resolve));
  });
const tellTabs = () => settled(() => window.dispatchEvent(new window.Event("storage")));
const savedTexts = () => JSON.parse(stored.get("chat")!).messages.map(({ content }) => content);

async function fetch(_url, init) {
  let stream;
  const push = (events) => stream.enqueue(new TextEncoder().encode(sse(events)));
  const body = new ReadableStream({
    start(controller) {
      stream = controller;
    },
  });
  runs.push({
    input: JSON.parse(init.body),
    headers: init.headers,
    write: (...events) => settled(() => push(events)),
    end: (...events) =>
      settled(() => {
        push(events);
        stream.close();
      }),
  });
  return new Response(body, { headers: { "content-type": "text/event-stream" } });
}

function createLocks() {
  const queues = new Map();
  return {
    request(name, { signal }, work) {
      const done = (queues.get(name) ?? Promise.resolve()).then(() => (signal.aborted ? undefined : work()));
      queues.set(name, Promise.allSettled([done]));
      return done;
    },
  };
}

beforeEach(() => {
  window = new Window();
  stored = new Map();
  runs = [];
  rendered = [];
  const globals = {
    IS_REACT_ACT_ENVIRONMENT: true,
    window,
    document: window.document,
    addEventListener: window.addEventListener.bind(window),
    navigator: { locks: createLocks(), userAgent: "" },
    localStorage: {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, text) => stored.set(key, text),
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
});

const Message = memo(({ message, calls }: any) => {
  rendered.push(message.id);
  return <p>{`${message.content ?? ""}${calls?.map(({ status }) => status) ?? ""};`}</p>;
});

function Page({ tab = {} as any, children = undefined as any, ...options }) {
  const chat = useThread({ url: "/agent", fetch, ...options });
  tab.chat = chat;
  return (
    <div>
      {chat.messages.map((message) => (
        <Message key={message.id} message={message} calls={chat.toolCalls.get(message)} />
      ))}
      {children?.(chat)}
    </div>
  );
}

function Greeter({ send }) {
  const hasSent = useRef(false);
  useEffect(() => {
    if (!hasSent.current) send("Hello");
    hasSent.current = true;
  }, [send]);
  return null;
}

async function open(options = {}) {
  const element = document.createElement("div");
  const root = createRoot(element);
  const tab: any = {
    text: () => element.textContent,
    render: (props) =>
      settled(() =>
        root.render(
          <StrictMode>
            <Page tab={tab} {...props} />
          </StrictMode>,
        ),
      ),
    close: () => settled(() => root.unmount()),
    send: (text) => settled(() => tab.chat.send(text)),
  };
  onTestFinished(async () => {
    // A turn would outlive its component, and the test.
    await settled(() => tab.chat.stop());
    await tab.close();
  });
  await tab.render(options);
  return tab;
}

const asks = (...ids) => [
  RUN_STARTED,
  ...ids.flatMap((id) => calls(id, "pay")),
  {
    ...RUN_FINISHED,
    outcome: { type: "interrupt", interrupts: ids.map((id) => ({ id, toolCallId: id, reason: "approval" })) },
  },
];

test("a delta renders only its own message", async () => {
  const tab = await open();
  await tab.send("Hi");
  const [start, first, second] = says("answer", "One", " two");
  const result = { type: "TOOL_CALL_RESULT", messageId: "result", toolCallId: "c", content: "Found" };
  await runs[0].write(RUN_STARTED, ...calls("c", "find"), result, start, first);
  expect(new Set(rendered).size).toBe(4);
  rendered = [];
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

test("deltas are saved only when the page goes", async () => {
  const tab = await open({ storageKey: "chat" });
  await tab.send("Hi");
  await runs[0].write(RUN_STARTED, ...says("m", "Half"));
  expect(savedTexts()).toEqual(["Hi"]);
  window.dispatchEvent(new window.Event("pagehide"));
  expect(savedTexts()).toEqual(["Hi", "Half"]);
});

test("a tab that missed another's turn neither writes over it nor leaves it out", async () => {
  const [one, two] = [await open({ storageKey: "chat" }), await open({ storageKey: "chat" })];
  await one.send("First");
  await runs[0].end(...wholeRun(...says("m", "Reply")));
  window.dispatchEvent(new window.Event("pagehide"));
  expect([two.text(), savedTexts()]).toEqual(["", ["First", "Reply"]]);
  await two.send("Second");
  await runs[1].end(...wholeRun());
  await tellTabs();
  expect(one.text()).toBe("First;Reply;Second;");
});

test("a tab waits for another's turn, and sends after it", async () => {
  const [one, two] = [await open({ storageKey: "chat" }), await open({ storageKey: "chat" })];
  await one.send("First");
  await tellTabs();
  expect([two.text(), two.chat.isBusy, two.chat.canRetry]).toEqual(["First;", true, false]);
  await two.send("Second");
  expect(runs).toHaveLength(1);
  await runs[0].end(...wholeRun(...says("m", "Reply")));
  await runs[1].end(...wholeRun());
  expect(savedTexts()).toEqual(["First", "Reply", "Second"]);
});

test("two tabs cannot both answer one question", async () => {
  const [one, two] = [await open({ storageKey: "chat" }), await open({ storageKey: "chat" })];
  await one.send("Pay");
  await runs[0].end(...asks("a"));
  await tellTabs();
  expect(two.chat.questions).toHaveLength(1);
  await settled(() => [one.chat.answer("a", true), two.chat.answer("a", true)]);
  await runs[1].end(...wholeRun(...says("m", "Paid")));
  expect([runs.length, two.chat.isBusy, two.text()]).toEqual([2, false, one.text()]);
});

test("a reset in one tab ends the other's turn, which then saves nothing", async () => {
  const [one, two] = [await open({ storageKey: "chat" }), await open({ storageKey: "chat" })];
  await one.send("First");
  await tellTabs();
  await settled(() => two.chat.reset());
  await tellTabs();
  expect([one.text(), one.chat.isBusy, one.chat.id, savedTexts()]).toEqual(["", false, two.chat.id, []]);
});

test("a page that opens on the save of one that closed during a run leaves that run to the user", async () => {
  const first = await open({ storageKey: "other" });
  await first.send("Hi");
  stored.set("chat", stored.get("other")!);
  const tab = await open({ storageKey: "chat" });
  while (tab.chat.isBusy) await settled();
  expect([tab.text(), tab.chat.status, tab.chat.canRetry, runs.length]).toEqual([
    "Hi;",
    "disconnected",
    true,
    1,
  ]);
});

test("a save that cannot be opened is reported and kept, and so is storage that fails", async () => {
  stored.set("chat", '{"format":"runwire-thread","version":99}');
  const onDiagnostic = vi.fn();
  const tab = await open({ storageKey: "chat", onDiagnostic });
  expect(onDiagnostic.mock.calls).toMatchObject([[{ code: "storage-failed" }]]);
  expect(stored.get("chat:unreadable")).toContain("99");

  localStorage.setItem = () => {
    throw new Error("Quota exceeded");
  };
  await tab.send("Hi");
  await runs[0].end(...wholeRun(...says("m", "Reply")));
  expect(tab.text()).toBe("Hi;Reply;");
  expect(onDiagnostic.mock.lastCall![0].message).toBe("The thread could not be saved. Quota exceeded");
});
