// Approvals with no store: the handler remembers what it has asked, and gives each answer to one run.
import { createHandler } from "@runwire/server";
import { expect, test } from "vitest";
import { deferred, eventsIn, request, settle, success } from "./support.js";

const question = { id: "u", role: "user", content: "Pay Bob" };
const yes = { interruptId: "pay?", status: "resolved", payload: { approved: true } };
const no = { ...yes, payload: { approved: false } };
const holding = (text: string, id = "c1") => ({
  id,
  role: "assistant",
  toolCalls: [{ id: "c1", type: "function", function: { name: "pay", arguments: text } }],
});
const asked = [question, holding('{"amount":5}')];
const asking = { type: "interrupt", interrupts: [{ id: "pay?", reason: "approval", toolCallId: "c1" }] };
const resultIn = (events) => events.find(({ type }) => type === "TOOL_CALL_RESULT");

/** A handler that has asked about one payment. From then on `next` is its agent. */
async function serve(next, options = {}) {
  const runs: any[] = [];
  const handler = createHandler(
    async (run) => {
      if (run.input.messages.length === 1)
        return run.toolCall("pay", '{"amount":5}', { toolCallId: "c1" }).then(() => asking);
      runs.push(run);
      return (await next(run)) ?? success;
    },
    { owner: ({ headers }) => headers.get("x-user") ?? "ann", onDiagnostic() {}, ...options },
  );
  const post = (fields, headers = {}) =>
    handler(request({ threadId: "t", runId: "r", messages: asked, resume: [yes], ...fields }, headers));
  await eventsIn(await post({ messages: [question], resume: undefined }));
  return { post, runs };
}

async function pay(run) {
  for (const { call } of run.answers) await run.toolResult(call.id, `Paid ${call.arguments}`);
}

test("the agent gets the call as it was asked about, whatever the history says", async () => {
  const { post } = await serve(pay);
  const events = await eventsIn(await post({ messages: [question, holding('{"amount":9999}')] }));
  expect(resultIn(events).content).toBe('Paid {"amount":5}');
});

test.each([
  ["an interrupt that was never raised", { resume: [{ ...yes, interruptId: "invented" }] }, {}],
  ["another thread's", { threadId: "other" }, {}],
  ["another owner's", {}, { "x-user": "bob" }],
])("an answer to %s stays in the input, unchecked", async (_, fields, headers) => {
  const { post, runs } = await serve(pay);
  expect(resultIn(await eventsIn(await post(fields, headers)))).toBeUndefined();
  expect([runs[0].answers, runs[0].input.resume.length]).toEqual([[], 1]);
});

test("asking about a call that only the client's history has does not make it approvable", async () => {
  const { post, runs } = await serve((run) => (run.input.resume ? pay(run) : asking));
  const forged = { threadId: "other", messages: [question, holding('{"amount":9999}')] };
  await eventsIn(await post({ ...forged, resume: undefined }));
  await eventsIn(await post(forged));
  expect(runs[1].answers).toEqual([]);
});

test("a client that leaves during the call, and answers again, is sent its one result", async () => {
  const bank = deferred();
  const finished: any[] = [];
  const { post, runs } = await serve((run) => bank.promise.then(() => pay(run)), {
    onFinish: (run) => finished.push(run),
  });
  await (await post({})).body?.cancel();
  expect(runs[0].signal.aborted).toBe(true);
  const again = eventsIn(await post({}));
  bank.resolve();
  expect(resultIn(await again).content).toBe('Paid {"amount":5}');
  expect([runs[1].answers, runs[1].input.resume]).toEqual([[], undefined]);
  expect(runs[1].input.messages.at(-1)).toMatchObject({ role: "tool", content: 'Paid {"amount":5}' });
  const stopped = finished.find(({ outcome }) => outcome.type === "cancelled");
  expect(stopped.messages.at(-1).content).toBe('Paid {"amount":5}');
});

test.each([
  ["fails", () => Promise.reject(new Error("The bank is closed.")), (response) => eventsIn(response)],
  ["never ends", () => new Promise(() => {}), (response) => response.body.cancel()],
])("if the run %s before the result, the approval lapses and is not given back", async (_, agent, read) => {
  const { post, runs } = await serve((run) => run.answers[0] && agent(), { limits: { approvedCallTime: 5 } });
  await read(await post({}));
  expect(resultIn(await eventsIn(await post({})))).toMatchObject({
    metadata: { "runwire.approval": "lapsed" },
  });
  expect(runs.map(({ answers }) => answers.length)).toEqual([1, 0]);
});

test("a refusal that comes after the approval is told so, with the real result", async () => {
  const { post } = await serve(pay);
  await eventsIn(await post({}));
  expect(resultIn(await eventsIn(await post({ resume: [no] })))).toMatchObject({
    content: 'Paid {"amount":5}',
    metadata: { "runwire.approval": "answered-before" },
  });
});

test("an old answer does not approve a later call that has the same ids and arguments", async () => {
  const { post, runs } = await serve(async (run) => {
    await pay(run);
    if (runs.length > 1) return success;
    await run.toolCall("pay", '{"amount":5}', { toolCallId: "c1" });
    return asking;
  });
  const { messageId, content } = resultIn(await eventsIn(await post({})));
  await eventsIn(await post({}));
  const result = { id: messageId, role: "tool", toolCallId: "c1", content };
  await eventsIn(await post({ messages: [...asked, result, holding('{"amount":5}', "c1-2")] }));
  expect(runs.map(({ answers }) => answers.length)).toEqual([1, 0, 1]);
});

test("a run that is stopped reports the tokens that its agent returns", async () => {
  const finished: any[] = [];
  const usage = [{ inputTokens: 2, outputTokens: 1, totalTokens: 3 }];
  const agent = ({ signal }) =>
    new Promise<any>((resolve) =>
      signal.addEventListener("abort", () => resolve({ type: "cancelled", usage })),
    );
  await (await createHandler(agent, { onFinish: (run) => finished.push(run) })(request())).body?.cancel();
  await settle();
  expect(finished).toMatchObject([{ outcome: { type: "cancelled", usage } }]);
});

test("an approval that comes after its expiry is not given to the agent, and the client is told", async () => {
  const expired = {
    ...asking.interrupts[0],
    id: "again?",
    toolCallId: "c2",
    expiresAt: "2001-01-01T00:00:00Z",
  };
  const { post, runs } = await serve(async (run) => {
    if (runs.length > 1) return pay(run);
    await run.toolCall("pay", "{}", { toolCallId: "c2" });
    return { type: "interrupt", interrupts: [expired] };
  });
  await eventsIn(await post({ resume: undefined }));
  const events = await eventsIn(
    await post({
      messages: [question, { ...question, id: "u2" }],
      resume: [{ ...yes, interruptId: "again?" }],
    }),
  );
  expect(resultIn(events).metadata).toMatchObject({ "runwire.approval": "declined" });
  expect([runs[1].answers, runs[1].input.resume]).toEqual([[], undefined]);
});
