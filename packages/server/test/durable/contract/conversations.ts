// Whole conversations of the durable client, with mishaps, beside the same ones with no store and none.
import { setTimeout as sleep } from "node:timers/promises";
import { Thread } from "@runwire/client";
import { createHandler } from "@runwire/server";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cutAfter, until } from "../support.js";

/** What the user asks for: the agent's steps, in order. `flaky` is a payment whose first attempt fails. */
const request = fc.array(fc.constantFrom("say", "think", "look", "locate", "pay", "flaky", "count", "plan"), {
  minLength: 1,
  maxLength: 4,
});

/** What befalls a response after so many bytes. */
const mishap = fc.record({ bytes: fc.integer({ min: 0, max: 1500 }), isReload: fc.boolean() });

const plans = fc.record({
  requests: fc.array(request, { minLength: 1, maxLength: 3 }),
  mishaps: fc.array(fc.option(mishap, { freq: 4 }), { minLength: 12, maxLength: 12 }),
});

/** Like some providers, it names every call `call_0`. Its state says how far it has got with the request. */
function createAgent(done: string[]) {
  const attempted = new Set();
  async function* slowly(text: string) {
    for (const piece of text.split(/(?= )/)) yield sleep(2, piece);
  }

  return async (run) => {
    const { messages, state, resume } = run.input;
    const { content } = messages.findLast(({ role }) => role === "user");
    const [turn, ...steps] = content.split(" ");
    const call = (name) => run.toolCall(name, slowly(`{ "turn": ${turn} }`), { toolCallId: "call_0" });
    let index = state.turn === turn ? state.index : 0;
    const advance = () => run.setState({ turn, index: ++index });

    if (resume) {
      const key = `${turn}.${index}`;
      if (steps[index - 1] === "flaky" && attempted.size < attempted.add(key).size)
        return { type: "error", message: "The bank is closed." };
      done.push(`pay ${key}`);
      await run.toolResult("call_0", "Paid.");
    }
    while (index < steps.length) {
      const step = steps[index];
      await advance();
      done.push(`${step} at ${turn}.${index}`);
      if (step === "say") await run.text(slowly("High tide 🌊 is at noon."));
      if (step === "think") await run.reasoning(slowly("The moon is full."));
      if (step === "look") await run.toolResult(await call("look"), "Found.");
      if (step === "plan") {
        const messageId = `plan-${turn}.${index}`;
        await run.emit({ type: "ACTIVITY_SNAPSHOT", messageId, activityType: "plan", content: { index } });
      }
      if (step === "locate") return call("locate").then(() => ({ type: "success" }));
      if (step === "pay" || step === "flaky") {
        const id = await call("pay");
        return { type: "interrupt", interrupts: [{ id, toolCallId: id, reason: "approval" }] };
      }
    }
    return { type: "success" };
  };
}

/** Message ids are random. */
const contentOf = ({ messages, state }) => ({ messages: messages.map(({ id, ...rest }) => rest), state });

/** Without `stores` the handler is stateless. With them, requests go to each instance in turn. */
async function converse({ requests, mishaps }, threadId: string, stores?) {
  const done: string[] = [];
  const finished: any[] = [];
  const warnings: string[] = [];
  const onDiagnostic = ({ level, message }) => level === "warning" && warnings.push(message);
  const agent = createAgent(done);
  const handlers = (stores ?? [undefined]).map((store) =>
    createHandler(agent, { store, owner: () => "ann", onFinish: (run) => finished.push(run), onDiagnostic }),
  );
  const execute = () => String(done.push("locate"));
  let count = 0;
  let page = new AbortController();
  let saved = "";
  const options = {
    url: "http://localhost/agent",
    id: threadId,
    durable: stores !== undefined,
    tools: [{ name: "locate", description: "", execute }],
    onDiagnostic,
    async fetch(url, init) {
      const { bytes = Infinity, isReload = false } = (stores && mishaps[count]) ?? {};
      const response = await handlers[count++ % handlers.length](new Request(url, init));
      return cutAfter(response, bytes, () => {
        if (!isReload) return;
        saved = JSON.stringify(thread);
        page.abort();
      });
    },
  };
  let thread = new Thread(options);

  /** Does what a user would until the turn is over: approves, retries, and goes on after a reload. */
  async function finish(act) {
    const result = await act({ signal: page.signal }).catch((error) => {
      if (!page.signal.aborted) throw error;
    });
    if (page.signal.aborted) {
      page = new AbortController();
      thread = Thread.restore(JSON.parse(saved), options);
    } else if (result.stop === "done") return;
    const resume = thread.getSnapshot().interrupts.map(({ id }) => ({ interruptId: id, status: "resolved" }));
    const method = result?.stop === "interrupt" ? "continue" : "retry";
    await finish((given) => thread[method]({ ...given, ...(resume.length > 0 && { resume }) }));
  }
  for (const [turn, steps] of requests.entries())
    await finish((given) => thread.send([turn, ...steps].join(" "), given));

  const second = new Thread({ ...options, fetch: (url, init) => handlers[0](new Request(url, init)) });
  if (stores) await second.connect();
  return { thread, second, done, finished, warnings };
}

export function testConversations(open) {
  test("cuts and reloads change nothing in a conversation, and a second device ends the same", async () => {
    const stores = await open();
    const samples = fc.sample(fc.noBias(plans), { seed: 16, numRuns: 25 });
    const checks = samples.map(async (plan, index) => {
      const label = JSON.stringify(plan);
      const calm = await converse(plan, "calm");
      const { thread, second, done, finished, warnings } = await converse(plan, `t${index}`, stores);
      expect({ done, warnings }, label).toEqual({ done: calm.done, warnings: [] });
      expect(contentOf(thread), label).toEqual(contentOf(calm.thread));
      expect([second.messages, second.state], label).toEqual([thread.messages, thread.state]);
      await until(() => expect(finished, label).toHaveLength(calm.finished.length));
      expect(finished.at(-1), label).toMatchObject({ messages: thread.messages, state: thread.state });
    });
    await Promise.all(checks);
  });
}
