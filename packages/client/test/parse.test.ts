import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createFrameParser } from "../src/transport/parse.js";

const HEAD = '{"type":"TEXT_MESSAGE_CONTENT","messageId":"m1","delta":';

function outcome(parse: (data: string) => unknown, data: string) {
  try {
    return JSON.stringify(parse(data));
  } catch {
    return "not JSON";
  }
}

test("a frame reads as JSON.parse reads it, whatever came before it", () => {
  const head = fc.constantFrom(
    HEAD,
    HEAD,
    HEAD.replace("m1", "m2"),
    '{"type":"A","delta":"first","delta":',
    '{"__proto__":"x","delta":',
    '{"type":"A","metadata":{"id":"x","delta":',
    '{"type":"A","x\\"delta":',
  );
  const value = fc.oneof(
    fc.string().map((text) => JSON.stringify(text)),
    fc.constantFrom('"a"', '"\\""', '"\\u00e9"', '"\\x"', '"\n"', '"a', "", "null", "[1]", ' "a" '),
  );
  const tail = fc.constantFrom("}", "}", "}", "", "}}", "} ", "]", ',"type":"B"}', ',"delta":"b"}');
  const frame = fc.tuple(head, value, tail).map((parts) => parts.join(""));
  const property = fc.property(fc.array(frame, { maxLength: 12, size: "max" }), (frames) => {
    const parse = createFrameParser();
    expect(frames.map((data) => outcome(parse, data))).toEqual(
      frames.map((data) => outcome(JSON.parse, data)),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("only the delta of a repeated frame is parsed, and a change to one event reaches no other", () => {
  const parse = createFrameParser();
  Object.assign(parse(`${HEAD}"a"}`) as object, { messageId: "changed" });
  const whole = vi.spyOn(JSON, "parse");
  const event = parse(`${HEAD}"b"}`);
  const parsed = whole.mock.calls.flat();
  whole.mockRestore();
  expect(parsed).toEqual(['"b"']);
  expect(event).toEqual({ type: "TEXT_MESSAGE_CONTENT", messageId: "m1", delta: "b" });
});
