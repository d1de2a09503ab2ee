// `npm run kills`: proves that each fixture goes red with its kill.
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { type KillResult, loadCorpus } from "@runwire/conformance-runner";
import { describeKill, summarise } from "../../../packages/cli/src/kills/print.js";
import { loadKills } from "../../../packages/conformance-runner/src/kills/load.js";
import { CORPUS, command, print } from "./command.js";
import { runKills } from "./kill.js";
import { checkQuotes } from "./quotes.js";
import { clientOf } from "./replay.js";
import { createSandbox } from "./sandbox.js";
import { ROOT } from "./source.js";

await command(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { corpus: { type: "string" }, quotes: { type: "boolean" }, help: { type: "boolean" } },
  });
  if (values.help) {
    print([
      "Usage: npm run kills -- [--corpus DIR] [--quotes] [NAME...]",
      "Applies each fixture's kill and requires red.",
      "--quotes only checks that each named kill still fits the source.",
    ]);
    return true;
  }

  const { entries } = loadCorpus(values.corpus ?? CORPUS);
  const corpus = entries.map((entry) => entry.fixture);
  const kills = new Map(loadKills(join(ROOT, "conformance/kills")));
  for (const kill of entries.flatMap((entry) => entry.kills ?? [])) kills.set(kill.name, kill);
  if (values.quotes) {
    const faults = checkQuotes(kills, corpus);
    print([...faults, `${kills.size} kills, ${faults.length} to mend.`]);
    return faults.length === 0;
  }

  const names = positionals.map((name) => basename(name, ".json"));
  const fixtures = corpus.filter(({ name }) => names.length === 0 || names.includes(name));
  const unknown = names.filter((name) => !fixtures.some((fixture) => fixture.name === name));
  if (unknown.length > 0) throw new Error(`No fixture is named ${unknown.join(", ")}.`);

  // Source that does not load as it stands is no fault of a kill.
  const unedited = createSandbox();
  clientOf(unedited, "protobuf");

  const results: KillResult[] = [];
  for (const fixture of fixtures) {
    for (const result of await runKills(fixture, unedited, kills)) {
      print(describeKill(result, names.length > 0));
      results.push(result);
    }
  }
  const failed = results.filter(({ problems }) => problems.length > 0).map(({ fixture }) => fixture.name);
  const isWholeCorpus = names.length === 0 && values.corpus === undefined;
  const faults = isWholeCorpus ? checkQuotes(kills, fixtures) : [];
  print(faults);
  print(summarise(results, names.length === 0));
  if (failed.length > 0) print([`Rerun: npm run kills -- ${[...new Set(failed)].slice(0, 5).join(" ")}`]);
  return failed.length + faults.length === 0;
});
