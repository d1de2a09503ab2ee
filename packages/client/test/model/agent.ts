// An agent that follows a plan, and remembers its last run so that it can replay the thread. It always completes a
// run, whatever becomes of the connection. Its mistakes are those of real producers: it reuses a call id, names no
// parent or one for a whole turn, restates a call under another parent, or sends a call only in a snapshot.
import { activityEvents, callEvents, resultEvent, snapshotEvent, textEvents } from "./events.js";
import { callsIn, type Json, mark, marksIn, numberOfCall } from "./marks.js";
import type { Act, CallAct, Replay, Reply } from "./plans.js";

export class Agent {
  private history: Json[] = [];
  private state: Json = {};
  private interrupts: Json[] = [];
  private lastRun: Json[] = [];
  /** Every run as it was sent, and so without the user's messages and results, until the history departs from it. */
  private log: Json[] | undefined = [];
  /** By message, the parent that its call was streamed with, if that had a call of the same id already. */
  private readonly sharedParents = new Map<string, string>();
  private end: Reply["end"] = "success";
  /** The messages whose calls were streamed with no parent, so that the client chose their ids. */
  private readonly unnamed = new Set<string>();
  /** False once the application has changed the history, until the agent is sent it. */
  isInStep = true;
  /** The client may have missed the snapshot that said so. */
  private hasForgotten = false;

  constructor(private readonly nextNumber: () => number) {}

  run(input: Json, reply: Reply): Json[] {
    if (!this.isInStep) this.log = undefined;
    this.history = structuredClone(input.messages);
    this.state = structuredClone(input.state ?? {});
    this.interrupts = [];
    this.end = reply.end;
    this.isInStep = true;
    this.hasForgotten = false;
    const turn = input.resume && reply.restates === "with its whole turn" ? this.restateCallsOfTurn() : [];
    const settled = (input.resume ?? []).flatMap((entry: Json) => this.settle(entry, reply.restates));
    const events = [...turn, ...settled, ...reply.acts.flatMap((act) => this.perform(act))];
    this.lastRun = [{ type: "STATE_SNAPSHOT", snapshot: input.state }, ...events];
    if (
      reply.end !== "success" ||
      reply.fault ||
      reply.pause ||
      events.some(({ type }) => type === "MESSAGES_SNAPSHOT")
    )
      this.log = undefined;
    this.log?.push(...this.asRun(input, this.lastRun));
    return this.asRun(input, events);
  }

  replay(input: Json, form: Replay["form"]): Json[] {
    if (form === "empty" || this.history.length === 0) return [];
    if (form === "a log" && this.isInStep && this.log) return this.log;
    const state = { type: "STATE_SNAPSHOT", snapshot: this.state };
    const whole = snapshotEvent(this.history);
    // Calls with no parent are matched by their order, which needs both sides to hold the same ones.
    const holdsSameCalls = this.isInStep && !this.hasForgotten;
    const canStream = holdsSameCalls || !this.history.some((message) => this.isUnnamed(message));
    if (form === "snapshot" || !canStream) return this.asRun(input, [state, whole]);
    if (form === "the last run" && this.isInStep) return this.asRun(input, this.lastRun);
    // Reasoning outlives a snapshot that lists none, and then keeps its place ahead of what returns (SNAP-2, SNAP-3).
    if (
      form === "a short snapshot first" &&
      !this.history.some(({ role }) => role === "reasoning" || role === "activity")
    ) {
      return this.asRun(input, [state, snapshotEvent(this.history.slice(0, 1)), whole]);
    }
    const streamedFrom =
      form === "events" ? 0 : this.history.findLastIndex(({ role }) => role === "user") + 1;
    const past = form === "events" ? [] : [snapshotEvent(this.history.slice(0, streamedFrom))];
    const streamed = this.history.slice(streamedFrom).flatMap((message) => this.restate(message));
    return this.asRun(input, [state, ...past, ...streamed]);
  }

  private asRun({ threadId, runId }: Json, events: Json[]): Json[] {
    const started = { type: "RUN_STARTED", threadId, runId };
    if (this.end === "error") return [started, ...events, { type: "RUN_ERROR", message: "It went wrong." }];
    const isAsking = this.end === "success" && this.interrupts.length > 0;
    const outcome = isAsking ? { type: "interrupt", interrupts: this.interrupts } : { type: this.end };
    return [started, ...events, { type: "RUN_FINISHED", threadId, runId, outcome }];
  }

  private isUnnamed(message: Json) {
    return this.unnamed.has(message.id) || message.id.includes("call_");
  }

  private restate(message: Json): Json[] {
    if (message.role === "user") return [];
    if (message.role === "tool") return [resultEvent(message)];
    if (message.role === "activity") return activityEvents(message);
    const parent = this.isUnnamed(message) ? undefined : message.id;
    const calls = (message.toolCalls ?? []).flatMap((call: Json) => callEvents(call, parent));
    return [...(message.content ? textEvents(message) : []), ...calls];
  }

  private restateCallsOfTurn(): Json[] {
    const turn = this.history.slice(this.history.findLastIndex(({ role }) => role === "user") + 1);
    return callsIn(turn)
      .filter(({ call, message }) => call.id !== "call_0" && !this.isUnnamed(message))
      .flatMap(({ call, message }) => callEvents(call, message.id));
  }

  /** Pays an approved refund, however often it is asked to. */
  private settle(entry: Json, restates: Reply["restates"]): Json[] {
    const [approved] = marksIn(entry.payload);
    const held = callsIn(this.history).find(({ call }) => marksIn(call).includes(approved!));
    if (entry.status === "cancelled" || !held || held.results.length > 0) return [];
    const parent = restates === "under a new parent" ? `m${this.nextNumber()}` : held.message.id;
    const restated = callEvents(held.call, parent).filter(
      ({ type }) => restates !== "with no arguments" || type !== "TOOL_CALL_ARGS",
    );
    return [...(restates && restates !== "with its whole turn" ? restated : []), this.answer(held.call)];
  }

  private answer(call: Json): Json {
    const content = mark("paid", numberOfCall(call));
    const result = { id: `m${this.nextNumber()}`, role: "tool", toolCallId: call.id, content };
    const parent = this.history.findLastIndex((message) => message.toolCalls?.includes(call));
    this.history.splice(parent + 1, 0, result);
    return resultEvent(result);
  }

  private perform(act: Act): Json[] {
    const number = this.nextNumber();
    switch (act.act) {
      case "say":
        return this.write({ id: `m${number}`, role: "assistant", content: `${mark("text", number)} é` });
      case "think":
        return this.write({ id: `m${number}`, role: "reasoning", content: mark("text", number) });
      case "sayNothing":
        return this.write({ id: `m${number}`, role: "assistant", content: "" });
      case "show": {
        const content = { mark: mark("card", number), steps: ["begun"] };
        this.history.push({ id: `m${number}`, role: "activity", activityType: "progress", content });
        return activityEvents(this.history.at(-1));
      }
      case "call":
        return this.call(act, number);
      case "ask":
        this.interrupts.push({ id: `i${number}`, reason: "input", message: mark("question", number) });
        return [];
      case "snapshot":
        return [snapshotEvent(this.history)];
      case "forgetOldTurns": {
        const lastTurn = this.history.findLastIndex(({ role }) => role === "user");
        this.history = this.history.slice(Math.max(lastTurn, 0));
        this.hasForgotten = true;
        return [snapshotEvent(this.history)];
      }
      case "setKey":
        this.state[act.key] = { agent: number };
        return [
          { type: "STATE_DELTA", delta: [{ op: "add", path: `/${act.key}`, value: { agent: number } }] },
        ];
      case "removeKey":
        if (!(act.key in this.state)) return [];
        delete this.state[act.key];
        return [{ type: "STATE_DELTA", delta: [{ op: "remove", path: `/${act.key}` }] }];
      case "snapshotState":
        return [{ type: "STATE_SNAPSHOT", snapshot: structuredClone(this.state) }];
    }
  }

  private write(message: Json): Json[] {
    this.history.push(message);
    return textEvents(message);
  }

  private call({ tool, reusesId, isAlike, parent, sent }: CallAct, number: number): Json[] {
    // While a call has no result, its id means that call, so it is not free.
    const isFree = callsIn(this.history).every(
      ({ call, results }) => call.id !== "call_0" || results.length > 0,
    );
    const id = reusesId && isFree ? "call_0" : `call_${number}`;
    const marked = { mark: mark("call", number) };
    const message = this.parentFor(parent, id, number);
    const sharedParent = this.sharedParents.get(message.id);
    // Under the same parent, the same arguments are the same call (CALL-3).
    const isPlain = isAlike && !sharedParent;
    const written = JSON.stringify(isPlain ? { zone: "UTC" } : marked);
    const call = {
      id,
      type: "function",
      function: { name: tool, arguments: written },
      ...(isPlain && { metadata: marked }),
    };
    message.toolCalls = [...(message.toolCalls ?? []), call];
    const streamed = callEvents(call, parent === "none" ? undefined : (sharedParent ?? message.id));
    const search = {
      act: "call",
      tool: "search",
      reusesId: false,
      isAlike,
      parent: "new",
      sent: "once",
    } as const;
    const events = {
      once: () => streamed,
      twice: () => [...streamed, ...callEvents(call, `m${this.nextNumber()}`)],
      "in a snapshot": () => [snapshotEvent(this.history)],
      "around a search": () => [...streamed.slice(0, 2), ...this.perform(search), ...streamed.slice(2)],
    }[sent]();

    if (tool === "refund") {
      this.interrupts.push({
        id: `for-${id}`,
        reason: "approval",
        toolCallId: id,
        message: mark("call", number),
      });
    }
    return tool === "search" ? [...events, this.answer(call)] : events;
  }

  private parentFor(parent: CallAct["parent"], callId: string, number: number): Json {
    const last = this.history.at(-1);
    const canJoin = last?.role === "assistant" && !this.isUnnamed(last);
    if (parent === "last" && canJoin && !last.toolCalls?.some(({ id }: Json) => id === callId)) return last;
    const turn = this.history.slice(this.history.findLastIndex(({ role }) => role === "user") + 1);
    const first = turn.find((message) => message.toolCalls && !this.isUnnamed(message));
    if (parent === "one for the turn" && first?.toolCalls.some(({ id }: Json) => id === callId)) {
      const own = { id: `m${number}`, role: "assistant" };
      this.sharedParents.set(own.id, first.id);
      this.unnamed.add(own.id);
      this.history.push(own);
      return own;
    }
    const message = { id: `m${number}`, role: "assistant" };
    if (parent === "none") this.unnamed.add(message.id);
    this.history.push(message);
    return message;
  }
}
