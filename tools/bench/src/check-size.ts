// The part of the benchmark that is the same on every machine, so `npm test` holds it.
import { measureSizes } from "./size.js";
import { judge } from "./targets.js";

const sizes = await measureSizes(["runwire", "events", "compat", "reference"]);
for (const { target, measured, met } of judge({
  timings: [],
  scaling: [],
  memory: [],
  interfaces: [],
  sizes,
})) {
  console.log(`${met ? "met" : "MISSED"}: ${target}, minified and gzipped: ${measured}`);
  if (!met) process.exitCode = 1;
}
