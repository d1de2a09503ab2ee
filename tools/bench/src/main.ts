// The clients' benchmark as a command. It exits with 1 if a target is missed, and 2 if it could not run.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { PACES } from "./body.js";
import { chart } from "./chart.js";
import { type ClientName, type Contestant, clients, startContestant } from "./contestant.js";
import { compareHooks } from "./hooks/compare.js";
import { compareInterfaces } from "./interfaces/compare.js";
import { type Method, memory, scaling, time } from "./measure.js";
import { report } from "./report.js";
import { measureSizes } from "./size.js";
import { type Figures, judge } from "./targets.js";
import { type WorkloadName, workloads } from "./workloads.js";

const PARTS = ["speed", "scaling", "memory", "interfaces", "hooks", "size"] as const;
const CLIENTS = Object.keys(clients) as ClientName[];
const WORKLOADS = Object.keys(workloads) as WorkloadName[];

const HELP = `Usage: npm run bench -- [options]

Each list is separated by commas, and is whole by default.
  --parts      ${PARTS}
  --clients    ${CLIENTS}
  --workloads  ${WORKLOADS}
  --paces      ${PACES}
  --repeats N  timed runs for each median (21)
  --cpu        measure processor time, which a busy machine disturbs less
  --profile    write tools/bench/dist/<client>.cpuprofile
  --write      run everything, and put the figures and the chart into docs/

Exit codes: 0 every measured target is met, 1 one is missed, 2 could not run.`;

function pick<Name extends string>(option: string, given: string | undefined, all: readonly Name[]): Name[] {
  const names = given?.split(",") ?? all;
  const unknown = names.find((name) => !all.includes(name as Name));
  if (unknown !== undefined)
    throw new Error(`--${option} has no ${JSON.stringify(unknown)}. It takes ${all}.`);
  return all.filter((name) => names.includes(name));
}

function writeDocs(text: string, svg: string): void {
  const page = new URL("../../../docs/reference/performance.md", import.meta.url);
  const marked = /(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)/s;
  const figures = `\n![Each client's time as a multiple of the floor](performance.svg)\n\n${text}\n\n`;
  const updated = readFileSync(page, "utf8").replace(marked, () => figures);
  writeFileSync(page, updated);
  writeFileSync(new URL("performance.svg", page), svg);
}

async function main(contestants: Contestant[]): Promise<number> {
  const text = { type: "string" } as const;
  const flag = { type: "boolean" } as const;
  const lists = { parts: text, clients: text, workloads: text, paces: text };
  const { values } = parseArgs({
    options: { ...lists, repeats: text, cpu: flag, profile: flag, write: flag, help: flag },
  });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  if (values.write && Object.keys(values).length > 1) {
    throw new Error("--write takes no other option: the docs show one whole run.");
  }
  const parts = pick("parts", values.parts, PARTS);
  const names = pick("clients", values.clients, CLIENTS);
  const chosen = pick("workloads", values.workloads, WORKLOADS);
  const paces = pick("paces", values.paces, PACES);
  const method: Method = { meter: values.cpu ? "cpu" : "wall", repeats: Number(values.repeats ?? 21) };
  if (!Number.isInteger(method.repeats) || method.repeats < 1)
    throw new Error("--repeats takes a count from 1.");

  const figures: Figures = { timings: [], scaling: [], memory: [], interfaces: [], sizes: {} };
  for (const name of names) {
    const needed =
      parts.includes("speed") ||
      (name === "runwire" && parts.some((part) => part === "scaling" || part === "memory"));
    if (needed) contestants.push(await startContestant(name, values.profile ?? false));
  }
  for (const workload of parts.includes("speed") ? chosen : []) {
    for (const pace of paces) {
      console.error(`Timing ${workload}, ${pace}`);
      figures.timings.push(await time(contestants, workload, pace, method));
    }
  }
  const ours = contestants.find(({ name }) => name === "runwire");
  if (ours && parts.includes("scaling")) {
    console.error("Timing ten times the events");
    for (const workload of chosen) figures.scaling.push(await scaling(ours, workload, method));
  }
  if (ours && parts.includes("memory")) figures.memory = await memory(ours);
  if (parts.includes("interfaces")) figures.interfaces = await compareInterfaces(method);
  if (parts.includes("hooks")) figures.hooks = await compareHooks(method.repeats);
  if (parts.includes("size")) figures.sizes = await measureSizes([...names, "events"]);

  const verdicts = judge(figures);
  const page = report(figures, verdicts);
  console.log(`\n${page}`);
  if (values.write) writeDocs(page, chart(figures.timings));
  return verdicts.every(({ met }) => met) ? 0 : 1;
}

const contestants: Contestant[] = [];
try {
  process.exitCode = await main(contestants);
} catch (error) {
  console.error(`bench: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
} finally {
  for (const contestant of contestants) contestant.close();
}
