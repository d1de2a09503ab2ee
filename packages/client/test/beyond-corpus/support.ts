// The tests in this folder hold what is this client's own and no other SDK's: its limits, its snapshot, the
// identity of its objects, its use of `fetch` and what it remembers of a run. `npm run mutate` runs them beside
// the corpus, so they import only `test` and `expect` from vitest, and do no I/O.
import { encodeEvent } from "@runwire/protocol/protobuf";
import { expect } from "vitest";
import {
  type Diagnostic,
  type RunwireError,
  type Snapshot,
  Thread,
  type ThreadOptions,
} from "../../src/index.js";
import { protobuf } from "../../src/protobuf.js";

export type Encoding = "sse" | "protobuf";
export const encodings: Encoding[] = ["sse", "protobuf"];

export const started = { type: "RUN_STARTED", threadId: "t1", runId: "r1", protocolVersion: "1.0" };
export const finished = { type: "RUN_FINISHED", threadId: "t1", runId: "r1" };
export const run = (...events: object[]) => [started, ...events, finished];

export const custom = (value: unknown) => ({ type: "CUSTOM", name: "acme.ping", value });
export const state = (snapshot: unknown) => ({ type: "STATE_SNAPSHOT", snapshot });
export const patch = (...delta: object[]) => ({ type: "STATE_DELTA", delta });
export const history = (...messages: object[]) => ({ type: "MESSAGES_SNAPSHOT", messages });
export const text = (messageId: string, delta = "Hello") => [
  { type: "TEXT_MESSAGE_START", messageId },
  { type: "TEXT_MESSAGE_CONTENT", messageId, delta },
  { type: "TEXT_MESSAGE_END", messageId },
];
export const call = (toolCallId: string) => [
  { type: "TOOL_CALL_START", toolCallId, toolCallName: "lookup" },
  { type: "TOOL_CALL_ARGS", toolCallId, delta: "{}" },
  { type: "TOOL_CALL_END", toolCallId },
];

export const asked = { id: "u1", role: "user", content: "Hi" } as const;
export const calling = {
  id: "m1",
  role: "assistant" as const,
  toolCalls: [{ id: "c1", type: "function" as const, function: { name: "lookup", arguments: "{}" } }],
};
export const answered = { id: "o1", role: "tool", toolCallId: "c1", content: "found" } as const;

/** One network read: an event's whole frame, text, or bytes. */
type Read = object | string | Uint8Array;

export interface Reply {
  reads: Read[];
  status?: number;
  contentType?: string;
  /** The body never ends. */
  stalls?: boolean;
}

function bytesOf(read: Read, encoding: Encoding): Uint8Array {
  if (read instanceof Uint8Array) return read;
  if (typeof read === "string") return Buffer.from(read);
  if (encoding === "sse") return Buffer.from(`data: ${JSON.stringify(read)}\n\n`);
  const payload = encodeEvent(read as any);
  const prefix = Buffer.alloc(4);
  prefix.writeUInt32BE(payload.length);
  return Buffer.concat([prefix, payload]);
}

export const bodyOf = (reads: Read[], encoding: Encoding = "sse") =>
  Buffer.concat(reads.map((read) => bytesOf(read, encoding)));

const CONTENT_TYPES = { sse: "text/event-stream", protobuf: "application/vnd.ag-ui.event+proto" };

type Start = "run" | "continue" | "retry" | "connect";

export function threadOn(encoding: Encoding, given: ThreadOptions<any> = {}) {
  let reply: Reply;
  const seen = { inputs: [] as any[], diagnostics: [] as Diagnostic[], isCancelled: false };
  const options: ThreadOptions<any> = {
    url: "http://127.0.0.1/",
    id: "t1",
    encoding: encoding === "protobuf" ? protobuf : undefined,
    onDiagnostic: (diagnostic) => seen.diagnostics.push(diagnostic),
    async fetch(_url, init) {
      seen.inputs.push(JSON.parse(init.body as string));
      const { reads, status, stalls, contentType = CONTENT_TYPES[encoding] } = reply;
      const left = reads.map((read) => bytesOf(read, encoding));
      const source: UnderlyingDefaultSource<Uint8Array> = {
        start(controller) {
          init.signal?.addEventListener("abort", () => {
            seen.isCancelled = true;
            controller.error(init.signal?.reason);
          });
        },
        pull(controller) {
          if (left.length > 0) controller.enqueue(left.shift()!);
          else if (!stalls) controller.close();
        },
        cancel() {
          seen.isCancelled = true;
        },
      };
      const body = new ReadableStream(source, { highWaterMark: 0 });
      return new Response(body, { status, headers: { "content-type": contentType } });
    },
    ...given,
  };

  /** One run. A rejection is part of the result; any other exception is a crash, and is thrown on. */
  async function play(answer: Read[] | Reply, thread: Thread<any> = own, start: Start = "run", given = {}) {
    reply = Array.isArray(answer) ? { reads: answer } : answer;
    seen.diagnostics = [];
    seen.isCancelled = false;
    const before = thread.getSnapshot();
    const events: any[] = [];
    const snapshots: Snapshot<any>[] = [];
    const unsubscribe = thread.subscribe(() => snapshots.push(thread.getSnapshot()));
    let error: RunwireError | undefined;
    try {
      await thread[start]({ runId: "r1", ...given, onEvent: (event) => events.push(event) });
    } catch (thrown) {
      if ((thrown as Error).name !== "RunwireError") throw thrown;
      error = thrown as RunwireError;
    }
    unsubscribe();
    const after = thread.getSnapshot();
    for (const { error: _, ...data } of [...snapshots, after])
      expect(unfrozen(Object.freeze(data))).toEqual([]);
    return {
      error,
      events,
      before,
      after,
      running: snapshots.findLast(({ status }) => status === "running"),
      input: seen.inputs.at(-1),
      isCancelled: seen.isCancelled,
      diagnostics: seen.diagnostics,
      warnings: seen.diagnostics.filter(({ level }) => level === "warning").map(({ code }) => code),
    };
  }

  const own = new Thread<any>(options);
  return { thread: own, options, play };
}

function unfrozen(value: unknown, path = ""): string[] {
  if (typeof value !== "object" || value === null) return [];
  if (!Object.isFrozen(value)) return [path];
  return Object.entries(value).flatMap(([key, member]) => unfrozen(member, `${path}/${key}`));
}

export const play = (answer: Read[] | Reply, options: ThreadOptions<any> = {}, encoding: Encoding = "sse") =>
  threadOn(encoding, options).play(answer);

export type Played = Awaited<ReturnType<typeof play>>;

export function expectAdmitted(played: Played, events: object[], warnings: string[] = []) {
  expect(played.error).toBeUndefined();
  expect(played.events).toEqual(events);
  expect(played.warnings).toEqual(warnings);
}

/** The run fails for a limit, after just these events, and its message has each of the facts. */
export function expectRefused(
  { error, events }: Played,
  delivered: object[],
  rule: string,
  ...facts: string[]
) {
  expect({ code: error?.code, rule: error?.rule }).toEqual({ code: "limit", rule });
  expect(events).toEqual(delivered);
  for (const fact of facts) expect(error?.message).toContain(fact);
}
