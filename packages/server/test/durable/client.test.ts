// `Thread` with `durable: true`, over HTTP, against a handler with a store.
import { createServer } from "node:http";
import { type RunwireError, Thread, type ThreadOptions } from "@runwire/client";
import { type Agent, createHandler, memoryStore } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import { onLoopback } from "@runwire/testkit/http";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { deferred } from "../support.js";
import { cutAfter, until } from "./support.js";

const rejection = (promise: Promise<unknown>) =>
  promise.then(
    () => expect.unreachable("It resolved."),
    (error) => error as RunwireError,
  );
const texts = (thread: Thread<any>) => thread.messages.map(({ content }) => content);
const shows = (thread: Thread<any>, text: string) => until(() => expect(texts(thread).at(-1)).toBe(text));
const approve = [{ interruptId: "i1", status: "resolved", payload: { approved: true } }] as const;

async function serve(agent: Agent) {
  const runs = vi.fn(agent);
  const server = createServer(
    toNodeListener(createHandler(runs, { store: memoryStore(), owner: () => "ann" })),
  );
  const { url, close } = await onLoopback(server);
  onTestFinished(close);

  /** One device. `network` lets a test take it offline, or cut its next responses. */
  function device(options: ThreadOptions<any> = {}, saved?: string) {
    const requests: { path: string; body: any }[] = [];
    const warnings: string[] = [];
    const network = { isOffline: false, cuts: [] as number[] };
    const all: ThreadOptions<any> = {
      url: `${url}agent?tenant=1`,
      id: "t",
      durable: true,
      onDiagnostic: ({ level, code }) => level === "warning" && warnings.push(code),
      async fetch(to, init) {
        if (network.isOffline) throw new TypeError("fetch failed");
        requests.push({ path: to.slice(url.length), body: JSON.parse(init.body as string) });
        const cut = network.cuts.shift();
        const response = await fetch(to, init);
        return cut === undefined ? response : cutAfter(response, cut);
      },
      ...options,
    };
    const thread = saved ? Thread.restore<any>(JSON.parse(saved), all) : new Thread<any>(all);
    return { thread, requests, warnings, network };
  }
  return { runs, device, cut: () => server.closeAllConnections() };
}

/** An agent whose first answer stops halfway until the test lets it go on. */
async function servePausing() {
  const pause = deferred();
  onTestFinished(() => pause.resolve(undefined));
  let count = 0;
  async function* words() {
    yield "High tide";
    await pause.promise;
    yield " is at noon.";
  }
  const served = await serve(async (run) => {
    await run.text(++count === 1 ? words() : `Answer ${count}`);
    return { type: "success" };
  });
  return { ...served, goOn: () => pause.resolve(undefined) };
}

/** Fails the test if the text of any message ever shrinks, or a message goes. */
function watchScreen(thread: Thread<any>) {
  const faults: string[] = [];
  let before = thread.messages;
  thread.subscribe(() => {
    const { messages } = thread.getSnapshot();
    if (new Set(messages.map(({ id }) => id)).size < messages.length)
      faults.push("A message is there twice.");
    for (const { id, content = "" } of before) {
      const now = messages.find((message) => message.id === id);
      if (!now || !String(now.content ?? "").startsWith(String(content))) faults.push(`${content} shrank.`);
    }
    before = messages;
  });
  onTestFinished(() => expect(faults).toEqual([]));
}

describe("a cut stream", () => {
  test("is posted again as it was, and the snapshot says so meanwhile", async () => {
    const { device, runs, cut, goOn } = await servePausing();
    const { thread, requests, warnings, network } = device();
    watchScreen(thread);
    const turn = thread.send("When?");
    await shows(thread, "High tide");
    expect(thread.getSnapshot().reconnecting).toBe(false);
    network.isOffline = true;
    cut();
    await until(() => expect(thread.getSnapshot()).toMatchObject({ status: "running", reconnecting: true }));
    network.isOffline = false;
    await until(() => expect(thread.getSnapshot().reconnecting).toBe(false));
    goOn();

    expect((await turn).stop).toBe("done");
    expect(texts(thread)).toEqual(["When?", "High tide is at noon."]);
    expect(requests.at(-1)).toEqual(requests[0]);
    expect([runs.mock.calls.length, warnings]).toEqual([1, []]);
  });

  test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])(
    "at any byte leaves the turn as it would have been (%i)",
    async (step) => {
      const paid = vi.fn();
      const agent: Agent = async (run) => {
        const { messages, resume, state } = run.input;
        await run.setState({ runs: (state as any).runs + 1 });
        if (resume) {
          paid();
          await run.toolResult("pay", "Paid.");
          await run.text(["All ", "done."]);
        } else if (messages.at(-1)?.role === "user") {
          await run.reasoning(["Where ", "is she?"]);
          const parentMessageId = await run.text(["One ", "moment."]);
          await run.toolCall("locate", ['{"exact"', ":true}"], { parentMessageId });
        } else {
          const toolCallId = await run.toolCall("pay", "{}", { toolCallId: "pay" });
          return { type: "interrupt", interrupts: [{ id: "i1", reason: "tool_call", toolCallId }] };
        }
        return { type: "success" };
      };
      const { device, runs } = await serve(agent);
      const execute = vi.fn(() => "Brest");
      const tools = [{ name: "locate", description: "", execute }];
      const { thread, network, warnings } = device({ tools, state: { runs: 0 } });
      watchScreen(thread);
      // The first connection of a run is cut, and then the replay that follows it.
      network.cuts = [step * 170, step * 83, Infinity, step * 45];
      expect((await thread.send("Book it")).stop).toBe("interrupt");
      network.cuts = [step * 70, step * 90];
      expect((await thread.continue({ resume: approve })).stop).toBe("done");

      const whole = ["Book it", "Where is she?", "One moment.", "Brest", undefined, "Paid.", "All done."];
      expect([texts(thread), thread.state, warnings]).toEqual([whole, { runs: 3 }, []]);
      expect([runs, execute, paid].map(({ mock }) => mock.calls.length)).toEqual([3, 1, 1]);
      const other = device().thread;
      await other.connect();
      expect([other.messages, other.state]).toEqual([thread.messages, thread.state]);
    },
  );

  test("is given up at the limit, and retry then follows the same run", async () => {
    const { device, runs, cut, goOn } = await servePausing();
    const { thread, network, requests } = device({ limits: { reconnects: 1 } });
    watchScreen(thread);
    const turn = rejection(thread.send("When?"));
    await shows(thread, "High tide");
    network.isOffline = true;
    cut();
    expect((await turn).code).toBe("network");
    expect(thread.getSnapshot()).toMatchObject({ status: "failed", reconnecting: false });

    network.isOffline = false;
    goOn();
    expect((await thread.retry()).stop).toBe("done");
    expect(texts(thread)).toEqual(["When?", "High tide is at noon."]);
    expect(requests.at(-1)?.path).toBe("agent/connect?tenant=1");
    expect(runs).toHaveBeenCalledOnce();
  });
});

describe("retry", () => {
  test("follows the cut run after a reload", async () => {
    const { device, runs, goOn } = await servePausing();
    const first = device().thread;
    const leaving = new AbortController();
    const turn = rejection(first.send("When?", { signal: leaving.signal }));
    await shows(first, "High tide");
    const { thread } = device({}, JSON.stringify(first));
    leaving.abort();
    await turn;
    watchScreen(thread);
    expect(thread.getSnapshot().status).toBe("disconnected");
    const retried = thread.retry();
    goOn();
    expect((await retried).stop).toBe("done");
    expect(texts(thread)).toEqual(["When?", "High tide is at noon."]);
    expect(runs).toHaveBeenCalledOnce();
  });

  test("executes the call that the run made after its client had left", async () => {
    const { device, runs } = await serve(async (run) => {
      if (run.input.messages.length === 1) await run.toolCall("locate", ["{", "}"]);
      else await run.text("Brest it is.");
      return { type: "success" };
    });
    const execute = vi.fn(() => "Brest");
    const { thread } = device({ tools: [{ name: "locate", description: "", execute }] });
    const leaving = new AbortController();
    const onEvent = ({ type }) => type === "TOOL_CALL_ARGS" && leaving.abort();
    await rejection(thread.send("Where?", { signal: leaving.signal, onEvent }));
    expect(execute).not.toHaveBeenCalled();
    await thread.retry();
    expect(texts(thread)).toEqual(["Where?", undefined, "Brest", "Brest it is."]);
    expect([runs.mock.calls.length, execute.mock.calls.length]).toEqual([2, 1]);
  });

  test("starts a new run if the cut one failed, without the approval that it had used", async () => {
    const { device, runs } = await serve(async (run) => {
      if (run.input.resume) {
        await run.toolResult("pay", "Paid.");
        await run.text("Your rec");
        return { type: "error", message: "The model is down." };
      }
      if (run.input.messages.length > 1) {
        await run.text("Your receipt.");
        return { type: "success" };
      }
      const toolCallId = await run.toolCall("pay", "{}", { toolCallId: "pay" });
      return { type: "interrupt", interrupts: [{ id: "i1", reason: "tool_call", toolCallId }] };
    });
    const { thread, network } = device({ limits: { reconnects: 1 } });
    await thread.send("Pay");
    network.cuts = [0, 0];
    await rejection(thread.continue({ resume: approve }));
    expect(thread.getSnapshot().interrupts).toHaveLength(1);
    await thread.retry();
    expect(texts(thread)).toEqual(["Pay", undefined, "Paid.", "Your receipt."]);
    expect(runs.mock.calls.map(([{ input }]) => input.resume?.length)).toEqual([undefined, 1, undefined]);
  });

  test.each([0, 1])("sends a message that never arrived, after %i earlier turns", async (turns) => {
    const { device, goOn } = await servePausing();
    goOn();
    const first = device({ limits: { reconnects: 1 } });
    if (turns > 0) await first.thread.send("When?");
    first.network.isOffline = true;
    await rejection(first.thread.send("And then?"));
    const held = first.thread.messages;

    const { thread } = device({}, JSON.stringify(first.thread));
    watchScreen(thread);
    await thread.connect();
    expect(thread.messages).toEqual(held);
    await thread.retry();
    expect(texts(thread).slice(-2)).toEqual(["And then?", turns > 0 ? "Answer 2" : "High tide is at noon."]);
  });

  test("puts a message that never arrived after the turns of another device", async () => {
    const { device, goOn } = await servePausing();
    goOn();
    const { thread, network } = device({ limits: { reconnects: 1 } });
    network.isOffline = true;
    await rejection(thread.send("Mine"));
    await device().thread.send("Theirs");
    network.isOffline = false;
    await thread.retry();
    expect(texts(thread)).toEqual(["Theirs", "High tide is at noon.", "Mine", "Answer 2"]);
  });
});

describe("stopping", () => {
  test("stop() stops the agent, and the next run waits until it has", async () => {
    const { device, runs } = await servePausing();
    const { thread, requests, warnings } = device();
    const turn = rejection(thread.send("When?", { runId: "r1" }));
    await shows(thread, "High tide");
    const { signal } = runs.mock.calls[0]![0];
    expect(signal.aborted).toBe(false);
    thread.stop();
    await thread.send("Never mind");
    expect([(await turn).code, signal.aborted, warnings]).toEqual(["aborted", true, []]);
    expect(requests[1]).toEqual({ path: "agent/stop?tenant=1", body: { threadId: "t", runId: "r1" } });
    expect(texts(thread)).toEqual(["When?", "High tide", "Never mind", "Answer 2"]);
  });

  test("after the next turn, another device can still tell which answers were stopped or failed", async () => {
    const { device } = await serve(async (run) => {
      const asked = run.input.messages.at(-1)?.content;
      if (asked === "Stop") {
        await run.emit({ type: "TEXT_MESSAGE_CHUNK", messageId: "open", delta: "High" });
        await new Promise((resolve) => run.signal.addEventListener("abort", resolve));
      }
      if (asked !== "Stop" && asked !== "Whole answer") await run.text(`${asked} answer`);
      return asked === "Fail" || asked === "Whole answer"
        ? { type: "error", message: "Down" }
        : { type: "success" };
    });
    const { thread } = device();
    const stopped = rejection(thread.send("Stop"));
    await shows(thread, "High");
    thread.stop();
    await stopped;
    await thread.send("Fail");
    await thread.send("Whole");
    // This run fails before it has written anything, so the answer before it is not to blame.
    await thread.continue();
    await thread.send("Last");

    const other = device().thread;
    await other.connect();
    const answers = other.messages.filter(({ role }) => role === "assistant");
    const marks = answers.map(({ metadata }) => metadata?.["runwire.cut"]);
    expect(marks).toEqual(["stopped", "failed", undefined, undefined]);
  });

  test("stop() in an approved run closes the interrupt, whose answer the server has used up", async () => {
    const { device, runs } = await serve(async (run) => {
      if (run.input.resume) await new Promise((resolve) => run.signal.addEventListener("abort", resolve));
      if (run.input.messages.length > 1) return { type: "success" };
      const toolCallId = await run.toolCall("refund", "{}");
      return { type: "interrupt", interrupts: [{ id: "i1", reason: "approval", toolCallId }] };
    });
    const { thread } = device();
    await thread.send("Refund");
    const turn = rejection(thread.continue({ resume: approve }));
    await until(() => expect(runs).toHaveBeenCalledTimes(2));
    expect(thread.getSnapshot().interrupts).toHaveLength(1);
    thread.stop();
    expect((await thread.send("Never mind")).stop).toBe("done");
    expect((await turn).code).toBe("aborted");
    expect(texts(thread)).toEqual([
      "Refund",
      undefined,
      expect.stringContaining("may have taken effect"),
      "Never mind",
    ]);
  });

  test("after stop() in an approved run that never reached the server, the question comes back", async () => {
    const { device, runs } = await serve(async (run) => {
      if (run.input.messages.length > 1) return { type: "success" };
      const toolCallId = await run.toolCall("refund", "{}");
      return { type: "interrupt", interrupts: [{ id: "i1", reason: "approval", toolCallId }] };
    });
    const { thread, network } = device();
    await thread.send("Refund");
    network.isOffline = true;
    const turn = rejection(thread.continue({ resume: approve }));
    await until(() => expect(thread.getSnapshot().reconnecting).toBe(true));
    thread.stop();
    await turn;
    expect(thread.getSnapshot().interrupts).toEqual([]);
    network.isOffline = false;
    expect((await thread.retry()).stop).toBe("interrupt");
    expect([texts(thread), runs.mock.calls.length]).toEqual([["Refund", undefined], 1]);
    await thread.continue({ resume: approve });
    expect(runs.mock.calls[1]![0].answers).toMatchObject([{ call: { name: "refund" } }]);
  });

  test("an aborted signal only leaves the run", async () => {
    const { device, goOn } = await servePausing();
    const { thread, requests } = device();
    const leaving = new AbortController();
    const turn = rejection(thread.send("When?", { signal: leaving.signal }));
    await shows(thread, "High tide");
    leaving.abort();
    await turn;
    goOn();
    await thread.connect();
    expect(texts(thread)).toEqual(["When?", "High tide is at noon."]);
    expect(requests.map(({ path }) => path)).toEqual(["agent?tenant=1", "agent/connect?tenant=1"]);
  });

  test("a stop that cannot reach the server warns, and holds nothing up", async () => {
    const { device, goOn } = await servePausing();
    const { thread, network, warnings } = device();
    const turn = rejection(thread.send("When?"));
    await shows(thread, "High tide");
    network.isOffline = true;
    thread.stop();
    await turn;
    await until(() => expect(warnings).toEqual(["stop-failed"]));
    network.isOffline = false;
    goOn();
    expect((await thread.retry()).stop).toBe("done");
  });
});

describe("after a 409", () => {
  test("the thread catches up, rejects, and gives the message back", async () => {
    const { device, runs, goOn } = await servePausing();
    const other = device().thread;
    const theirs = other.send("When?");
    await shows(other, "High tide");
    const { thread } = device();
    const mine = rejection(thread.send("Mine"));
    await shows(thread, "High tide");
    goOn();
    await theirs;
    expect(await mine).toMatchObject({ status: 409, unsent: { role: "user", content: "Mine" } });
    expect(thread.messages).toEqual(other.messages);
    expect(runs).toHaveBeenCalledOnce();
    expect((await thread.send("Mine")).stop).toBe("done");
  });

  test.each(["continue", "run"])("the tab whose %s lost an approval shows its result", async (method) => {
    const { device, runs } = await serve(async (run) => {
      if (run.input.resume) {
        await run.toolResult("pay", "Paid.");
        return { type: "success" };
      }
      const toolCallId = await run.toolCall("pay", "{}", { toolCallId: "pay" });
      return { type: "interrupt", interrupts: [{ id: "i1", reason: "tool_call", toolCallId }] };
    });
    const first = device().thread;
    await first.send("Pay");
    const { thread } = device({}, JSON.stringify(first));
    await first.continue({ resume: approve });
    expect(await rejection(thread[method]({ resume: approve }))).toMatchObject({ status: 409 });
    expect(thread.getSnapshot()).toMatchObject({ interrupts: [], messages: first.messages });
    expect(runs).toHaveBeenCalledTimes(2);
  });
});

test("a replay keeps a result that no run has yet taken to the server", async () => {
  const { device } = await serve(async (run) => {
    await run.toolCall("show", "{}");
    return { type: "success" };
  });
  const tools = [{ name: "show", description: "", endsTurn: true, execute: () => "Shown." }];
  const first = device({ tools }).thread;
  await first.send("Where?");
  const { thread } = device({ tools }, JSON.stringify(first));
  await thread.connect();
  expect(texts(thread)).toEqual(["Where?", undefined, "Shown."]);
  expect(thread.getSnapshot().pendingToolCallIds).toEqual([]);
});

test("durable needs a url", () => {
  expect(() => new Thread({ durable: true, async *transport() {} })).toThrow("durable needs a url");
});
