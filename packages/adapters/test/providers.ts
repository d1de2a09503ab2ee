// The streaming APIs of three providers as an in-process `fetch`, behind their real packages.
import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";

/**
 * A block of a response, by what it stands for. `id` is unique in a conversation. Each API spells the kinds
 * that it has, and says text for the others.
 */
export interface Block {
  kind: string;
  id: string;
  /** Of a call. */
  name?: string;
  args?: string;
}

type Ending = "whole" | "calls" | "length";

const PNG = "iVBORw0KGgo=";
const SOURCE = "urn:source";

function anthropicBlocks({ kind, id, name, args }: Block) {
  const says = (text, ...more) => [{ type: "text", text: "" }, ...more, { type: "text_delta", text }];
  const uses = (type, id, name, partial_json) => [
    { type, id, name, input: {} },
    { type: "input_json_delta", partial_json },
  ];
  const search = (id) => uses("server_tool_use", `srvtoolu_${id}`, "web_search", '{"query":"q"}');
  const found = (id, content) => [{ type: "web_search_tool_result", tool_use_id: `srvtoolu_${id}`, content }];
  const page = { type: "web_search_result", url: SOURCE, title: "T", encrypted_content: id, page_age: null };
  const citation = {
    type: "web_search_result_location",
    cited_text: "c",
    url: SOURCE,
    title: "T",
    encrypted_index: id,
  };
  const thinking = { type: "thinking_delta", thinking: `Thought ${id}` };
  return (
    {
      call: [uses("tool_use", `toolu_${id}`, name, args)],
      thinking: [[{ type: "thinking", thinking: "" }, thinking, { type: "signature_delta", signature: id }]],
      sealed: [[{ type: "redacted_thinking", data: id }]],
      cited: [says("It "), says("opened", { type: "citations_delta", citation }), says(".")],
      summary: [
        [
          { type: "compaction", content: null },
          { type: "compaction_delta", content: `Summary ${id}` },
        ],
      ],
      search: [search(id), found(id, [page])],
      failedSearch: [
        search(id),
        found(id, { type: "web_search_tool_result_error", error_code: "unavailable" }),
      ],
      deferred: [search(id)],
      caughtUp: [found(id, [page])],
    }[kind] ?? [says(`Text ${id}`)]
  );
}

function anthropicEvents(blocks: Block[], ending: Ending) {
  return [
    { type: "message_start", message: { id: "msg", model: "m", usage: { input_tokens: 3 } } },
    ...blocks
      .flatMap(anthropicBlocks)
      .flatMap(([content_block, ...deltas], index) => [
        { type: "content_block_start", index, content_block },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
    [
      {
        type: "message_delta",
        delta: { stop_reason: { calls: "tool_use", length: "max_tokens", whole: "end_turn" }[ending] },
        usage: { output_tokens: 2 },
      },
      { type: "message_stop" },
    ],
  ];
}

/** An item when it is done, and the events between its start and its end. */
function openaiItem({ kind, id, name, args }: Block) {
  const message = (text, more = {}) => [
    { type: "message", id: `msg_${id}`, ...more },
    { type: "response.output_text.delta", delta: text },
  ];
  const summary = (summary_index) => [
    { type: "response.reasoning_summary_part.added", summary_index },
    { type: "response.reasoning_summary_text.delta", summary_index, delta: `Thought ${id}` },
    { type: "response.reasoning_summary_part.done", summary_index },
  ];
  const reasoning = { type: "reasoning", id: `rs_${id}`, encrypted_content: id };
  const status = "completed";
  const mcp = { server_label: "links", name: "shorten", arguments: "{}" };
  return (
    {
      call: [
        { type: "function_call", id: `fc_${id}`, call_id: `call_${id}`, name, arguments: args, status },
        { type: "response.function_call_arguments.delta", delta: args },
      ],
      thinking: [reasoning, ...summary(0), ...summary(1)],
      sealed: [reasoning],
      cited: message(`Aside ${id}`, { phase: "commentary" }),
      search: [{ type: "web_search_call", id: `ws_${id}`, status, action: { type: "search", query: "q" } }],
      picture: [{ type: "image_generation_call", id: `ig_${id}`, result: PNG }],
      hosted: [{ type: "mcp_approval_request", id: `mcpr_${id}`, ...mcp }],
      failedSearch: [{ type: "mcp_call", id: `mcp_${id}`, status, ...mcp, error: "Unavailable" }],
    }[kind] ?? message(`Text ${id}`)
  );
}

function openaiEvents(blocks: Block[], ending: Ending) {
  const usage = { input_tokens: 3, output_tokens: 2 };
  const cut = {
    type: "response.incomplete",
    response: { usage, incomplete_details: { reason: "max_output_tokens" } },
  };
  return [
    { type: "response.created", response: { id: "resp", created_at: 1, model: "m" } },
    ...blocks
      .map(openaiItem)
      .flatMap(([item, ...events], output_index) => [
        { type: "response.output_item.added", output_index, item },
        ...events.map((event) => ({ ...event, item_id: item.id, output_index })),
        { type: "response.output_item.done", output_index, item },
      ]),
    [ending === "length" ? cut : { type: "response.completed", response: { usage } }],
  ];
}

function googleParts({ kind, id, name, args }: Block) {
  const thoughtSignature = btoa(id);
  if (kind === "call") {
    const parsed = args.endsWith("}") ? JSON.parse(args) : {};
    return [{ functionCall: { id: `fc_${id}`, name, args: parsed }, thoughtSignature }];
  }
  return (
    {
      thinking: [{ text: `Thought ${id}`, thought: true }],
      sealed: [{ text: `Signed ${id}` }, { text: "", thoughtSignature }],
      picture: [{ inlineData: { mimeType: "image/png", data: PNG }, thoughtSignature }],
      search: [
        { executableCode: { language: "PYTHON", code: "print(1)" } },
        { codeExecutionResult: { outcome: "OUTCOME_OK", output: "1" } },
      ],
    }[kind] ?? [{ text: `Text ${id}` }]
  );
}

function googleEvents(blocks: Block[], ending: Ending) {
  const usageMetadata = { promptTokenCount: 3, candidatesTokenCount: 2 };
  return [
    ...blocks.flatMap(googleParts).map((part) => ({ candidates: [{ content: { parts: [part] } }] })),
    [{ candidates: [{ finishReason: ending === "length" ? "MAX_TOKENS" : "STOP" }], usageMetadata }],
  ];
}

const settings = { apiKey: "none", baseURL: "http://127.0.0.1/v1" };

function openai(store: boolean) {
  return {
    events: openaiEvents,
    connect(fetch) {
      const provider = createOpenAI({ ...settings, fetch });
      const tools = {
        web_search: provider.tools.webSearch({}),
        draw: provider.tools.imageGeneration({}),
        mcp: provider.tools.mcp({ serverLabel: "links", serverUrl: SOURCE, requireApproval: "always" }),
      };
      return { model: provider.responses("gpt-5"), tools, providerOptions: { openai: { store } } };
    },
  };
}

/** The last of a response's `events` is a list: those that finish it. */
export const providers = {
  anthropic: {
    events: anthropicEvents,
    connect(fetch) {
      const provider = createAnthropic({ ...settings, fetch });
      return {
        model: provider("claude-sonnet-4-5"),
        tools: { web_search: provider.tools.webSearch_20250305() },
      };
    },
  },
  openai: openai(true),
  "openai, storing nothing": openai(false),
  google: {
    events: googleEvents,
    connect(fetch) {
      const provider = createGoogleGenerativeAI({ ...settings, fetch });
      return {
        model: provider("gemini-3-pro-preview"),
        tools: { code_execution: provider.tools.codeExecution({}) },
      };
    },
  },
};

/** Answers each request with the next response. One that `hangs` never finishes, until its request is aborted. */
export function scriptedApi(provider, responses: { blocks: Block[]; hangs?: boolean; isCut?: boolean }[]) {
  const requests: any[] = [];
  async function fetch(_url, { body, signal }) {
    const { blocks, hangs, isCut } = responses[requests.length] ?? { blocks: [{ kind: "text", id: "last" }] };
    requests.push(JSON.parse(body));
    const ending = blocks.some(({ kind }) => kind === "call") ? "calls" : "whole";
    const events = provider.events(blocks, isCut ? "length" : ending);
    const text = (hangs ? events.slice(0, -1) : events.flat()).map(
      (event) => `data: ${JSON.stringify(event)}\n\n`,
    );
    const stream = new ReadableStream({
      start(controller) {
        controller.enqueue(new TextEncoder().encode(text.join("")));
        if (hangs) signal.addEventListener("abort", () => controller.error(signal.reason));
        else controller.close();
      },
    });
    return new Response(stream, { headers: { "content-type": "text/event-stream" } });
  }
  return { requests, ...provider.connect(fetch) };
}
