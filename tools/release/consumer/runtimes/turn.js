// An agent and a conversation with it that use web APIs alone, so that every runtime runs the same ones.
import { Thread } from "runwire/client";
import { protobuf } from "runwire/client/protobuf";
import { createHandler } from "runwire/server";
import { z } from "zod";

export const handler = createHandler(async (run) => {
  const last = run.input.messages.at(-1);
  if (last.role === "tool") await run.text(`It is ${last.content} in Zürich.`);
  else await run.toolCall("clock", JSON.stringify({ city: "Zürich" }));
  return { type: "success" };
});

const clock = {
  name: "clock",
  description: "Tells the time",
  parameters: z.object({ city: z.string() }),
  execute: ({ city }) => (city === "Zürich" ? "noon" : "unknown"),
};

/** Holds a turn of two runs with the agent at `url`, once in each encoding. */
export async function turn(url) {
  for (const encoding of [undefined, protobuf]) {
    const thread = new Thread({ url, encoding, tools: [clock] });
    const { outcome } = await thread.send("What time is it?");
    const answer = thread.messages.at(-1).content;
    if (outcome.type !== "success" || answer !== "It is noon in Zürich.")
      throw new Error(`The turn went wrong: ${JSON.stringify({ outcome, messages: thread.messages })}`);
  }
  return "The turn is complete.";
}
