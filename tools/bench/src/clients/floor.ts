// The floor, which only parses the stream. The time of every client is given as a multiple of its time.
import { AGENT_URL, type Open } from "./client.js";

/** What no SSE client can avoid: write the request, read the body, decode, split frames, parse. */
export const open: Open = (messages) => {
  let events = 0;
  async function run(): Promise<void> {
    const body = JSON.stringify({ threadId: "thread", runId: "run", messages, tools: [], context: [] });
    const response = await fetch(AGENT_URL, { method: "POST", body });
    const reader = (response.body as ReadableStream<Uint8Array>).getReader();
    const decoder = new TextDecoder();
    const wholeDecoder = new TextDecoder();
    let endedOnCharacter = true;
    let rest = "";
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      // A streaming decoder is several times slower, and our client avoids it too. A floor has every shortcut.
      const startsOnCharacter = endedOnCharacter;
      endedOnCharacter = (read.value[read.value.length - 1] as number) < 0x80;
      const text =
        startsOnCharacter && endedOnCharacter
          ? wholeDecoder.decode(read.value)
          : decoder.decode(read.value, { stream: true });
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
