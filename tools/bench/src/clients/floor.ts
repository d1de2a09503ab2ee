import { AGENT_URL, type Open } from "./client.js";

/** What no SSE client can avoid: write the request, read the body, decode, split frames, parse. */
export const open: Open = (messages) => {
  let events = 0;
  async function run(): Promise<void> {
    const body = JSON.stringify({ threadId: "thread", runId: "run", messages, tools: [], context: [] });
    const response = await fetch(AGENT_URL, { method: "POST", body });
    const reader = (response.body as ReadableStream<Uint8Array>).getReader();
    const decoder = new TextDecoder();
    let rest = "";
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const text = decoder.decode(read.value, { stream: true });
      let start = 0;
      for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
        const line = rest + text.slice(start, end);
        if (line !== "" && JSON.parse(line.slice("data: ".length)).type) events++;
        rest = "";
        start = end + 1;
      }
      rest += text.slice(start);
    }
  }
  return { run, result: () => ({ events }) };
};
