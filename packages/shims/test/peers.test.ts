import { inputs, messages } from "@runwire/testkit/events";
import { RunAgentInputSchema as schema39 } from "ag-ui-core-0.0.39";
import { RunAgentInputSchema as schema45 } from "ag-ui-core-0.0.45";
import { RunAgentInputSchema as schema57 } from "ag-ui-core-0.0.57";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
// By path: the client depends on this package, so it cannot be a dependency of it.
import { Thread } from "../../client/src/index.js";

// Most of what old peers refuse is in parts, which few generated messages have.
const withParts = messages().filter(({ content }) => Array.isArray(content) && content.length > 0);
const histories = fc
  .tuple(inputs(), fc.array(fc.oneof(messages(), messages(), withParts), { minLength: 1, maxLength: 6 }))
  .map(([input, messages]) => ({ ...input, messages }));
const SAMPLES = fc.sample(histories, { seed: 39, numRuns: 200 });

/** The request that a real thread sends for this history, as the peer parses it. */
async function request(input: (typeof SAMPLES)[number], peerVersion?: string) {
  const { threadId, runId, parentRunId, messages, state, tools, context, forwardedProps, resume } = input;
  let sent: any;
  const thread = new Thread({
    id: threadId,
    messages,
    state,
    peerVersion,
    middleware: [{ input: (input) => ({ ...input, parentRunId }) }],
    onDiagnostic() {},
    async *transport(input) {
      sent = JSON.parse(JSON.stringify(input));
      yield { type: "RUN_STARTED", threadId, runId };
      yield { type: "RUN_FINISHED", threadId, runId };
    },
  });
  await thread.run({ runId, tools, context, forwardedProps, resume });
  expect(JSON.stringify(thread.messages)).toBe(JSON.stringify(messages));
  return sent;
}

const textOf = ({ content = "" }: any) =>
  Array.isArray(content) ? content.map((part) => part.text ?? "").join("") : content;

describe.each([
  ["0.0.39", schema39, "0.0.40"],
  ["0.0.45", schema45, "0.0.46"],
  ["0.0.57", schema57, "0.0.58"],
])("the published @ag-ui/core %s", (version, schema, above) => {
  test("accepts every request that went through its cutoff, with ids, order and text kept", async () => {
    const outline = (input: any) =>
      input.messages.map((message: any) => [message.id, message.role, textOf(message)]);
    for (const sample of SAMPLES) {
      const [downgraded, current] = [await request(sample, version), await request(sample)];
      expect(schema.safeParse(downgraded).error?.issues, JSON.stringify(downgraded)).toBeUndefined();
      const kept = outline(current).filter(
        ([, role]: string[]) => role !== "reasoning" || version !== "0.0.39",
      );
      expect(outline(downgraded)).toEqual(kept);
    }
  });

  test.each([undefined, above])(
    "rejects some of the same histories with peerVersion %s",
    async (peerVersion) => {
      let rejected = 0;
      for (const sample of SAMPLES)
        if (!schema.safeParse(await request(sample, peerVersion)).success) rejected++;
      expect(rejected).toBeGreaterThan(SAMPLES.length / 10);
    },
  );
});
