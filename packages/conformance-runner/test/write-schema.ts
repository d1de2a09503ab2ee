import { writeFileSync } from "node:fs";
import { fixtureJsonSchema } from "../src/fixture.js";

writeFileSync("conformance/fixture.schema.json", `${JSON.stringify(fixtureJsonSchema(), null, 2)}\n`);
