// A loopback server that speaks Anthropic's streaming Messages API, and refuses what that API refuses.
import { json } from "node:stream/consumers";
import { listen } from "./support.js";

const signatureOf = (thinking: string) => btoa(`signed:${thinking}`);

export const thinks = (thinking) => ({
  block: { type: "thinking", thinking: "" },
  deltas: [
    { type: "thinking_delta", thinking },
    { type: "signature_delta", signature: signatureOf(thinking) },
  ],
});

export const says = (...pieces) => ({
  block: { type: "text", text: "" },
  deltas: pieces.map((text) => ({ type: "text_delta", text })),
});

export function uses(id, name, input) {
  const args = JSON.stringify(input);
  return {
    block: { type: "tool_use", id, name, input: {} },
    deltas: [args.slice(0, 5), args.slice(5)].map((partial_json) => ({
      type: "input_json_delta",
      partial_json,
    })),
  };
}

/** Each reply is a list of blocks, `{ status, message }`, or `{ blocks, breaks }` for one that stops midway. */
export async function anthropicApi(replies) {
  const requests: any[] = [];
  const faults: string[] = [];
  const url = await listen(async (request, response) => {
    const body: any = await json(request);
    const fault = faultIn(body.messages);
    const reply = fault ? { status: 400, message: fault } : replies[requests.length];
    requests.push(body);
    if (fault) faults.push(fault);
    if (reply.status) {
      response.writeHead(reply.status, { "content-type": "application/json" });
      response.end(JSON.stringify({ type: "error", error: { type: "api_error", message: reply.message } }));
      return;
    }

    response.writeHead(200, { "content-type": "text/event-stream" });
    const send = (type, fields = {}) =>
      response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
    const blocks = reply.blocks ?? reply;
    const usage = { input_tokens: 10, cache_read_input_tokens: 4 };
    send("message_start", { message: { id: "msg", model: body.model, role: "assistant", usage } });
    for (const [index, { block, deltas }] of blocks.entries()) {
      send("content_block_start", { index, content_block: block });
      for (const delta of deltas) send("content_block_delta", { index, delta });
      if (!reply.breaks) send("content_block_stop", { index });
    }
    if (reply.breaks === "with an error")
      send("error", { error: { type: "overloaded_error", message: "Busy" } });
    if (!reply.breaks) {
      const stop_reason = blocks.some(({ block }) => block.type === "tool_use") ? "tool_use" : "end_turn";
      send("message_delta", { delta: { stop_reason }, usage: { output_tokens: 5 } });
      send("message_stop");
    }
    response.end();
  });
  return { baseURL: `${url}v1`, requests, faults };
}

function faultIn(messages) {
  if (messages.at(-1).role !== "user") return "The last message must be the user's.";
  for (const [index, { content }] of messages.entries()) {
    if (content.length === 0) return "A message is empty.";
    for (const block of content) {
      if (block.type === "thinking" && block.signature !== signatureOf(block.thinking))
        return "Bad signature.";
      if (block.type !== "tool_use") continue;
      const results = messages[index + 1].content.filter(({ tool_use_id }) => tool_use_id === block.id);
      if (results.length !== 1) return `${block.id} needs one result in the next message.`;
    }
  }
  return undefined;
}
