// Parsing is the largest cost of a stream, and most frames differ from the one before only in their `delta`.
// Of such a frame, only that one string is parsed.
import { internType, parseJson } from "@runwire/core";

/** A frame that has a few plain strings, and then a short `delta` as its last member. The group is all before its value. */
const DELTA_FRAME = /^(\{(?:"\w+":"[^"\\]*",){1,4}"delta":)"(?:[^"\\]|\\.){0,256}"\}$/;

/** Makes a function that gives what `JSON.parse` gives, and throws where it throws, for the frames of one stream. */
export function createFrameParser(): (data: string) => unknown {
  /** If the last frame that was parsed whole was a delta: its text up to that value, and a copy of its event. */
  let head: string | undefined;
  let first: object | undefined;

  return (data) => {
    if (head && data.slice(0, head.length) === head && data.at(-1) === "}") {
      const delta = parseJson(data.slice(head.length, -1));
      if (delta !== undefined) return { ...first, delta };
    }
    const event = internType(JSON.parse(data));
    // The pattern is slow to fail, so the commonest frames that cannot match are spared it.
    const mayRepeat = typeof event?.delta === "string" && event.timestamp === undefined;
    head = mayRepeat ? DELTA_FRAME.exec(data)?.[1] : undefined;
    if (head) first = { ...event };
    return event;
  };
}
