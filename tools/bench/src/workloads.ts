// The runs that are measured, each with the result that a client must reach for its time to count.
import type { Event, Message } from "@runwire/protocol";

/** What a thread ends with, in a form that every client's own model can be reduced to. */
export type Transcript = (
  | [kind: "text", content: string]
  | [kind: "call", id: string, name: string, args: string]
  | [kind: "result", id: string, content: string]
)[];

export type Workload = {
  /** What the thread holds before the run. */
  history: Message[];
  /** The run, without its first and last event. */
  events: Event[];
  transcript: Transcript;
  state?: unknown;
};

const WORDS = ["The ", "agent ", "streams ", "its ", "answer, ", "one ", "token ", "at ", "a ", "time.\n"];

export function words(count: number): string[] {
  return Array.from({ length: count }, (_, index) => WORDS[index % WORDS.length] as string);
}

export function cut(text: string, size: number): string[] {
  return Array.from({ length: Math.ceil(text.length / size) }, (_, i) =>
    text.slice(i * size, (i + 1) * size),
  );
}

export function rows(count: number): { id: number; title: string; done: boolean; score: number }[] {
  return Array.from({ length: count }, (_, id) => ({ id, title: `Row ${id}`, done: false, score: id % 97 }));
}

export function text(messageId: string, deltas: string[]): Workload {
  return {
    history: [],
    events: [
      { type: "TEXT_MESSAGE_START", messageId, role: "assistant" },
      ...deltas.map((delta): Event => ({ type: "TEXT_MESSAGE_CONTENT", messageId, delta })),
      { type: "TEXT_MESSAGE_END", messageId },
    ],
    transcript: [["text", deltas.join("")]],
  };
}

export function call(toolCallId: string, parentMessageId: string, deltas: string[]): Workload {
  return {
    history: [],
    events: [
      { type: "TOOL_CALL_START", toolCallId, toolCallName: "save_rows", parentMessageId },
      ...deltas.map((delta): Event => ({ type: "TOOL_CALL_ARGS", toolCallId, delta })),
      { type: "TOOL_CALL_END", toolCallId },
    ],
    transcript: [["call", toolCallId, "save_rows", deltas.join("")]],
  };
}

function history(scale: number): Workload {
  const content = words(40).join("");
  const messages = Array.from(
    { length: 1000 },
    (_, i): Message => ({ id: `old-${i}`, role: i % 2 === 0 ? "user" : "assistant", content }),
  );
  const { events, transcript } = text("answer", words(5000 * scale));
  const earlier: Transcript = messages
    .filter(({ role }) => role === "assistant")
    .map(() => ["text", content]);
  return { history: messages, events, transcript: [...earlier, ...transcript] };
}

function state(scale: number): Workload {
  const events: Event[] = [{ type: "STATE_SNAPSHOT", snapshot: { rows: rows(5000) } }];
  const final = rows(5000);
  for (let patch = 0; patch < 300 * scale; patch++) {
    const row = final[(patch * 37) % final.length] as (typeof final)[number];
    row.score = 100 + patch;
    events.push({
      type: "STATE_DELTA",
      delta: [{ op: "replace", path: `/rows/${row.id}/score`, value: row.score }],
    });
  }
  return { history: [], events, transcript: [], state: { rows: final } };
}

function conversation(scale: number): Workload {
  const whole: Workload = { history: [], events: [], transcript: [] };
  for (let turn = 0; turn < 200 * scale; turn++) {
    const toolCallId = `call-${turn}`;
    const content = `Saved the rows of turn ${turn}.`;
    const said = text(`answer-${turn}`, words(12));
    const called = call(toolCallId, `answer-${turn}`, cut(JSON.stringify({ rows: rows(3) }), 20));
    const result: Event = { type: "TOOL_CALL_RESULT", messageId: `result-${turn}`, toolCallId, content };
    whole.events.push(...said.events, ...called.events, result);
    whole.transcript.push(...said.transcript, ...called.transcript, ["result", toolCallId, content]);
  }
  return whole;
}

/** `scale` multiplies the number of events. */
export const workloads = {
  tokens: (scale: number): Workload => text("answer", words(20_000 * scale)),
  history,
  arguments: (scale: number): Workload =>
    call("call", "answer", cut(JSON.stringify({ rows: rows(1985 * scale) }), 20)),
  state,
  conversation,
};

export type WorkloadName = keyof typeof workloads;

/** Runs that end with the same thread at any scale, so that any growth in memory is due to events alone. */
export const memoryWorkloads = {
  "one counter, patched": (scale: number): Workload => ({
    history: [],
    events: [
      { type: "STATE_SNAPSHOT", snapshot: { left: -1 } },
      ...Array.from(
        { length: 20_000 * scale },
        (_, i): Event => ({
          type: "STATE_DELTA",
          delta: [{ op: "replace", path: "/left", value: 20_000 * scale - 1 - i }],
        }),
      ),
    ],
    transcript: [],
    state: { left: 0 },
  }),
  "800 KB of text, in deltas": (scale: number): Workload =>
    text("answer", cut(words(200_000).join("").slice(0, 800_000), 40 / scale)),
};
