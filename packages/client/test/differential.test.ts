import { EventType, HttpAgent } from "@ag-ui/client";
import { binaryFrame } from "@runwire/core";
import { encodeEvent } from "@runwire/protocol/protobuf";
import { type Scenario, scenarios } from "@runwire/testkit/streams";
import { inReads, sse } from "@runwire/testkit/wire";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import type { ThreadOptions } from "../src/index.js";
import { protobuf } from "../src/protobuf.js";
import { isDeepFrozen, scripted } from "./support.js";

const seed = 20_261;

function framed(events: Scenario["events"]) {
  return Buffer.concat(events.map((event) => binaryFrame(encodeEvent(event))));
}

function cut(body: Uint8Array, sizes: number[]) {
  const reads = [];
  for (let at = 0, turn = 0; at < body.length; at += reads.at(-1)!.length) {
    reads.push(body.subarray(at, at + sizes[turn++ % sizes.length]!));
  }
  return reads;
}

async function ending({ messages, state }: Scenario, response: Response, options: ThreadOptions = {}) {
  const { thread, diagnostics } = scripted([response], { messages, state, ...options });
  const events: unknown[] = [];
  thread.subscribe(thread.getSnapshot);
  await thread.run({ runId: "r1", onEvent: (event) => events.push(event) });
  return { snapshot: thread.getSnapshot(), diagnostics, events };
}

test("the generated streams use every type of event that @ag-ui/client knows", () => {
  const types = fc
    .sample(scenarios(), { seed, numRuns: 100 })
    .flatMap(({ events }) => events.map(({ type }) => type));
  expect(Object.values(EventType).filter((type) => !types.includes(type))).toEqual([]);
});

test("legal streams end with the same messages and state as in @ag-ui/client", async () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  await fc.assert(
    fc.asyncProperty(scenarios(), async (scenario) => {
      const body = sse(scenario.events);
      const reference = new HttpAgent({
        url: "http://127.0.0.1/",
        initialMessages: scenario.messages as any,
        initialState: scenario.state,
        fetch: async () => inReads([body]),
      });
      await reference.runAgent();
      const { snapshot } = await ending(scenario, inReads([body]));
      expect(snapshot.messages).toEqual(reference.messages);
      expect(snapshot.state).toEqual(reference.state);
    }),
    { seed, numRuns: 120 },
  );
});

test("line ends, the encoding, the transport and where reads are cut change nothing", async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(
      scenarios(),
      sizes,
      fc.constantFrom("\n", "\r", "\r\n"),
      async (scenario, sizes, lineEnd) => {
        const body = sse(scenario.events);
        const whole = await ending(scenario, inReads([body]));
        const inPieces = await ending(
          scenario,
          inReads(cut(Buffer.from(`\ufeff${body.replaceAll("\n", lineEnd)}`), sizes)),
        );
        expect(JSON.stringify(inPieces)).toBe(JSON.stringify(whole));

        const binary = inReads(cut(framed(scenario.events), sizes), protobuf.mediaType);
        expect(await ending(scenario, binary, { encoding: protobuf })).toEqual(whole);

        async function* transport() {
          yield* scenario.events;
        }
        expect(await ending(scenario, new Response(), { url: undefined, transport })).toEqual(whole);
      },
    ),
    { seed, numRuns: 60 },
  );
});

test("every snapshot is frozen in depth, and no later event changes it", async () => {
  await fc.assert(
    fc.asyncProperty(scenarios(), fc.integer({ min: 1, max: 5 }), async ({ events, ...start }, every) => {
      const { thread } = scripted([events], start);
      const taken: [unknown, string][] = [];
      let reads = 0;
      thread.subscribe(() => {
        if (reads++ % every === 0) taken.push([thread.getSnapshot(), JSON.stringify(thread.getSnapshot())]);
      });
      await thread.run();
      expect(taken.length).toBeGreaterThan(0);
      for (const [snapshot, json] of taken) {
        expect(isDeepFrozen(snapshot)).toBe(true);
        expect(JSON.stringify(snapshot)).toBe(json);
      }
    }),
    { seed, numRuns: 60 },
  );
});
