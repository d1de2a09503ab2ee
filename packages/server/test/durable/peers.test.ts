// Clients that post whole histories, the published one and compat among them, on a stored thread over HTTP.
import { HttpAgent } from "@ag-ui/client";
import { Thread } from "@runwire/client";
import { createHandler, memoryStore } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import { describe, expect, test } from "vitest";
import { HttpAgent as CompatAgent } from "../../../compat/src/index.js";
import { listen } from "../support.js";

const texts = ({ messages }) => messages.map(({ content }) => content);
const resume = [{ interruptId: "pay?", status: "resolved", payload: { approved: true } }];

describe.each([
  ["@ag-ui/client", HttpAgent],
  ["compat", CompatAgent],
])("%s", (_, Agent: any) => {
  async function serve() {
    const warnings: string[] = [];
    let [answers, paid] = [0, 0];
    async function agent(run) {
      for (const { call } of run.answers) await run.toolResult(call.id, `Paid ${++paid}`);
      if (run.input.messages.at(-1).content === "pay") {
        const toolCallId = await run.toolCall("pay", "{}");
        return { type: "interrupt", interrupts: [{ id: "pay?", toolCallId, reason: "approval" }] };
      }
      await run.text(`answer ${++answers}`);
      return { type: "success" };
    }
    const onDiagnostic = ({ level, message }) => level === "warning" && warnings.push(message);
    const handler = createHandler(agent, { store: memoryStore(), owner: () => "ann", onDiagnostic });
    const url = await listen(toNodeListener(handler));
    function open(initialMessages = []) {
      const client = new Agent({ url, threadId: "t", initialMessages });
      const send = (content: string) => {
        client.addMessage({ id: crypto.randomUUID(), role: "user", content });
        return client.runAgent();
      };
      return Object.assign(client, { send });
    }
    return { open, warnings, stored: () => handler.threads.get("ann", "t") };
  }

  test("sends, regenerates and approves", async () => {
    const { open, stored, warnings } = await serve();
    const client = open();
    await client.send("one");
    client.setMessages(client.messages.slice(0, 1));
    await client.runAgent();
    await client.send("pay");
    await client.runAgent({ resume });
    expect(texts(client)).toEqual(["one", "answer 2", "pay", undefined, "Paid 1", "answer 3"]);
    expect([texts(await stored()), warnings]).toEqual([texts(client), []]);
  });

  test("is caught up when it is behind, and is asked what is open before its message goes", async () => {
    const { open, stored } = await serve();
    const [laptop, phone] = [open(), open()];
    await laptop.send("one");
    await phone.send("two");
    expect(texts(phone)).toEqual(["one", "answer 1", "two", "answer 2"]);
    await phone.send("pay");
    await laptop.send("three");
    expect(texts(laptop).slice(-3)).toEqual(["pay", undefined, "three"]);
    await laptop.runAgent({ resume });
    expect(texts(await stored()).slice(-5)).toEqual(["pay", undefined, "Paid 1", "three", "answer 3"]);
    expect(texts(laptop)).toEqual(texts(await stored()));
  });

  test("is told when its answer comes second, sees what the first did, and goes on", async () => {
    const { open } = await serve();
    const first = open();
    await first.send("pay");
    const second = open();
    await second.send("mine");
    await first.runAgent({ resume });
    const errors: string[] = [];
    await second.runAgent({ resume }, { onRunErrorEvent: ({ event }) => void errors.push(event.code) });
    expect([errors, texts(second)]).toEqual([
      ["interrupt-answered"],
      ["pay", undefined, "Paid 1", "answer 1", "mine"],
    ]);
    await second.runAgent();
    expect(texts(second).slice(-2)).toEqual(["mine", "answer 2"]);
  });
});

test("a retry of an answer that came second does not approve a later call with the same ids", async () => {
  const paid: string[] = [];
  async function agent(run) {
    for (const { call } of run.answers) await run.toolResult(call.id, `Paid ${paid.push(call.arguments)}`);
    const last = run.input.messages.at(-1);
    if (last.role !== "user") return { type: "success" };
    const toolCallId = await run.toolCall("pay", last.content, { toolCallId: "call_0" });
    return { type: "interrupt", interrupts: [{ id: "pay?", toolCallId, reason: "approval" }] };
  }
  const url = await listen(
    toNodeListener(createHandler(agent, { store: memoryStore(), owner: () => "ann" })),
  );
  const [stale, other] = [new Thread({ url, id: "t" }), new Thread({ url, id: "t", durable: true })];
  await stale.send('{"sum":1}');
  await other.connect();
  await other.continue({ resume });
  await other.send('{"sum":1000}');

  expect((await stale.continue({ resume })).outcome).toMatchObject({ code: "interrupt-answered" });
  await expect(stale.retry()).rejects.toMatchObject({ code: "unanswered-interrupt" });
  expect(paid).toEqual(['{"sum":1}']);
  // The user has now been shown the later call, and may approve it.
  await stale.continue({ resume });
  expect(paid).toEqual(['{"sum":1}', '{"sum":1000}']);
});
