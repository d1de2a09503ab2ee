// Whatever is said in a model run carries a mark with a number of its own, such as `<text 7>` or `<call 8>`. So the
// model can tell what a history holds with no help from ids, which the agent reuses.

export type Json = any;

/** `paid` is a result that the agent gave, and `answer` one that a tool or the user gave. Both take their call's number. */
type Kind = "user" | "text" | "card" | "call" | "paid" | "answer" | "question";

export const mark = (kind: Kind, number: number) => `<${kind} ${number}>`;

export const numberOf = (marked: string) => Number(/<\w+ (\d+)>/.exec(marked)?.[1]);

export const marksIn = (value: Json): string[] => JSON.stringify(value ?? null).match(/<\w+ \d+>/g) ?? [];

/** A call has its mark in its arguments, or in its metadata if its arguments are like those of others. */
export const numberOfCall = (call: Json) => numberOf(marksIn(call)[0] ?? "");

export const isResult = (marked: string) => /^<(paid|answer) /.test(marked);

interface HeldCall {
  call: Json;
  message: Json;
  results: Json[];
}

/** The calls of a history. As for a model provider, a result belongs to the nearest call of its id before it. */
export function callsIn(messages: readonly Json[]): HeldCall[] {
  const calls: HeldCall[] = [];
  for (const message of messages) {
    for (const call of message.toolCalls ?? []) calls.push({ call, message, results: [] });
    if (message.role === "tool") {
      calls.findLast(({ call }) => call.id === message.toolCallId)?.results.push(message);
    }
  }
  return calls;
}
