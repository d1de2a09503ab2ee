// A lane that misbehaves as the fixture's name tells it to.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const print = (value) => console.log(JSON.stringify(value));
const acts = {
  fine: (id) => print({ id, outcome: "completed", state: ["é"] }),
  windows: (id) => process.stdout.write(`\ufeff\r\n{"id":${id},"outcome":"completed","state":["é"]}\r\n`),
  crash() {
    console.error("out of luck");
    process.exit(3);
  },
  rubbish: () => console.log("Listening on port 80"),
  misshapen: (id) => print({ id, outcome: "fine" }),
  incomplete: (id) => print({ id, state: ["é"] }),
  stale: (id) => print({ id: id - 1, outcome: "completed" }),
  // Its child holds a request open, and the connection ends only if the child is stopped too.
  hang: (_, url) =>
    spawn(process.execPath, ["-e", "require('http').get(process.argv[1])", url], { stdio: "inherit" }),
  silent() {},
};

print({ protocol: 1, name: "unruly", encoding: "sse", observes: ["outcome", "state"] });
for await (const line of createInterface({ input: process.stdin })) {
  const { id, fixture, url } = JSON.parse(line);
  acts[fixture.split("-")[0]](id, url);
}
