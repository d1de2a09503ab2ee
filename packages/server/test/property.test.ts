import { HttpAgent, PROTOCOL_VERSION as PUBLISHED_VERSION } from "@ag-ui/client";
import { checkRecording } from "@runwire/checker";
import { Thread } from "@runwire/client";
import { protobuf } from "@runwire/client/protobuf";
import { PROTOCOL_VERSION } from "@runwire/core";
import { createHandler, WriterError } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { calls, ending, history, tools } from "./scripts.js";
import { BINARY, deferred, listen, SSE, success } from "./support.js";

let complaints;
beforeEach(() => {
  complaints = [];
  for (const level of ["warn", "error"] as const)
    vi.spyOn(console, level).mockImplementation((...args) => complaints.push(args));
});
afterEach(() => vi.restoreAllMocks());

/** Runs both clients against one server. The reference always asks for SSE, and reads what it is given. */
async function consume(url, send, accept, state) {
  const thread = new Thread({
    url,
    fetch: send,
    messages: history,
    state,
    encoding: accept === BINARY ? protobuf : undefined,
  });
  const { outcome } = await thread.run({ tools });

  let recording;
  const reference = new HttpAgent({
    url,
    initialMessages: history,
    initialState: state,
    async fetch(to, init: any) {
      const response = await send(to, { ...init, headers: { ...init.headers, Accept: accept } });
      expect(response.headers.get("content-type")).toBe(accept);
      recording = { input: JSON.parse(init.body), bytes: response.clone().arrayBuffer() };
      return response;
    },
  });
  await reference.runAgent({ tools });
  // Once our version is past the published client's, it says so of every run.
  expect(complaints.filter((said) => !String(said).includes("The producer speaks protocol"))).toEqual([]);

  const { findings } = await checkRecording(new Uint8Array(await recording.bytes), recording);
  return { thread, outcome, reference, findings };
}

const inProcess = (agent) => {
  // Once our version is past the published client's, the agent can write fields that it would warn about.
  const peerVersion = PUBLISHED_VERSION === (PROTOCOL_VERSION as string) ? undefined : PUBLISHED_VERSION;
  const handler = createHandler(agent, { peerVersion, onDiagnostic() {} });
  return (url, init) => handler(new Request(url, init));
};

describe.each([SSE, BINARY])("%s", (accept) => {
  test("each call throws, or leaves a stream that both clients and the checker accept", async () => {
    const seen = { sent: 0, refused: 0, outcomes: new Set() };
    const property = fc.asyncProperty(calls, ending, async (script, returned) => {
      const agent = async (run) => {
        for (const [key, ...args] of script) {
          let written;
          try {
            written = run[key](...args);
            seen.sent++;
          } catch (error) {
            if (!(error instanceof WriterError)) complaints.push(error);
            seen.refused++;
          }
          await written?.catch((error) => complaints.push(error));
        }
        return returned;
      };
      complaints.length = 0;
      const { thread, outcome, reference, findings } = await consume(
        "http://localhost/",
        inProcess(agent),
        accept,
        {},
      );
      seen.outcomes.add(outcome.type);
      expect(reference.messages).toEqual(thread.messages);
      expect(reference.state).toEqual(thread.state);
      // Vendor prefixes are advice on names that only the agent can choose.
      expect(findings.filter(({ rule }) => rule !== "PASS-3" && rule !== "META-4")).toEqual([]);
    });
    await fc.assert(property, { seed: 6, numRuns: 120 });
    expect(Math.min(seen.sent, seen.refused)).toBeGreaterThan(500);
    expect(seen.outcomes.size).toBe(4);
  });

  test("after any series of setState, both clients hold the last", async () => {
    const key = fc.constantFrom("a", "0", "a/b", "~", "", "constructor", "prototype", "toJSON", "length");
    const { state } = fc.letrec((tie) => ({
      state: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(0, "", null, false),
        fc.array(tie("state"), { maxLength: 3 }),
        fc.dictionary(key, tie("state"), { maxKeys: 3, noNullPrototype: true }),
      ),
    }));
    const property = fc.asyncProperty(fc.array(state, { minLength: 2, maxLength: 6 }), async (states) => {
      const agent = async (run) => {
        for (const next of states) await run.setState({ next });
        return success;
      };
      const { thread, reference, findings } = await consume(
        "http://localhost/",
        inProcess(agent),
        accept,
        {},
      );
      const last = JSON.parse(JSON.stringify({ next: states.at(-1) }));
      expect([thread.state, reference.state, findings]).toEqual([last, last, []]);
    });
    await fc.assert(property, { seed: 6, numRuns: 40 });
  });

  test("over HTTP, with heartbeats and a pair cut in two, neither client warns", async () => {
    let beaten;
    const handler = createHandler(
      async (run) => {
        beaten = deferred();
        async function* slowly() {
          yield "Hi \ud83d";
          await beaten.promise;
          yield "\udc4b";
        }
        await run.text(slowly());
        await run.setState({ n: 2 });
        return success;
      },
      { heartbeat: 1 },
    );
    const listener = toNodeListener(async (request) => {
      const response = await handler(request);
      const watch = new TransformStream({
        transform(frame, queue) {
          if (Buffer.from(frame).includes("heartbeat")) beaten.resolve();
          queue.enqueue(frame);
        },
      });
      return new Response(response.body!.pipeThrough(watch), response);
    });

    const { thread, reference, findings } = await consume(await listen(listener), fetch, accept, { n: 1 });
    for (const client of [thread, reference])
      expect([client.messages[1]?.content, client.state]).toEqual(["Hi 👋", { n: 2 }]);
    expect(findings).toEqual([]);
  });
});
