// A2A's own server on loopback, with A2A's own client for it.
import { AgentCard, SendMessageRequest } from "@a2a-js/sdk";
import { ClientFactory } from "@a2a-js/sdk/client";
import { DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { agentCardHandler, jsonRpcHandler } from "@a2a-js/sdk/server/express";
import express from "express";
import { listen } from "./support.js";

export async function serveA2A(executor, { streaming = true, tasks = new InMemoryTaskStore() } = {}) {
  const app = express();
  const url = await listen(app);
  const card = AgentCard.fromJSON({
    name: "Test",
    capabilities: { streaming },
    supportedInterfaces: [{ url: `${url}a2a`, protocolBinding: "JSONRPC", protocolVersion: "1.0" }],
  });
  const requestHandler = new DefaultRequestHandler(card, tasks, executor);
  const userBuilder = async ({ headers }) => ({
    isAuthenticated: true,
    userName: headers["x-user"] ?? "anyone",
  });
  app.use("/.well-known/agent-card.json", agentCardHandler({ agentCardProvider: requestHandler }));
  app.use("/a2a", jsonRpcHandler({ requestHandler, userBuilder }));
  return new ClientFactory().createFromUrl(url);
}

/** `parts` is a text, or parts in A2A's JSON. */
export function send(parts, fields = {}, metadata?) {
  const list = typeof parts === "string" ? [{ text: parts }] : parts;
  const message = { messageId: crypto.randomUUID(), role: "ROLE_USER", parts: list, ...fields };
  return SendMessageRequest.fromJSON({ message, metadata });
}
