import { randomId } from "@runwire/protocol/stream";
import type { Run, TextSource, WritableEvent } from "../agent.js";
import type { Outlet } from "../outlet.js";
import { refuse } from "./error.js";
import type { Failures } from "./failures.js";
import type { Gate } from "./gate.js";
import { toJson } from "./json.js";
import { stateChange } from "./state.js";

type Methods = Omit<Run, "input" | "request" | "signal">;

/** The writing half of a `Run`. Each method only spells events: the gate decides whether they may go. */
export function createMethods(gate: Gate, outlet: Outlet, signal: AbortSignal, failures: Failures): Methods {
  /** Once the run is aborted this rejects instead of throwing, which would crash a caller that is a listener. */
  function emit(event: WritableEvent): Promise<void> {
    if (!signal.aborted) gate.push(event);
    return outlet.ready();
  }

  /** A string goes out within the call, so a caller that does not await still gets its events in order. */
  function pour(
    id: string,
    source: TextSource,
    write: (delta: string) => Promise<void>,
    end: (isWhole: boolean) => void,
  ): Promise<string> {
    return failures.watch(async (onFailure) => {
      try {
        if (typeof source !== "string")
          for await (const delta of source) await (delta === "" || write(delta));
        else if (source !== "") write(source);
      } catch (error) {
        onFailure(error);
        end(false);
        throw error;
      }
      end(true);
      await outlet.ready();
      return id;
    });
  }

  return {
    emit,

    text(content, { messageId = randomId(), ...fields } = {}): Promise<string> {
      checkSource(content);
      const item = { messageId, subagentRunId: fields.subagentRunId };
      emit({ role: "assistant", ...fields, ...item, type: "TEXT_MESSAGE_START" });
      return pour(
        messageId,
        content,
        (delta) => emit({ type: "TEXT_MESSAGE_CONTENT", ...item, delta }),
        () => emit({ type: "TEXT_MESSAGE_END", ...item }),
      );
    },

    reasoning(content, { messageId = randomId(), ...fields } = {}): Promise<string> {
      checkSource(content);
      const item = { messageId, subagentRunId: fields.subagentRunId };
      emit({ type: "REASONING_START", ...item });
      try {
        emit({ ...fields, ...item, type: "REASONING_MESSAGE_START", role: "reasoning" });
      } catch (error) {
        emit({ type: "REASONING_END", ...item });
        throw error;
      }
      return pour(
        messageId,
        content,
        (delta) => emit({ type: "REASONING_MESSAGE_CONTENT", ...item, delta }),
        () => {
          emit({ type: "REASONING_MESSAGE_END", ...item });
          emit({ type: "REASONING_END", ...item });
        },
      );
    },

    toolCall(toolCallName, args, { toolCallId = randomId(), ...fields } = {}): Promise<string> {
      checkSource(args);
      const item = { toolCallId, subagentRunId: fields.subagentRunId };
      emit({ ...fields, ...item, type: "TOOL_CALL_START", toolCallName });
      return pour(
        toolCallId,
        args,
        (delta) => emit({ type: "TOOL_CALL_ARGS", ...item, delta }),
        // Half a call must never run (TOOL-1). It stays open, so the run can only end in an error.
        (isWhole) => isWhole && emit({ type: "TOOL_CALL_END", ...item }),
      );
    },

    toolResult: (toolCallId, content, { messageId = randomId(), ...fields } = {}) =>
      emit({ ...fields, type: "TOOL_CALL_RESULT", messageId, toolCallId, content }),

    setState(state): Promise<void> {
      const change = stateChange(gate.state(), toJson(state));
      return change ? emit(change) : outlet.ready();
    },
  };
}

function checkSource(source: unknown): void {
  if (Symbol.iterator in Object(source) || Symbol.asyncIterator in Object(source)) return;
  const message = "Pass a string or an iterable of strings. Serialise an object with JSON.stringify.";
  refuse("invalid-event", "PROC-10", message);
}
