// The approvals of one run with no store: checks its answers, and remembers what it asks and what its calls did.

import { APPROVAL_KEY, type ExpandedEvent, isExpired } from "@runwire/core";
import { regroupResults } from "@runwire/core/fold";
import type { Interrupt, Message, ResumeEntry, RunAgentInput, ToolCallResultEvent } from "@runwire/protocol";
import type { Agent, Answer } from "../agent.js";
import type { Exchange } from "../execute.js";
import { holdsCall, isGranted, isSameCall, type PlacedCall, placedCalls, toAnswer } from "./asking.js";
import type { AskingMemory, RememberedAsking } from "./memory.js";
import { declinedResult, lapsedResult, resultOf, toToolMessage } from "./results.js";

interface Taken {
  readonly isGranted: boolean;
  settle(result: ToolCallResultEvent): void;
}

export class StatelessApprovals {
  readonly answers: Answer[] = [];
  readonly #memory: AskingMemory;
  readonly #key: string;
  readonly #input: RunAgentInput;
  /** The entries for approvals that an earlier request has used up, or that have expired. */
  readonly #repeats = new Map<ResumeEntry, RememberedAsking>();
  readonly #answered = new Set<RememberedAsking>();
  /** The approvals that this run has used up and whose calls lack a result, by the call's id. */
  readonly #taken = new Map<string, Taken>();
  /** The calls that this run has made and not answered. The client's history vouches for none. */
  readonly #made = new Map<string, PlacedCall>();

  /** Uses up the approvals among the input's answers. It awaits nothing, so of two requests only one gets each. */
  constructor(memory: AskingMemory, { input, owner }: Exchange) {
    this.#memory = memory;
    this.#key = JSON.stringify([owner, input.threadId]);
    // The agent is free to change its input in place.
    this.#input = { ...input, messages: [...input.messages] };
    const askings = input.resume && memory.find(this.#key)?.askings;
    if (!askings) return;
    const held = placedCalls(input.messages);
    for (const entry of input.resume ?? []) {
      const asking = askingMeant(askings, entry, held);
      if (asking) this.#take(entry, asking);
    }
  }

  isAwaiting(): boolean {
    return [...this.#taken.values()].some((taken) => taken.isGranted);
  }

  /** The agent, for a request that may repeat an approval: that entry is left out, and the call's result is sent again. */
  around(agent: Agent): Agent {
    if (this.#repeats.size === 0) return agent;
    return async (run) => {
      const { resume = [], messages, ...rest } = run.input;
      const told: Message[] = [];
      for (const [entry, asking] of this.#repeats) {
        const { call, use } = asking as Required<RememberedAsking>;
        if (this.#answered.has(asking) || resultOf([...messages, ...told], call.id)) continue;
        const result = await use.result;
        const isOverruled = isGranted(entry) !== isGranted(use.answer);
        const metadata = { ...result.metadata, [APPROVAL_KEY]: "answered-before" };
        const sent = isOverruled ? { ...result, metadata } : result;
        await run.emit(sent);
        told.push(toToolMessage(structuredClone(sent)));
      }
      const left = resume.filter((entry) => !this.#repeats.has(entry));
      const whole = regroupResults([...messages, ...told]);
      return agent({ ...run, input: { ...rest, messages: whole, ...(left.length > 0 && { resume: left }) } });
    };
  }

  /** The results for the calls whose approvals this run has used up, and which it has not answered. */
  missingResults(): ToolCallResultEvent[] {
    return [...this.#taken].map(([id, taken]) => (taken.isGranted ? lapsedResult(id) : declinedResult(id)));
  }

  /** Takes each event that the run sends. */
  note(event: ExpandedEvent): void {
    switch (event.type) {
      case "TOOL_CALL_START": {
        const { toolCallId: id, toolCallName: name, parentMessageId } = event;
        this.#made.set(id, { id, name, arguments: "", messageId: parentMessageId || id });
        return;
      }
      case "TOOL_CALL_ARGS": {
        const call = this.#made.get(event.toolCallId) as { arguments: string };
        call.arguments += event.delta;
        return;
      }
      case "TOOL_CALL_RESULT":
        return this.#noteResult(event);
      case "MESSAGES_SNAPSHOT":
        return this.#noteSnapshot(event.messages);
      case "RUN_FINISHED":
        return this.#finish(event.outcome?.type === "interrupt" ? event.outcome.interrupts : []);
    }
  }

  #take(entry: ResumeEntry, asking: RememberedAsking): void {
    const { call, interrupt } = asking;
    if (call && entry.status === "resolved" && isExpired(interrupt))
      asking.use ??= { answer: structuredClone(entry), result: Promise.resolve(declinedResult(call.id)) };
    const { use } = asking;
    if (use) this.#repeats.set(entry, asking);
    if (use || this.#answered.has(asking)) return;
    this.#answered.add(asking);
    this.answers.push(toAnswer(entry, asking));
    if (!call) return;

    const remembered = this.#memory.grow(this.#key, entry);
    remembered.openCalls = remembered.openCalls.filter((open) => open !== call);
    // Several interrupts may name one call, and then they share its result.
    const result = new Promise<ToolCallResultEvent>((resolve) => {
      const other = this.#taken.get(call.id);
      function settle(known: ToolCallResultEvent): void {
        other?.settle(known);
        resolve(known);
      }
      this.#taken.set(call.id, { isGranted: isGranted(entry) || !!other?.isGranted, settle });
    });
    asking.use = { answer: structuredClone(entry), result };
  }

  #noteResult(result: ToolCallResultEvent): void {
    const { toolCallId } = result;
    const taken = this.#taken.get(toolCallId);
    this.#made.delete(toolCallId);
    this.#taken.delete(toolCallId);
    if (!taken) return;
    this.#memory.grow(this.#key, result);
    taken.settle(result);
  }

  #noteSnapshot(messages: readonly Message[]): void {
    const given = new Set(placedCalls(this.#input.messages).map(placeOf));
    for (const call of placedCalls(messages)) if (!given.has(placeOf(call))) this.#made.set(call.id, call);
    for (const toolCallId of [...this.#made.keys(), ...this.#taken.keys()]) {
      const result = resultOf(messages, toolCallId);
      if (!result) continue;
      const { id: messageId, content, metadata } = result;
      this.#noteResult({ type: "TOOL_CALL_RESULT", messageId, toolCallId, content, metadata });
    }
  }

  #finish(interrupts: readonly Interrupt[]): void {
    const used = [...this.#answered].flatMap(({ call }) => (call && this.#taken.has(call.id) ? call : []));
    // The client has not been sent these, and gets them only if it answers again.
    for (const result of this.missingResults()) this.#noteResult(result);
    if (interrupts.length === 0 && this.#answered.size === 0) return;

    const made = interrupts.length > 0 ? [...this.#made.values()] : [];
    const remembered = this.#memory.grow(this.#key, [interrupts, made]);
    const earlier = remembered.openCalls.filter(({ id }) => !made.some((call) => call.id === id));
    // An agent may ask a second question about a call that it has not made yet.
    remembered.openCalls = interrupts.length > 0 ? [...earlier, ...used, ...made] : earlier;
    const raised = interrupts.flatMap((interrupt): RememberedAsking | [] => {
      if (interrupt.toolCallId === undefined) return { interrupt };
      const call = remembered.openCalls.findLast(({ id }) => id === interrupt.toolCallId);
      return call ? { interrupt, call } : [];
    });
    const isReplaced = ({ interrupt, call }: RememberedAsking): boolean =>
      raised.some((again) =>
        call ? again.call && isSameAsk(again.call, call) : again.interrupt.id === interrupt.id,
      );
    const kept = remembered.askings.filter(
      (asking) => asking.use || !(this.#answered.has(asking) || isReplaced(asking)),
    );
    remembered.askings = [...kept, ...raised];
  }
}

function placeOf({ messageId, id }: PlacedCall): string {
  return JSON.stringify([messageId, id]);
}

function isSameAsk(left: PlacedCall, right: PlacedCall): boolean {
  return left.messageId === right.messageId && isSameCall(left, right);
}

/** The latest asking of the entry's id that its client has seen. A client may answer without sending any history. */
function askingMeant(
  askings: readonly RememberedAsking[],
  { interruptId }: ResumeEntry,
  held: readonly PlacedCall[],
): RememberedAsking | undefined {
  const named = askings.filter(({ interrupt }) => interrupt.id === interruptId);
  if (held.length === 0 && named.length === 1) return named[0];
  return named.findLast(({ call }) => {
    const rivals = named.flatMap((other) => (other.call && other.call !== call ? other.call : []));
    return !call || holdsCall(held, call, rivals, true);
  });
}
