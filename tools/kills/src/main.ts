import { basename } from "node:path";
import { parseArgs } from "node:util";
import { command, loadFixtures, print } from "./command.js";
import { type KillResult, runKill } from "./kill.js";
import { describeKill, summarise } from "./print.js";
import { clientOf } from "./replay.js";
import { createSandbox } from "./sandbox.js";

await command(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { corpus: { type: "string" }, help: { type: "boolean" } },
  });
  if (values.help) {
    print([
      "Usage: npm run kills -- [--corpus DIR] [NAME...]",
      "Applies each fixture's kill and requires red.",
    ]);
    return true;
  }

  const names = positionals.map((name) => basename(name, ".json"));
  const fixtures = loadFixtures(values.corpus).filter(
    ({ name }) => names.length === 0 || names.includes(name),
  );
  const unknown = names.filter((name) => !fixtures.some((fixture) => fixture.name === name));
  if (unknown.length > 0) throw new Error(`No fixture is named ${unknown.join(", ")}.`);

  // Source that does not load as it stands is no fault of a kill.
  const unedited = createSandbox();
  clientOf(unedited, "protobuf");

  const results: KillResult[] = [];
  for (const fixture of fixtures) {
    const result = await runKill(fixture, unedited);
    print(describeKill(result, names.length > 0));
    results.push(result);
  }
  print(summarise(results));
  return results.every(({ problems }) => problems.length === 0);
});
