// Real React on a simulated page. The chat's browser tests have real tabs and locks.
import { calls, RUN_FINISHED, RUN_STARTED, sse } from "@runwire/testkit/wire";
import { Window } from "happy-dom";
import { act, memo, StrictMode, useEffect, useRef } from "react";
import { createRoot } from "react-dom/client";
import { beforeEach, onTestFinished, vi } from "vitest";
import { useThread } from "../../src/react/index.js";

export let window: any;
export let stored: Map<string, string>;
/** Each run that was requested. It stays open until the test ends it. */
export let runs: {
  input: any;
  headers: any;
  push(...events): void;
  write(...events): Promise<void>;
  end(...events): Promise<void>;
}[];
export let rendered: string[];
/** Each test has its own, so that none finds a thread that another has left. */
export let url: string;
let testCount = 0;

export const settled = (work = () => {}) =>
  act(async () => {
    work();
    await new Promise((resolve) => setTimeout(resolve));
  });
/** Waits for something that takes real requests or timers. */
export async function until(isSo: () => unknown) {
  while (!isSo()) await settled();
}
export const tellTabs = () => settled(() => window.dispatchEvent(new window.Event("storage")));
export const savedTexts = () => JSON.parse(stored.get("chat")!).messages.map(({ content }) => content);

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
    push: (...events) => push(events),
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
  vi.unstubAllGlobals();
  window = new Window();
  stored = new Map();
  runs = [];
  url = `http://127.0.0.1/${++testCount}/agent`;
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

export function Page({ tab = {} as any, children = undefined as any, ...options }) {
  const chat = useThread({ url, fetch, ...options });
  tab.chat = chat;
  tab.seen?.push(chat);
  return (
    <div>
      {chat.messages.map((message) => (
        <Message key={message.id} message={message} calls={chat.toolCalls.get(message)} />
      ))}
      {children?.(chat)}
    </div>
  );
}

export function Greeter({ send }) {
  const hasSent = useRef(false);
  useEffect(() => {
    if (!hasSent.current) send("Hello");
    hasSent.current = true;
  }, [send]);
  return null;
}

export async function open(options = {}) {
  const element = document.createElement("div");
  const root = createRoot(element);
  const tab: any = {
    /** Every result of the hook that was rendered. */
    seen: [],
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
    await settled(() => {
      tab.chat.stop();
    });
    await tab.close();
  });
  await tab.render(options);
  return tab;
}

export const asks = (...ids) => [
  RUN_STARTED,
  ...ids.flatMap((id) => calls(id, "pay")),
  {
    ...RUN_FINISHED,
    outcome: { type: "interrupt", interrupts: ids.map((id) => ({ id, toolCallId: id, reason: "approval" })) },
  },
];
