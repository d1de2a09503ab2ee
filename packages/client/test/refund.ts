// The pieces of one story that the tests of a thread's life share: a refund is asked about, approved and cut.
import { calls, RUN_FINISHED, RUN_STARTED, says, wholeRun } from "../../../tools/testkit/src/wire.js";
import { scripted } from "./support.js";

export const answer = wholeRun(...says("m9", "Done."));
export const result = (toolCallId: string, content: string, messageId = `result of ${toolCallId}`) => ({
  type: "TOOL_CALL_RESULT",
  messageId,
  toolCallId,
  content,
});
export const interrupted = (...interrupts: object[]) => ({
  ...RUN_FINISHED,
  outcome: { type: "interrupt", interrupts },
});
export const asksApproval = [
  RUN_STARTED,
  ...calls("c1", "refund", "{}", "m1"),
  interrupted({ id: "i1", reason: "r", toolCallId: "c1" }),
];
export const approval = { resume: [{ interruptId: "i1", status: "resolved" }] } as const;
export const cutText = says("m2", "Your ref").slice(0, -1);
export const reloaded = (thread: unknown, answers: any[], options = {}) =>
  scripted(answers, options, JSON.stringify(thread));
