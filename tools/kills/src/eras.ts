// The era check as a command: the second half of `npm run guard`.
import { join } from "node:path";
import { command, loadFixtures, print } from "./command.js";
import { checkRows } from "./era-check.js";
import { loadEraFixtures } from "./era-fixtures.js";
import { loadFindings } from "./findings.js";
import { findGates } from "./gates.js";
import { ROOT } from "./source.js";

await command(async () => {
  const results = await checkRows({
    fixtures: loadFixtures(),
    eraFixtures: loadEraFixtures(join(ROOT, "conformance/eras")),
    findings: loadFindings(join(ROOT, "conformance/findings")),
  });
  for (const { place, code } of findGates()) {
    const message = `${code} compares a peer's version outside the shim table. Make it a row: see docs/protos/shims.md`;
    results.push({ shim: place, status: "failed", message });
  }
  const width = Math.max(...results.map(({ shim }) => shim.length));
  const count = (status: string): number => results.filter((result) => result.status === status).length;
  print([
    ...results.map(({ shim, status, message }) => {
      return `${(status === "failed" ? "FAILED" : status).padEnd(11)}  ${shim.padEnd(width)}  ${message}`;
    }),
    `Era check: ${count("covered")} covered, ${count("unreachable")} unreachable, ${count("failed")} failed.`,
  ]);
  return count("failed") === 0;
});
