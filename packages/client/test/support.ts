import { inReads, sse } from "../../../tools/testkit/src/wire.js";
import { type Diagnostic, RunwireError, Thread, type ThreadOptions } from "../src/index.js";

type Answer =
  readonly unknown[] | Response | ((input: any, init: RequestInit) => Response | Promise<Response>);

/** A thread whose agent gives these answers in turn. A list of events arrives one event a read. */
export function scripted(answers: Answer[], options: ThreadOptions<any> = {}, saved?: string) {
  const inputs: any[] = [];
  const diagnostics: Diagnostic[] = [];
  const all: ThreadOptions<any> = {
    url: "http://127.0.0.1/",
    id: "t1",
    onDiagnostic: (diagnostic) => diagnostics.push(diagnostic),
    async fetch(_url, init) {
      const answer = answers[Math.min(inputs.length, answers.length - 1)]!;
      inputs.push(JSON.parse(init.body as string));
      if (typeof answer === "function") return answer(inputs.at(-1), init);
      return answer instanceof Response ? answer : inReads(answer.map((event) => sse([event])));
    },
    ...options,
  };
  const thread = saved ? Thread.restore<any>(JSON.parse(saved), all) : new Thread<any>(all);
  const warnings = () => diagnostics.filter(({ level }) => level === "warning").map(({ code }) => code);
  return { thread, inputs, diagnostics, warnings };
}

/** The coded error that a promise rejects with. Anything else fails the test. */
export async function rejection(promise: Promise<unknown>): Promise<RunwireError> {
  const error = await promise.then(
    () => new Error("It resolved."),
    (thrown) => thrown,
  );
  if (error instanceof RunwireError) return error;
  throw error;
}

/** Settles at the first snapshot for which `holds`. Call it before the run starts. */
export function until(
  thread: Thread<any>,
  holds: (snapshot: ReturnType<Thread<any>["getSnapshot"]>) => unknown,
) {
  return new Promise<void>((resolve) => thread.subscribe(() => holds(thread.getSnapshot()) && resolve()));
}

/** A response that delivers these events and then stays open. */
export function held(events: unknown[]) {
  return () =>
    new Response(new ReadableStream({ start: (c) => c.enqueue(new TextEncoder().encode(sse(events))) }));
}

export function isDeepFrozen(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  return Object.isFrozen(value) && Object.values(value).every(isDeepFrozen);
}

export const contents = (thread: Thread<any>) => thread.messages.map((message) => message.content);
