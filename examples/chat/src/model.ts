import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { fromAiSdk } from "@runwire/adapters/ai-sdk";
import type { Agent } from "@runwire/server";
import { stepCountIs, streamText, tool } from "ai";
import { z } from "zod";
import { eventsOf } from "./calendar.js";

/** The scheduling agent on a real model, at any endpoint that speaks OpenAI's chat completions. */
export function createModelAgent(baseURL: string, modelId: string, apiKey?: string): Agent {
  const model = createOpenAICompatible({ name: "endpoint", baseURL, apiKey })(modelId);

  return fromAiSdk((request, run) => {
    const events = eventsOf(run.input.state);
    const bookEvent = tool({
      title: "this booking",
      inputSchema: z.object({ title: z.string(), date: z.iso.date(), time: z.iso.time({ precision: -1 }) }),
      needsApproval: true,
      async execute(event, { toolCallId }) {
        events.push({ ...event, id: `${run.input.runId}/${toolCallId}`, status: "booked" });
        await run.setState({ events });
        return "Booked.";
      },
    });
    return streamText({
      ...request,
      model,
      system: "Book what the user asks for, in a free working hour. Read their clock and calendar first.",
      tools: {
        ...request.tools,
        book_event: bookEvent,
        read_calendar: tool({ inputSchema: z.object({}), execute: () => events }),
      },
      stopWhen: stepCountIs(5),
    });
  });
}
