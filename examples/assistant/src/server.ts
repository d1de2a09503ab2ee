// A support agent with a server tool and an approval. It needs ANTHROPIC_API_KEY.
import { createServer } from "node:http";
import { anthropic } from "@ai-sdk/anthropic";
import { fromAiSdk } from "@runwire/adapters/ai-sdk";
import { createHandler } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import { stepCountIs, streamText, tool } from "ai";
import { z } from "zod";

const inputSchema = z.object({ orderId: z.string() });
const tools = {
  findOrder: tool({ inputSchema, execute: ({ orderId }) => ({ orderId, status: "lost" }) }),
  refund: tool({ inputSchema, needsApproval: true, execute: ({ orderId }) => `Refunded ${orderId}.` }),
};

const agent = fromAiSdk((request) =>
  streamText({
    ...request,
    model: anthropic("claude-sonnet-4-5"),
    tools: { ...request.tools, ...tools },
    stopWhen: stepCountIs(5),
  }),
);

createServer(toNodeListener(createHandler(agent))).listen(8000, "localhost");
