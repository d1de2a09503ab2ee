// The exceptions to the demand that every consumer rule has a fixture.
import type { Rule } from "./rule.js";

const file = "conformance/test/unshown.test.ts";
const undeclared = "No event carries a declaration of capabilities.";

/** The consumer rules that no stream can show. A test checks that each test named here exists. */
export const unshown: Readonly<Record<string, Rule["unshown"]>> = {
  "PROC-13": {
    why: "The consumer's share is the ids that it makes up, and a fixture gives it every id.",
    test: { file, title: "makes a new id for every run and every message" },
  },
  "TOOL-14": {
    why: "It is about running the application's own tool, with a validator that is code, and a fixture holds none.",
    test: { file, title: "runs a tool only on arguments that fit its parameters" },
  },
  "CAP-1": {
    why: undeclared,
    test: { file, title: "declares subagents under that spelling alone" },
  },
  "CAP-2": {
    why: undeclared,
    test: { file, title: "keeps an omitted capability apart from a denied one" },
  },
  "CAP-4": {
    why: undeclared,
    test: { file, title: "accepts unknown members and refuses malformed ones without throwing" },
  },
  "CAP-5": {
    why: "It says what the protocol lacks, and no event carries a declaration of capabilities.",
    test: { file, title: "does not offer an agent's own tools back to it" },
  },
};
