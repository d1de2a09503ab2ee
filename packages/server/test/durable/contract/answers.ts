import { expect, test } from "vitest";
import { eventsIn } from "../../support.js";
import { deploy, question, until, verdictOf } from "../support.js";

const approval = { interruptId: "pay?", status: "resolved", payload: { approved: true } };
const failure = { type: "error", message: "The bank is closed." };

/** Has the agent ask whether it may pay, and gives the fields of a request that says yes. */
async function ask({ start, finished }, runId = "ask", before = {}) {
  const count = finished.length;
  const run = await start(runId, before);
  const toolCallId = await run.toolCall("pay", "{}", { toolCallId: `${runId}-call` });
  await run.end({ type: "interrupt", interrupts: [{ id: "pay?", reason: "approval", toolCallId }] });
  await until(() => expect(finished).toHaveLength(count + 1));
  return { messages: finished.at(-1).messages, resume: [approval] };
}

export function testAnswers(open) {
  test("a second device is asked the open question", async () => {
    const site = deploy(await open());
    await ask(site);
    const { outcome } = (await eventsIn(await site.b.connect())).at(-1);
    expect(outcome).toMatchObject({ type: "interrupt", interrupts: [{ id: "pay?" }] });
  });

  test("of racing answers one is taken, and is held while its run lives", async () => {
    const site = deploy(await open());
    const yes = await ask(site);
    const sides = [site.a, site.b, site.a, site.b];
    const responses = await Promise.all(sides.map((side, index) => side.run(`r${index}`, yes)));
    const verdicts = await Promise.all(responses.map(verdictOf));
    expect(verdicts.sort()).toEqual(["200", ...Array(3).fill("409 interrupt-answered")]);
    expect(site.runs.map(({ input }) => input.resume)).toEqual([undefined, [approval]]);
  });

  test.each([
    ["finishes", (run) => run.end(), "409 interrupt-answered"],
    ["is stopped", (_, site) => site.b.stop(), "409 interrupt-answered"],
    ["fails", (run) => run.end(failure), "200"],
    [
      "fails after the call's result",
      (run) => run.toolResult("ask-call", "Paid.").then(() => run.end(failure)),
      "409 interrupt-answered",
    ],
  ])("an answer is sent again after its run %s", async (_, finish, verdict) => {
    const site = deploy(await open());
    const yes = await ask(site);
    await finish(await site.start("r1", yes), site);
    expect(await verdictOf(await site.b.run("r2", yes))).toBe(verdict);
    expect(site.runs[2]?.input.resume).toEqual(verdict === "200" ? [approval] : undefined);
  });

  test("an answer stays used up through later runs, and its question is not asked again", async () => {
    const site = deploy(await open());
    const yes = await ask(site);
    await (await site.start("r1", yes)).end();
    await (await site.start("r2")).end();
    expect(await verdictOf(await site.b.run("r3", yes))).toBe("409 interrupt-answered");
    expect((await eventsIn(await site.b.run("ask"))).at(-1).outcome).toEqual({ type: "success" });
  });

  test("a run with no resume abandons the open interrupts", async () => {
    const site = deploy(await open());
    const yes = await ask(site);
    await (await site.start("r1")).end(failure);
    expect(await verdictOf(await site.b.run("r2", yes))).toBe("409 interrupt-answered");
  });

  test("an entry for an interrupt that was never raised is skipped, with a warning", async () => {
    const site = deploy(await open());
    const yes = await ask(site);
    const invented = { ...approval, interruptId: "invented" };
    const run = await site.start("r1", { ...yes, resume: [invented, approval] });
    expect(run.input.resume).toEqual([approval]);
    expect(site.diagnostics).toMatchObject([{ code: "unknown-interrupt", rule: "INT-5", runId: "r1" }]);
    expect((await site.start("r1", { threadId: "new", resume: [invented] })).input.resume).toBeUndefined();
  });

  test("an id that the agent raises again takes a new answer, and not the old one", async () => {
    const site = deploy(await open());
    const first = await ask(site);
    const second = await ask(site, "again", first);
    expect(await verdictOf(await site.b.run("stale", first))).toBe("409 interrupt-answered");
    expect((await site.start("fresh", second)).input.resume).toEqual([approval]);
  });

  test("an answer that comes without the history goes on from the stored thread", async () => {
    const site = deploy(await open());
    const { messages } = await ask(site);
    const run = await site.start("r1", { messages: [], resume: [approval] });
    expect(run.input.messages).toEqual(messages);
    await run.toolResult("ask-call", "Paid.");
    await run.end();
    const [, , snapshot] = await eventsIn(await site.b.connect());
    expect(snapshot.messages).toMatchObject([question, { role: "assistant" }, { content: "Paid." }]);
  });
}
