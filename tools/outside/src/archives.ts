// What the checker must make of the archives of real browsers, by their names in the folder `har/`.
import { deepStrictEqual, match } from "node:assert";
import type { CheckResult } from "@runwire/checker";

export const ARCHIVES: Readonly<Record<string, (result: CheckResult) => void>> = {
  // The second run breaks a rule and was aborted: the breach is found, and the missing end is not blamed.
  "chromium-aborted-run.har"({ findings }: CheckResult): void {
    const found = findings.map(({ rule, stream, eventIndex }) => ({ rule, stream, eventIndex }));
    deepStrictEqual(found, [{ rule: "TEXT-1", stream: 1, eventIndex: 1 }]);
  },
  // The second body was spoilt by the browser, so it is neither blamed nor passed.
  "firefox-protobuf.har"({ findings, notes }: CheckResult): void {
    deepStrictEqual(findings, []);
    deepStrictEqual(
      notes.map(({ code }) => code),
      ["not-judged", "unfinished"],
    );
    match(notes[0]?.message ?? "", /entry 1/);
  },
};
