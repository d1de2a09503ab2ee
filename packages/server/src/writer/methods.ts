// The writing half of a `Run`.
import { randomId } from "@runwire/core";
import type { Run, TextSource, WritableEvent } from "../agent.js";
import { TOOL_ERROR_KEY } from "../tool-error.js";
import { refuse } from "./error.js";
import type { Failures } from "./failures.js";
import type { Pipeline } from "./pipeline.js";
import { stateChange } from "./state.js";

type Methods = Omit<Run, "input" | "answers" | "owner" | "request" | "signal" | "diagnose">;

/** What the methods need to know of the run around them. */
interface Flow {
  /** Aborts when the run takes no more writes. */
  readonly signal: AbortSignal;
  /** Resolves when the reader is ready for more, and rejects once the run is aborted. */
  ready(): Promise<void>;
  /** Told of each write that comes after the run's end. */
  onLate(): void;
}

/** Each method only spells events: the pipeline decides whether they may go. */
export function createMethods(pipeline: Pipeline, flow: Flow, failures: Failures): Methods {
  /** Once the run is over this never throws, which would end the process if the caller is a timer or a listener. */
  function emit(event: WritableEvent): Promise<void> {
    if (flow.signal.aborted) return flow.ready();
    if (pipeline.isEnded()) {
      flow.onLate();
      // A loop of writes that resolved at once would keep every other request from its turn.
      return new Promise((resolve) => setTimeout(resolve));
    }
    pipeline.push(event);
    return flow.ready();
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
        if (typeof source !== "string") {
          for await (const delta of source) {
            if (delta !== "") await write(delta);
            if (pipeline.isEnded()) break;
          }
        } else if (source !== "") write(source);
      } catch (error) {
        onFailure(error);
        end(false);
        throw error;
      }
      end(true);
      await flow.ready();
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

    toolResult(toolCallId, content, { messageId = randomId(), error, ...fields } = {}): Promise<void> {
      if (error !== undefined && typeof error !== "string") {
        refuse("invalid-event", "PROC-6", "A result's error must be a string, such as the error's message.");
      }
      const metadata =
        error === undefined ? fields.metadata : { ...fields.metadata, [TOOL_ERROR_KEY]: error };
      return emit({ ...fields, metadata, type: "TOOL_CALL_RESULT", messageId, toolCallId, content });
    },

    setState(state): Promise<void> {
      const change = stateChange(pipeline.state(), state);
      return change ? emit(change) : flow.ready();
    },
  };
}

function checkSource(source: unknown): void {
  if (Symbol.iterator in Object(source) || Symbol.asyncIterator in Object(source)) return;
  const message = "Pass a string or an iterable of strings. Serialise an object with JSON.stringify.";
  refuse("invalid-event", "PROC-10", message);
}
