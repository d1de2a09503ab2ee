// The boundary: what is done for every peer, whatever its version, before any other stage sees its events.
import { type Emit, isObject, type Report } from "@runwire/core";
import { upgradeParts } from "./binary.js";
import { edit } from "./edit.js";
import { translateThinking } from "./thinking.js";

type Loose = Record<string, unknown>;

/**
 * The inbound half of the boundary, one per stream: reads the nulls that released producers send as absent
 * (VER-13), and translates retired parts (VER-12) and events (VER-11). All else passes as it came.
 */
export function createBoundary(emit: Emit<unknown>, report: Report): Emit<unknown> {
  const next = translateThinking(emit, report);
  const warned = new Set<string>();

  /** Warns once per field and run. `owner` tells apart the fields of one name on different events. */
  function dropNull<T>(root: T, pattern: string, owner = "", base = ""): T {
    return edit(root, pattern, (value: unknown, path) => {
      if (value !== null) return value;
      if (!warned.has(owner + pattern)) {
        warned.add(owner + pattern);
        report.warning("null-field", "VER-13", `${base + path} is null. Leave it out instead.`, base + path);
      }
      return undefined;
    });
  }

  function dropNulls(event: Loose, ...patterns: string[]): Loose {
    return patterns.reduce((result, pattern) => dropNull(result, pattern, event.type as string), event);
  }

  /** Upgrades the messages at `pattern`, and reads a media part's null `metadata` as absent. */
  function readMessages(event: Loose, pattern: string): Loose {
    const cleaned = edit(event, `${pattern}/*/content/*`, (part: unknown, path) =>
      isObject(part) && part.type !== "text" ? dropNull(part, "/metadata", pattern, path) : part,
    );
    return upgradeParts(cleaned, pattern, report);
  }

  /** The events that come by the thousand look before they edit, and so allocate nothing. */
  function read(event: Loose): Loose {
    switch (event.type) {
      case "TOOL_CALL_START":
      case "TOOL_CALL_CHUNK":
        return event.parentMessageId === null ? dropNulls(event, "/parentMessageId") : event;
      case "TOOL_CALL_RESULT":
        return event.role === null ? dropNulls(event, "/role") : event;
      case "MESSAGES_SNAPSHOT":
        return readMessages(event, "/messages");
      case "RUN_STARTED":
        warned.clear();
        return dropNulls(
          readMessages(event, "/input/messages"),
          "/parentRunId",
          "/input",
          "/input/forwardedProps",
          "/input/tools/*/parameters",
          "/input/resume/*/payload",
        );
      case "RUN_FINISHED":
        return dropNulls(
          event,
          "/result",
          "/outcome",
          "/outcome/pendingToolCallIds",
          "/usage/*/provider",
          "/usage/*/reasoningTokens",
          "/usage/*/cachedInputTokens",
          "/usage/*/cacheWriteInputTokens",
        );
      case "RUN_ERROR":
        return dropNulls(event, "/usage");
      case "SUBAGENT_FINISHED":
        return dropNulls(event, "/result");
      default:
        return event;
    }
  }

  return (value) => {
    // What is no object passes on, for enforcement to reject.
    if (!isObject(value)) return emit(value);
    let event = read(value);
    // Any event can have these two fields.
    if (event.rawEvent === null) event = dropNull(event, "/rawEvent");
    if (event.subagentRunId === null) event = dropNull(event, "/subagentRunId");
    next(event);
  };
}
