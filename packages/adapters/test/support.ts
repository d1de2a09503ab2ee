import { createServer } from "node:http";
import { checkEvents } from "@runwire/checker";
import { Thread } from "@runwire/client";
import { createHandler } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import { onLoopback } from "@runwire/testkit/http";
import { expect, onTestFinished } from "vitest";

export async function listen(listener) {
  const { url, close } = await onLoopback(createServer(listener));
  onTestFinished(close);
  return url;
}

/** Serves an agent on loopback. When the test ends, the checker judges every run that reached its end. */
export async function serve(agent, options = {}) {
  const diagnostics: any[] = [];
  const runs: { input: any; events: any[] }[] = [];
  const handler = createHandler(agent, { ...options, onDiagnostic: (one) => diagnostics.push(one) });

  const url = await listen(
    toNodeListener(async (request) => {
      const input = await request.clone().json();
      const response = await handler(request);
      let text = "";
      const run = { input, events: [] };
      const tap = new TransformStream({
        transform(chunk, controller) {
          text += chunk;
          const isLast = /"type":"RUN_(FINISHED|ERROR)"/.test(chunk);
          // A response may have several runs, and is judged whole.
          if (isLast) run.events = eventsIn(text);
          if (isLast && !runs.includes(run)) runs.push(run);
          controller.enqueue(new TextEncoder().encode(chunk));
        },
      });
      return new Response(response.body?.pipeThrough(new TextDecoderStream()).pipeThrough(tap), response);
    }),
  );
  onTestFinished(async () => {
    for (const { input, events } of runs) expect((await checkEvents(events, { input })).findings).toEqual([]);
  });

  return {
    url,
    runs,
    diagnostics,
    codes: () => diagnostics.map(({ code }) => code),
    thread: (threadOptions = {}) => new Thread({ url, ...threadOptions }),
    /** One run, with whatever a client cares to send. */
    async post(fields) {
      const body = JSON.stringify({ threadId: "t", runId: crypto.randomUUID(), messages: [], ...fields });
      const response = await fetch(url, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body,
      });
      return eventsIn(await response.text());
    },
  };
}

function eventsIn(text: string) {
  return [...text.matchAll(/^data: (.*)$/gm)].map(([, json]) => JSON.parse(json));
}

export const user = (content, id = crypto.randomUUID()) => ({ id, role: "user", content });

export const answer = (interrupt, payload) => ({
  resume: [{ interruptId: interrupt.id, status: "resolved" as const, payload }],
});

/** Each message as its role and its text or calls. */
export const outline = (messages) =>
  messages.map(({ role, content, toolCalls = [] }) =>
    [role, content, ...toolCalls.map((call) => call.function.name + call.function.arguments)].filter(Boolean),
  );

export function deferred() {
  let resolve!: (value?: any) => void;
  const promise = new Promise<any>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}
