// The lane of @assistant-ui/react-ag-ui, whose runtime is a React hook and so needs a page to live in.
import { HttpAgent } from "@ag-ui/client";
import { toAgUiMessages, useAgUiRuntime } from "@assistant-ui/react-ag-ui";
import { Window } from "happy-dom";
import { act, createElement } from "react";
import { createRoot } from "react-dom/client";
import { serveLane } from "./stdio.js";

const window = new Window();
Object.assign(globalThis, { window, document: window.document, IS_REACT_ACT_ENVIRONMENT: true });

async function run({ url, threadId }) {
  const agent = new HttpAgent({ url, threadId });
  let runtime;
  function Chat() {
    runtime = useAgUiRuntime({ agent, onError() {} });
    return null;
  }
  const root = createRoot(document.createElement("div"));
  await act(async () => root.render(createElement(Chat)));
  // A rejected stream shows in what the thread is left with.
  await act(async () => Promise.resolve(runtime.thread.startRun({ parentId: null })).catch(() => {}));
  const messages = toAgUiMessages(runtime.thread.getState().messages);
  await act(async () => root.unmount());
  return { messages };
}

// What it shows is read back with its own `toAgUiMessages`, which is also what it sends in the next request.
await serveLane(
  {
    name: "assistant-ui",
    client: "@assistant-ui/react-ag-ui 0.1.0",
    encoding: "sse",
    observes: ["messages"],
    informational: true,
  },
  run,
);
