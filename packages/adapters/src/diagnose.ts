// The trace that an adapter leaves when one side cannot express what the other said.
import type { Diagnostic, Run } from "@runwire/server";

/** Reports `what` as left out. */
export type Drop = (what: string, level?: Diagnostic["level"]) => void;

/** Each kind of loss is reported once in a run, however many messages or events it touches. */
export function createDrop(run: Pick<Run, "diagnose">): Drop {
  const reported = new Set<string>();
  return (what, level = "warning") => {
    if (reported.has(what)) return;
    reported.add(what);
    run.diagnose({ level, code: "not-translated", message: `The adapter left out ${what}.` });
  };
}
