// With two copies, `instanceof RunwireError` would fail in a program that mixes `import` and `require`.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { RunwireError } from "runwire/client";

assert.equal(createRequire(import.meta.url)("runwire/client").RunwireError, RunwireError);
