// Reads the request that a stream answers, which a user may give only in part.

import { enforceInput, inputShape, isObject, type Report } from "@runwire/core";
import type { Asked } from "@runwire/core/producer";
import { CheckError } from "./error.js";
import { Body } from "./recording/body.js";
import { asUtf8, parseDocument, readText } from "./recording/text.js";

const REFUSE: Report = {
  fatal(_code, _rule, message): never {
    throw new CheckError("invalid-input", message);
  },
  warning: () => {},
  notice: () => {},
};

/** Reads an input that can leave anything out. Unknown keys are passed over, as a producer would. */
export function toAsked(input: unknown): Asked {
  const keys = Object.keys(inputShape.fields).map((key) => key.replace("?", ""));
  if (!isObject(input) || (Object.keys(input).length > 0 && !keys.some((key) => key in input)))
    throw new CheckError(
      "invalid-input",
      "The input is not a RunAgentInput: an object with keys such as messages, tools and state.",
    );
  const whole = { threadId: "", runId: "", messages: [], ...input };
  const asked = enforceInput(whole, REFUSE, { dropNulls: true }) as Asked;
  return {
    ...asked,
    threadId: input.threadId as string | undefined,
    runId: input.runId as string | undefined,
  };
}

/** Parses a file that holds an input, alone or under the key `input` as a fixture has it. */
export async function parseInput(file: string | Uint8Array): Promise<unknown> {
  const value = parseDocument(await readText(await asUtf8(Body.of(file))));
  return isObject(value) && !("messages" in value) && isObject(value.input) ? value.input : value;
}
