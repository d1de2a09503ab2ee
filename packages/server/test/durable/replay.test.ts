// Replays of random runs, joined at a random moment, as both clients and the checker read them.
import { HttpAgent } from "@ag-ui/client";
import { checkRecording } from "@runwire/checker";
import { Thread } from "@runwire/client";
import { protobuf } from "@runwire/client/protobuf";
import { PROTOCOL_VERSION } from "@runwire/core";
import { createHandler, memoryStore, WriterError } from "@runwire/server";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { calls, ending, history, tools } from "../scripts.js";
import { BINARY, deferred, SSE } from "../support.js";

const url = "http://localhost/agent";
/** It is large enough to make a checkpoint fall due, so whoever joins reads one that has open items. */
const MARK = { type: "CUSTOM", name: "test.mark", value: "x".repeat(64 * 1024) } as const;

/**
 * A replay's snapshot tells a client who owns each message, which a live run may not. So a subagent that signs
 * the root agent's message gets past the first device, and not past one that has joined.
 */
const scripts = calls.map((script) =>
  script.filter(([, event]) => event?.type !== "REASONING_ENCRYPTED_VALUE" || !event.subagentRunId),
);

/** A message whose text has been opened and has no delta yet may have an empty content or none. */
const contentOf = ({ messages, state }) => ({
  messages: messages.map((each) => ({ content: "", ...each })),
  state,
});

/** An agent that makes the calls of `before`, writes the mark, waits for `goOn`, and makes those of `after`. */
function pausing(before, after, returned, goOn) {
  async function perform(run, script) {
    for (const [key, ...args] of script) {
      try {
        await run[key](...args);
      } catch (error) {
        if (!(error instanceof WriterError)) throw error;
      }
    }
  }
  return async (run) => {
    await perform(run, before);
    await run.emit(MARK);
    await goOn;
    await perform(run, after);
    return returned;
  };
}

/** Connects with both clients. Resolves once they are following, to a function that reads on to the end. */
async function join(handler, accept, held) {
  const [ours, theirs] = [deferred(), deferred()];
  const through = (answered) => async (to, init) => {
    const response = await handler(
      new Request(to, { ...init, headers: { ...Object.fromEntries(new Headers(init.headers)), accept } }),
    );
    answered.resolve({ input: JSON.parse(init.body), bytes: response.clone().arrayBuffer() });
    return response;
  };
  const thread = new Thread({ url, id: "t", ...held, encoding: protobuf, fetch: through(ours) });
  const reference = new HttpAgent({ url: `${url}/connect`, threadId: "t", fetch: through(theirs) });
  const ended = Promise.allSettled([thread.connect({ url: `${url}/connect` }), reference.runAgent()]);
  const [{ input, bytes }] = await Promise.all([theirs.promise, ours.promise]);
  return async () => {
    const failures = (await ended).flatMap((end) => (end.status === "rejected" ? String(end.reason) : []));
    const { findings } = await checkRecording(new Uint8Array(await bytes), { input });
    return { thread, reference, findings, failures };
  };
}

test.each([SSE, BINARY])(
  "in %s, whoever joins ends as the first device does, with no warning",
  async (accept) => {
    const complaints: unknown[] = [];
    for (const level of ["warn", "error"] as const) {
      vi.spyOn(console, level).mockImplementation((...args) => complaints.push(args.join(" ")));
    }
    onTestFinished(() => void vi.restoreAllMocks());
    let restated = 0;

    const property = fc.asyncProperty(scripts, scripts, ending, async (before, after, returned) => {
      complaints.length = 0;
      const [paused, goOn] = [deferred(), deferred()];
      // The scripts use whatever the proto has, which may be newer than the reference.
      const peerVersion = (_, { protocolVersion }) =>
        protocolVersion === PROTOCOL_VERSION ? undefined : protocolVersion;
      const options = { store: memoryStore(), owner: () => "me", peerVersion, onDiagnostic() {} };
      const handler = createHandler(pausing(before, after, returned, goOn.promise), options);
      const first = new Thread({
        url,
        id: "t",
        messages: history,
        fetch: (to, init) => handler(new Request(to, init)),
      });
      const ran = first.run({ tools, onEvent: (event: any) => event.name === MARK.name && paused.resolve() });
      await Promise.race([paused.promise, ran]);

      // One device is new, and one has all that came before the cut.
      const joined = [
        await join(handler, accept, {}),
        await join(handler, accept, { messages: first.messages, state: first.state }),
      ];
      goOn.resolve();
      await ran;
      joined.push(await join(handler, accept, {}));

      const ends = await Promise.all(joined.map((finish) => finish()));
      // The reference merges two calls of one id, in a live run too.
      const callIds = first.messages.flatMap(({ toolCalls = [] }: any) => toolCalls.map(({ id }) => id));
      fc.pre(new Set(callIds).size === callIds.length);
      // An agent whose own snapshot erases a call that it then lists as pending has no true replay.
      fc.pre(first.getSnapshot().pendingToolCallIds.every((id) => callIds.includes(id)));

      for (const { thread, reference, findings, failures } of ends) {
        expect(failures.join("\n")).toBe("");
        for (const [name, client] of Object.entries({ thread, reference })) {
          expect(contentOf(client), name).toEqual(contentOf(first));
        }
        // Vendor prefixes are advice on names that only the agent can choose.
        expect(findings.filter(({ rule }) => rule !== "PASS-3" && rule !== "META-4")).toEqual([]);
        restated += thread.messages.length;
      }
      // The reference says so when our protocol is newer than its own.
      expect(complaints.filter((said) => !String(said).includes("The producer speaks protocol"))).toEqual([]);
    });
    await fc.assert(property, {
      seed: 16,
      numRuns: 30,
    });
    expect(restated).toBeGreaterThan(200);
  },
);
