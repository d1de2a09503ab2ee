// Turns a line that the user types into the answer to an interrupt.

import { isObject, parseJson, quote } from "@runwire/core";
import type { Interrupt, ResumeEntry } from "@runwire/protocol";
import type { Keyboard } from "./keyboard.js";

type Answer = Omit<ResumeEntry, "interruptId">;

/** Reads the answer to an interrupt, or gives undefined if the input ends first. */
export async function readAnswer(
  interrupt: Interrupt,
  keyboard: Keyboard,
  isInteractive: boolean,
): Promise<Answer | undefined> {
  const isApproval = asksApproval(interrupt);
  for (;;) {
    const line = await keyboard.read(isApproval ? "Approve? [y/n] " : "Answer (empty to cancel): ");
    if (line === undefined) return undefined;
    // INT-3: an expired interrupt can only be cancelled.
    const isExpired = Date.parse(interrupt.expiresAt ?? "") <= Date.now();
    if (isExpired || (line === "" && !isApproval)) return { status: "cancelled" };

    const isText = interrupt.responseSchema?.type === "string";
    const payload = isText ? line : (parseJson(line) ?? line);
    if (!isApproval || isObject(payload)) return { status: "resolved", payload };
    if (/^(y|yes|n|no)$/i.test(line)) {
      const approved = /^y/i.test(line);
      return {
        status: "resolved",
        payload: interrupt.responseSchema?.type === "boolean" ? approved : { approved },
      };
    }
    // TOOL-14: a line that was meant as the next message must never pass for consent.
    if (!isInteractive && line !== "") {
      throw new Error(`The agent asked for approval, and the next line is ${quote(line)}. Answer y or n.`);
    }
  }
}

/** `reason` is free text, so the schema decides where there is one. */
function asksApproval({ responseSchema, toolCallId, reason }: Interrupt): boolean {
  if (responseSchema)
    return responseSchema.type === "boolean" || "approved" in Object(responseSchema.properties);
  return toolCallId !== undefined || /approv|confirm/i.test(reason);
}
