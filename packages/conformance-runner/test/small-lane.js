// A client small enough to read whole, for tests that edit its source.
import { createInterface } from "node:readline";

const observes = ["outcome", "events", "messages", "state"];
console.log(JSON.stringify({ protocol: 1, name: "small", encoding: "sse", observes }));

for await (const line of createInterface({ input: process.stdin })) {
  const task = JSON.parse(line);
  const response = await fetch(task.url, { method: "POST", body: "{}" });
  const seen = { outcome: "completed", events: [], messages: [], state: {} };
  for (const frame of (await response.text()).split("\n\n").filter(Boolean)) {
    const event = JSON.parse(frame.slice("data:".length));
    seen.events.push(event);
    const held = seen.messages.find(({ id }) => id === event.messageId);
    if (event.type === "STATE_SNAPSHOT") seen.state = event.snapshot;
    if (event.type === "TEXT_MESSAGE_CONTENT" && held) held.content += event.delta;
    if (event.type === "TEXT_MESSAGE_START" && !held) {
      seen.messages.push({ id: event.messageId, role: event.role ?? "assistant", content: "" });
    }
  }
  console.log(JSON.stringify({ id: task.id, ...seen }));
}
