// A durable thread holds a whole conversation with a real handler, while requests are lost, responses are cut and the
// page reloads at arbitrary moments. It must end as it would have on a sound connection.
import { setImmediate } from "node:timers/promises";
import { type RunwireError, Thread, type ThreadOptions } from "@runwire/client";
import { type Agent, createHandler, memoryStore } from "@runwire/server";
import fc from "fast-check";
import { expect, test } from "vitest";

const { FUZZ_RUNS, FUZZ_SEED } = process.env;
// A conversation waits through real pauses between reconnects, so there are few of them.
const settings = {
  numRuns: FUZZ_RUNS ? Math.ceil(Number(FUZZ_RUNS) / 200) : 12,
  seed: Number(FUZZ_SEED ?? 1),
};

const QUESTIONS = ["First", "Second"];
const turnOf = (question: string) => [question, "Let me look.", "12:00", "It is due.", "Paid.", "All done."];

/** Each turn has a frontend call and then an approval, and every call is named `call_0`. */
function refunder(paid: string[]): Agent {
  async function* slowly(text: string) {
    for (const word of text.split(/(?= )/)) yield await setImmediate(word);
  }
  return async (run) => {
    const { messages, resume = [] } = run.input;
    const question = messages.findLast(({ role }) => role === "user")!.content as string;
    if (resume.length > 0) {
      paid.push(question);
      await run.toolResult("call_0", "Paid.");
      await run.setState({ ...run.input.state, [question]: "paid" });
      await run.text(slowly("All done."));
      return { type: "success" };
    }
    const isNew = messages.at(-1)!.role === "user";
    await (isNew ? run.text(slowly("Let me look.")) : run.reasoning(slowly("It is due.")));
    await run.toolCall(isNew ? "clock" : "refund", slowly('{ "zone": "UTC" }'), { toolCallId: "call_0" });
    if (isNew) return { type: "success" };
    return {
      type: "interrupt",
      interrupts: [{ id: `for ${question}`, reason: "approval", toolCallId: "call_0" }],
    };
  };
}

function cutAfter(response: Response, bytes: number): Response {
  let room = bytes;
  const cut = new TransformStream<Uint8Array>({
    transform(chunk, controller) {
      controller.enqueue(chunk.subarray(0, room));
      room -= chunk.length;
      if (room <= 0) controller.terminate();
    },
  });
  return new Response(response.body!.pipeThrough(cut), response);
}

const mishaps = fc.record({
  /** For each request in turn: it goes through, it is lost, or its response is cut after so many bytes. */
  network: fc.array(fc.oneof(fc.constantFrom("sound", "lost"), fc.noBias(fc.nat(1200))), {
    maxLength: 12,
    size: "max",
  }),
  /** For each page in turn: after how many changes it is closed, and whether the next begins with `connect`. */
  pages: fc.array(fc.record({ changes: fc.noBias(fc.nat(25)), connects: fc.boolean() }), { maxLength: 5 }),
  reconnects: fc.constantFrom(3, 1),
});

async function converse({ network, pages, reconnects }) {
  const paid: string[] = [];
  const executed: string[] = [];
  const shrunk: string[] = [];
  const handler = createHandler(refunder(paid), { store: memoryStore(), owner: () => "ann" });
  const faults = [...network];
  const questions = (thread: Thread) => thread.messages.filter(({ role }) => role === "user");
  const execute = () => {
    executed.push(questions(thread).at(-1)!.content as string);
    return "12:00";
  };
  const options: ThreadOptions = {
    url: "http://localhost/agent",
    durable: true,
    limits: { reconnects },
    tools: [{ name: "clock", description: "Reads the clock", execute }],
    async fetch(url, init) {
      const fault = faults.shift();
      if (fault === "lost") throw new TypeError("fetch failed");
      const response = await handler(new Request(url, init));
      return typeof fault === "number" && response.ok ? cutAfter(response, fault) : response;
    },
  };
  let thread = new Thread(options);

  /** What the user does next, or undefined once the conversation is over. */
  function goOn(signal: AbortSignal) {
    const { status, interrupts, messages } = thread.getSnapshot();
    const resume = interrupts.map(({ id }) => ({ interruptId: id, status: "resolved" as const }));
    const answers = resume.length > 0 ? { resume } : {};
    if (thread.toJSON().retry) return thread.retry({ signal, ...answers });
    const isOver =
      status === "idle" &&
      (messages.at(-1)?.content ?? "All done.") === "All done." &&
      !messages.at(-1)?.toolCalls;
    if (!isOver) return thread.continue({ signal, ...answers });
    const question = QUESTIONS[questions(thread).length];
    return question && thread.send(question, { signal });
  }

  let connects = false;
  for (const page of [...pages, { changes: Number.POSITIVE_INFINITY }]) {
    const closing = new AbortController();
    let saved: string | undefined;
    let changes = 0;
    let shown = "";
    const leave = thread.subscribe(() => {
      const text = thread.messages
        .flatMap(({ role, content }) => (role === "tool" ? [] : (content ?? [])))
        .join("");
      if (!text.startsWith(shown)) shrunk.push(`${shown} -> ${text}`);
      shown = text;
      if (changes++ !== page.changes) return;
      saved = JSON.stringify(thread);
      closing.abort();
    });
    const allowCuts = (error: RunwireError) =>
      expect(["network", "truncated", "no-events", "aborted"]).toContain(error.code);
    if (connects) await thread.connect({ signal: closing.signal }).catch(allowCuts);
    for (let calls = 0; !saved; calls++) {
      expect(calls, "calls made by one page").toBeLessThan(30);
      const call = goOn(closing.signal);
      if (!call) break;
      await call.catch(allowCuts);
    }
    leave();
    if (!saved) break;
    thread = Thread.restore(JSON.parse(saved), options);
    connects = page.connects;
  }
  return { thread, paid, executed, shrunk };
}

test("a durable conversation ends whole, with nothing done twice, whatever is cut or reloaded", async () => {
  const holds = fc.asyncProperty(mishaps, async (chosen) => {
    const { thread, paid, executed, shrunk } = await converse(chosen);
    // A page that closes while its tool runs leaves an error as the result.
    const said = thread.messages.flatMap(({ content }) =>
      content === "The call was stopped." ? "12:00" : (content ?? []),
    );
    expect(said).toEqual(QUESTIONS.flatMap(turnOf));
    expect(thread.messages.flatMap((message: any) => message.toolCalls ?? [])).toHaveLength(4);
    expect({ paid, state: thread.state, shrunk }).toEqual({
      paid: QUESTIONS,
      state: { First: "paid", Second: "paid" },
      shrunk: [],
    });
    expect(executed).toEqual([...new Set(executed)]);
  });
  await fc.assert(holds, settings);
});
