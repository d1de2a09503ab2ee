// The demo agent. It follows a script, so it needs no model.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Agent, Outcome, Run } from "@runwire/server";
import { askApproval, confirmation, decisionIn, propose, settle, type Voice } from "./booking.js";
import { attachmentsOf, understand } from "./intent.js";
import { agenda, HELP, literal, NOT_UNDERSTOOD } from "./words.js";

/** How many failures that nobody has retried are remembered. */
const MAX_FAILURES = 1000;

/**
 * A scheduling assistant that shows text, reasoning, a frontend tool, a server tool, state, an approval and
 * a failure. `pace` is the pause between words, in milliseconds.
 */
export function createDemoAgent({ pace = 30 }: { pace?: number } = {}): Agent {
  /** The requests that have failed. Sent again, one succeeds, so that a retry has something to show. */
  let failures: string[] = [];

  return async (run) => {
    async function* voice(text: string): AsyncIterable<string> {
      for (const word of text.split(/(?<=[\s,])/)) {
        if (pace > 0) await sleep(pace, undefined, { signal: run.signal });
        yield word;
      }
    }
    async function answer(text: string): Promise<Outcome> {
      await run.text(voice(text));
      return { type: "success" };
    }

    const { messages, threadId } = run.input;
    const entries = await settle(run);
    const proposal = entries.find((entry) => entry.status === "proposed");
    if (proposal) {
      // An approval that got no answer is neither acted on nor dropped (INT-6).
      await run.text(voice("I have no answer that I can act on, so I must ask again."));
      return askApproval(proposal);
    }
    for (const { call } of run.answers) {
      if (call) await run.text(voice(confirmation(entries, { toolCallId: call.id })));
    }
    if (run.answers.length > 0 && messages.at(-1)?.role !== "user") return { type: "success" };

    const request = messages.findLast((message) => message.role === "user");
    const turn = request ? messages.slice(messages.lastIndexOf(request)) : [];
    const decision = decisionIn(turn);
    if (decision) return answer(confirmation(entries, decision));

    const files = attachmentsOf(request).map(literal);
    if (files.length > 0 && turn.length === 1) {
      await run.text(voice(`I have received ${files.join(", ")}. It takes a real model to read a file.`));
    }

    const intent = understand(request);
    switch (intent.kind) {
      case "booking":
        return propose(run, voice, entries, intent, turn);
      case "failure": {
        const key = JSON.stringify([run.owner, threadId, request?.id]);
        if (failures.includes(key)) return answer("This time I got to the end of my answer.");
        failures = [...failures.slice(1 - MAX_FAILURES), key];
        return breakOff(run, voice);
      }
      case "agenda":
        return answer(agenda(entries));
      case "help":
        return answer(HELP);
      case "unknown":
        return files.length > 0 ? { type: "success" } : answer(NOT_UNDERSTOOD);
    }
  };
}

/** Fails with its message still open, as an agent does whose model goes away. */
async function breakOff(run: Run, voice: Voice): Promise<Outcome> {
  const messageId = randomUUID();
  await run.emit({ type: "TEXT_MESSAGE_START", messageId, role: "assistant" });
  for await (const delta of voice("Here is an answer that breaks off in the mid")) {
    await run.emit({ type: "TEXT_MESSAGE_CONTENT", messageId, delta });
  }
  return { type: "error", code: "demo-failure", message: "The demo agent failed, as you asked. Try again." };
}
