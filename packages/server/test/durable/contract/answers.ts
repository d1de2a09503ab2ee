import { expect, test } from "vitest";
import { eventsIn } from "../../support.js";
import { deploy, question, until, verdictOf } from "../support.js";

const approval = { interruptId: "pay?", status: "resolved", payload: { approved: true } };
const LAPSED = expect.stringContaining("may have taken effect");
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

/** A client that cannot connect is caught up by one run, and told by a second that its answer was not used. */
async function expectLate(site, runId: string, fields) {
  const count = site.runs.length;
  const events = await eventsIn(await site.b.run(runId, fields));
  expect(events.slice(-3)).toMatchObject([
    { type: "RUN_FINISHED" },
    { type: "RUN_STARTED", runId },
    { type: "RUN_ERROR", code: "interrupt-answered" },
  ]);
  expect(await verdictOf(await site.b.run(`${runId}-ours`, { ...fields, runwire: {} }))).toBe(
    "409 interrupt-answered",
  );
  expect(site.runs).toHaveLength(count);
  return events.findLast(({ type }) => type === "MESSAGES_SNAPSHOT").messages;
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

  test("the agent gets the call as it was asked about, whatever the client's history says", async () => {
    const site = deploy(await open());
    const yes = await ask(site);
    yes.messages[1].toolCalls[0].function.arguments = '{"amount":9999}';
    const run = await site.start("r1", yes);
    const call = { id: "ask-call", name: "pay", arguments: "{}" };
    expect(run.answers).toEqual([{ ...approval, interrupt: expect.objectContaining({ id: "pay?" }), call }]);
    expect([run.input.messages[1].toolCalls[0].function.arguments, run.owner]).toEqual(["{}", "ann"]);
  });

  const pay = (run) => run.toolResult("ask-call", "Paid.");
  test.each([
    ["finishes", (run) => pay(run).then(() => run.end()), "Paid."],
    ["fails after the call's result", (run) => pay(run).then(() => run.end(failure)), "Paid."],
    ["fails before it", (run) => run.end(failure), LAPSED],
    ["is stopped, and the call never ends", (_, site) => site.b.stop(), LAPSED],
  ])("an approval is not given back after its run %s", async (_, finish, content) => {
    const site = deploy(await open(), { limits: { approvedCallTime: 20 } });
    const yes = await ask(site);
    await finish(await site.start("r1", yes), site);
    expect((await expectLate(site, "r2", yes)).at(-1)).toMatchObject({ toolCallId: "ask-call", content });
  });

  test("a stop waits for the result of an approved call, and for the state that goes with it", async () => {
    const site = deploy(await open());
    const run = await site.start("r1", await ask(site));
    const stopped = site.b.stop();
    await until(() => expect(run.signal.aborted).toBe(true));
    await pay(run);
    await run.setState({ paid: true });
    await expect(run.text("Your receipt")).rejects.toThrow("The run was stopped.");
    await run.end();
    expect(await stopped).toEqual({ stopped: true });
    await until(() => expect(site.finished).toHaveLength(2));
    const { outcome, messages, state } = site.finished[1];
    expect([outcome.type, messages.at(-1).content, state]).toEqual(["cancelled", "Paid.", { paid: true }]);
  });

  test("a client that must repeat its answer after a failure goes on without it", async () => {
    const site = deploy(await open());
    const run = await site.start("r1", await ask(site));
    await run.end(failure);
    await until(() => expect(site.finished).toHaveLength(2));
    const { input, answers } = await site.start("r2", {
      messages: site.finished[1].messages,
      resume: [approval],
    });
    expect([input.resume, answers, input.messages.at(-1).content]).toEqual([undefined, [], LAPSED]);
  });

  test("an answer that names no call can be sent again until a run with it has finished", async () => {
    const site = deploy(await open());
    await (await site.start("ask")).end({ type: "interrupt", interrupts: [{ id: "pay?", reason: "input" }] });
    await (await site.start("r1", { resume: [approval] })).end(failure);
    const again = await site.start("r2", { resume: [approval] });
    expect(again.answers).toMatchObject([approval]);
    await again.end();
    await expectLate(site, "r3", { resume: [approval] });
  });

  test("an approval that comes after its expiry is not given to the agent", async () => {
    const site = deploy(await open());
    const run = await site.start("ask");
    const toolCallId = await run.toolCall("pay", "{}");
    const expiresAt = "2001-01-01T00:00:00Z";
    await run.end({
      type: "interrupt",
      interrupts: [{ id: "pay?", reason: "approval", toolCallId, expiresAt }],
    });
    const { answers, input } = await site.start("r1", { messages: [], resume: [approval] });
    expect([answers, input.messages.at(-1).content]).toEqual([[], expect.stringContaining("not made")]);
  });

  test("a call in an imported history cannot be approved, and the client sees it lapse", async () => {
    const site = deploy(await open());
    const { messages } = await ask(site);
    const run = await site.start("r1", { threadId: "other", messages, resume: [approval] });
    expect([run.answers, run.input.messages.at(-1).content]).toEqual([[], LAPSED]);
    await run.end();
    expect(run.client.events.at(-2).messages.at(-1).content).toEqual(LAPSED);
  });

  test("an answer stays used up through later runs, and its question is not asked again", async () => {
    const site = deploy(await open());
    const yes = await ask(site);
    await (await site.start("r1", yes)).end();
    await (await site.start("r2")).end();
    await expectLate(site, "r3", yes);
    expect((await eventsIn(await site.b.run("ask"))).at(-1).outcome).toEqual({ type: "success" });
  });

  test("a run with no resume abandons the open interrupts", async () => {
    const site = deploy(await open());
    const yes = await ask(site);
    const run = await site.start("r1", { messages: [...yes.messages, { ...question, id: "u2" }] });
    expect(run.input.messages[2]).toMatchObject({
      toolCallId: "ask-call",
      error: expect.stringContaining("not made"),
    });
    await run.end(failure);
    await expectLate(site, "r2", yes);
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
    await expectLate(site, "stale", first);
    expect((await site.start("fresh", second)).input.resume).toEqual([approval]);
  });

  test.each([
    ["an approval", "pay?"],
    ["a frontend call's result", undefined],
  ])("%s does not count for a call that has taken the place and the ids of its own", async (_, id) => {
    const site = deploy(await open());
    const tools = id ? [] : [{ name: "pay", description: "" }];
    for (const amount of [5, 9999]) {
      const run = await site.start(`ask-${amount}`, { tools });
      const toolCallId = await run.toolCall("pay", `{"amount":${amount}}`, { toolCallId: "call_0" });
      await run.end(id && { type: "interrupt", interrupts: [{ id, reason: "approval", toolCallId }] });
    }
    await until(() => expect(site.finished).toHaveLength(2));
    const { messages } = site.finished[0];
    const result = { id: "yes", role: "tool", toolCallId: "call_0", content: "Confirmed" };
    const fields = id ? { messages, resume: [approval] } : { messages: [...messages, result], tools };
    const response = await site.b.run("stale", fields);
    expect(site.runs).toHaveLength(2);
    expect(await response.text()).toContain("9999");
  });

  test("an agent may ask a further question before it makes an approved call", async () => {
    const site = deploy(await open());
    const first = await site.start("r1", await ask(site));
    await first.end({ type: "interrupt", interrupts: [{ id: "code?", reason: "input" }] });
    const resume = [{ interruptId: "code?", status: "resolved", payload: 1234 }];
    const second = await site.start("r2", { messages: [], resume });
    await pay(second);
    await second.end();
    const { input } = await site.start("regenerate");
    expect(input.messages.slice(2)).toMatchObject([{ content: "Paid." }]);
  });

  const restated = { id: "own", role: "tool", toolCallId: "ask-call", content: "Paid." };
  test.each([
    ["gave no result", (run) => run.text("Done."), LAPSED],
    [
      "restated its result under another id",
      async (run) => {
        await pay(run);
        await run.emit({ type: "MESSAGES_SNAPSHOT", messages: [...run.input.messages, restated] });
      },
      "Paid.",
    ],
  ])("a rewind stops at an approved call whose agent %s", async (_, act, content) => {
    const site = deploy(await open());
    const run = await site.start("r1", await ask(site));
    await act(run);
    await run.end();
    const { input } = await site.start("regenerate");
    expect(input.messages).toMatchObject([question, { role: "assistant" }, { content }]);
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
