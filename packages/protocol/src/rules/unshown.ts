import type { Rule } from "./rule.js";

/** The consumer rules that no stream can show. A test checks that each test named here exists. */
export const unshown: Readonly<Record<string, Rule["unshown"]>> = {};
