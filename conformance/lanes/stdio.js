// The loop that the JavaScript lanes share: a task in and an observation out, each on one line.
import { createInterface } from "node:readline";

/** Speaks the lane protocol of docs/sdks/lanes.md. `run` turns a task into an observation. */
export async function serveLane(info, run) {
  const print = (value) => process.stdout.write(`${JSON.stringify(value)}\n`);
  // Stdout belongs to the protocol, whatever a client logs.
  console.log = console.info = console.debug = console.error;
  print({ protocol: 1, ...info });
  for await (const line of createInterface({ input: process.stdin })) {
    const task = JSON.parse(line);
    print({ id: task.id, ...(await run(task)) });
  }
  process.exit(0);
}
