// A thread among the published packages that applications use it with.

import { calls, says, wholeRun } from "@runwire/testkit/wire";
import { chat, chatParamsFromRequestBody, toolDefinition, toServerSentEventsResponse } from "@tanstack/ai";
import { fakeText } from "@tanstack/ai/testing";
import { toJsonSchema } from "@valibot/to-json-schema";
import { isReactive, reactive, ref } from "@vue/reactivity";
import * as valibot from "valibot";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { z as zod3 } from "zod/v3";
import { zodToJsonSchema } from "zod-to-json-schema";
import { contents, rejection, scripted } from "./support.js";

function tanStackAgent() {
  const refund = vi.fn(() => ({ refunded: true }));
  const inputSchema = z.object({ order: z.number() });
  const tool = toolDefinition({
    name: "refund",
    description: "Refunds an order",
    inputSchema,
    needsApproval: true,
  });
  const adapter = fakeText();
  adapter.setResponses([
    { toolCalls: [{ name: "refund", input: { order: 7 } }] },
    { text: "Refunded." },
    { text: "Welcome." },
  ]);
  async function answer(input: unknown) {
    const { messages, threadId, runId, parentRunId, resume } = await chatParamsFromRequestBody(input);
    const tools = [tool.server(refund)];
    return toServerSentEventsResponse(
      chat({ adapter, tools, messages, threadId, runId, parentRunId, resume } as any),
    );
  }
  return { answer, refund };
}

const approve = (thread) => ({
  resume: thread
    .getSnapshot()
    .interrupts.map(({ id }) => ({ interruptId: id, status: "resolved", payload: { approved: true } })),
});

test.each([false, true])(
  "lenient completes an approval with TanStack AI (reloaded: %s)",
  async (isReloaded) => {
    const { answer, refund } = tanStackAgent();
    let { thread } = scripted([answer], { lenient: true });
    expect((await thread.send("Refund order 7")).stop).toBe("interrupt");
    expect(refund).not.toHaveBeenCalled();
    if (isReloaded) ({ thread } = scripted([answer], { lenient: true }, JSON.stringify(thread)));

    expect((await thread.continue(approve(thread))).stop).toBe("done");
    await thread.send("Thanks");
    expect(contents(thread).filter(Boolean)).toEqual([
      "Refund order 7",
      '{"refunded":true}',
      "Refunded.",
      "Thanks",
      "Welcome.",
    ]);
    expect(refund).toHaveBeenCalledOnce();
  },
);

test("without lenient, TanStack AI's resume is rejected with the option's name", async () => {
  const { thread } = scripted([tanStackAgent().answer]);
  const { runId } = await thread.send("Refund order 7");
  const error = await rejection(thread.continue({ ...approve(thread), parentRunId: runId }));
  expect(error).toMatchObject({
    code: "out-of-phase",
    eventIndex: 0,
    message: expect.stringContaining("lenient: true"),
  });
});

test("a thread works from a Vue ref, and takes reactive values", async () => {
  const { thread, inputs } = scripted([wholeRun(...says("m1", "Noon."))]);
  const page = ref({ thread });
  expect(isReactive(page.value)).toBe(true);
  const cart = reactive({ items: [1] });
  page.value.thread.setState(cart);
  await page.value.thread.send("When?");
  cart.items.push(2);
  expect(contents(page.value.thread as any)).toEqual(["When?", "Noon."]);
  expect([inputs[0].state, thread.state]).toEqual([{ items: [1] }, { items: [1] }]);
});

test.each([
  ["zodToJsonSchema(schema)", zod3.object({ port: zod3.string() }), zodToJsonSchema],
  ["toJsonSchema(schema)", valibot.object({ port: valibot.string() }), toJsonSchema],
])("the advice %s works for the schema that draws it", async (advice, parameters, convert: any) => {
  const tool = { name: "tide", description: "", parameters, execute: ({ port }: any) => port };
  expect(() => scripted([], { tools: [tool] })).toThrow(advice);

  const asks = wholeRun(...calls("c1", "tide", '{"port":"Brest"}'), ...calls("c2", "tide", '{"port":1}'));
  const { thread, inputs } = scripted([asks, wholeRun()], {
    tools: [{ ...tool, jsonSchema: convert(parameters) }],
  });
  await thread.send("When?");
  expect(inputs[0].tools[0].parameters).toMatchObject({ properties: { port: { type: "string" } } });
  expect(contents(thread).filter(Boolean)).toEqual([
    "When?",
    "Brest",
    expect.stringContaining("Invalid arguments: port"),
  ]);
});
