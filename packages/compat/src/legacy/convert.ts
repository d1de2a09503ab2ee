// Translates a stream into the legacy format, which has no patches: each change sends the whole state.
import { PartialJson } from "@runwire/client/internal";
import { type Emit, isNode, isObject, MAX_DEPTH, PatchTarget } from "@runwire/core";
import type { OperatorFunction } from "rxjs";
import { Reporter } from "../errors.js";
import { copy } from "../helpers/copy.js";
import { contentToText } from "../helpers/messages.js";
import { lift, type Stage } from "../lift.js";
import type { BaseEvent, CustomEvent, Event, Message } from "../types/index.js";
import { type LegacyEvent, type MetaEventName, type StateMessage, UNKNOWN_ACTION } from "./events.js";
import { toLegacyMessages } from "./messages.js";

/** An agent's request to show a tool's arguments, or one of them, in the state while they stream. */
interface Prediction {
  tool: string;
  tool_argument?: string;
  state_key: string;
}

type Run = Pick<StateMessage, "threadId" | "runId" | "agentName">;

/** Chunks must be expanded. An event that the format has no word for is dropped. */
export function convertToLegacyEvents(
  threadId: string,
  runId: string,
  agentName: string,
): OperatorFunction<BaseEvent, LegacyEvent> {
  return lift((emit) => toLegacy({ threadId, runId, agentName }, emit));
}

function toLegacy(run: Run, emit: Emit<LegacyEvent>): Stage<BaseEvent> {
  const report = new Reporter();
  const calls = new Map<string, { name: string; text: string }>();
  let state: object = {};
  let messages: Message[] | undefined;
  let predictions: Prediction[] = [];
  let nodeName = "";
  let running = true;

  function sendState(active: boolean, shown: object = state): void {
    const text = JSON.stringify(shown);
    emit({ type: "AgentStateMessage", ...run, nodeName, role: "assistant", state: text, active, running });
  }

  function changeState(next: unknown): void {
    if (isObject(next)) {
      // The format keeps that key for the history.
      const { messages: _, ...rest } = next;
      state = rest;
    } else if (isNode(next)) state = next;
    sendState(true);
  }

  function predict({ name, text }: { name: string; text: string }): void {
    const prediction = predictions.find((each) => each?.tool === name);
    if (!prediction) return;
    const json = new PartialJson(MAX_DEPTH);
    json.push(text);
    const { tool_argument: argument, state_key: key } = prediction;
    const value = argument ? (json.value as Record<string, unknown> | undefined)?.[argument] : json.value;
    if (value !== undefined) changeState({ ...state, [key]: value });
  }

  function takeCustom({ name, value }: CustomEvent): void {
    if (name === "Exit") running = false;
    if (name === "PredictState") predictions = Array.isArray(value) ? value : [];
    emit({ type: "MetaEvent", name: name as MetaEventName, value });
  }

  function finishRun(): void {
    if (!messages && Object.keys(state).length === 0) return;
    try {
      sendState(false, { ...state, messages: messages && toLegacyMessages(messages) });
    } catch (error) {
      emit({ type: "RunError", message: (error as Error).message });
    }
  }

  function push(event: Event): void {
    switch (event.type) {
      case "TEXT_MESSAGE_START":
        return emit({ type: "TextMessageStart", messageId: event.messageId, role: event.role });
      case "TEXT_MESSAGE_CONTENT":
        return emit({ type: "TextMessageContent", messageId: event.messageId, content: event.delta });
      case "TEXT_MESSAGE_END":
        return emit({ type: "TextMessageEnd", messageId: event.messageId });
      case "TOOL_CALL_START": {
        const { toolCallId: actionExecutionId, toolCallName: actionName, parentMessageId } = event;
        calls.set(actionExecutionId, { name: actionName, text: "" });
        return emit({ type: "ActionExecutionStart", actionExecutionId, actionName, parentMessageId });
      }
      case "TOOL_CALL_ARGS": {
        const call = calls.get(event.toolCallId);
        if (!call) return;
        call.text += event.delta;
        emit({ type: "ActionExecutionArgs", actionExecutionId: event.toolCallId, args: event.delta });
        return predict(call);
      }
      case "TOOL_CALL_END":
        return emit({ type: "ActionExecutionEnd", actionExecutionId: event.toolCallId });
      case "TOOL_CALL_RESULT": {
        const { toolCallId: actionExecutionId, content } = event;
        const actionName = calls.get(actionExecutionId)?.name ?? UNKNOWN_ACTION;
        const result = contentToText(content);
        return emit({ type: "ActionExecutionResult", actionExecutionId, actionName, result });
      }
      case "STATE_SNAPSHOT":
        return changeState(event.snapshot);
      case "STATE_DELTA": {
        const target = new PatchTarget(copy(state));
        if (target.patch(copy(event.delta), report)) changeState(target.value);
        return;
      }
      case "MESSAGES_SNAPSHOT":
        messages = event.messages;
        // They take the legacy shape only when the run finishes.
        return sendState(true, { ...state, messages });
      // A prediction lasts for one step.
      case "STEP_STARTED":
        nodeName = event.stepName;
        predictions = [];
        return sendState(true);
      case "STEP_FINISHED":
        predictions = [];
        return sendState(false);
      case "CUSTOM":
        return takeCustom(event);
      case "RUN_FINISHED":
        return finishRun();
      case "RUN_ERROR":
        return emit({ type: "RunError", message: event.message, code: event.code });
    }
  }

  return { push: (event) => push(event as Event) };
}
