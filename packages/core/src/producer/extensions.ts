// A producer's own additions stay out of the protocol's way (PASS-3, META-4).

import { familyOf } from "@runwire/protocol/internal";
import type { ExpandedEvent } from "../stream/expand.js";
import { isObject } from "../stream/json.js";
import { quote } from "../stream/problem.js";
import type { Scene, Topic } from "./scene.js";

/** The protocol sets no separator, so any name in two parts may have a vendor as its first. */
const PREFIXED = /[^\W_][-_.:/]+[^\W_]/;

export function extensionRules(scene: Scene): Topic {
  /** Whether this run has an event that a client can use. */
  let hasStandard = false;
  let confirmRawOnly: (() => void) | undefined;

  function checkMetadata({ metadata: entries }: ExpandedEvent): void {
    if (!entries) return;
    scene.judged("META-1", "META-4");
    for (const key in entries) {
      // An object under a plain key, as in `{ acme: { … } }`, is a vendor's namespace.
      if (key !== "ag-ui" && (PREFIXED.test(key) || isObject(entries[key]))) continue;
      scene.breach({
        rule: "META-4",
        cause: "keys",
        message: `The metadata key ${quote(key)} ${key === "ag-ui" ? "is reserved for the protocol" : "has no vendor prefix"}.`,
        fix: 'Put your own name first, as in "acme.traceId", or nest your keys under it.',
        path: "/metadata",
      });
    }
  }

  function checkName({ name }: { name: string }): void {
    scene.judged("PASS-3");
    if (PREFIXED.test(name)) return;
    const message = `The CUSTOM name ${quote(name)} has no vendor prefix. Plain names are reserved.`;
    const fix = 'Put your own name first, as in "acme.progress".';
    scene.breach({ rule: "PASS-3", cause: "names", message, fix, path: "/name" });
  }

  /** RAW only accompanies standard events, and whether any come shows at the end of the run. */
  function followRun({ type }: ExpandedEvent): void {
    if (type === "RAW") {
      scene.judged("PASS-3");
      confirmRawOnly ??= scene.suspect({
        rule: "PASS-3",
        cause: "raw",
        message: "The run has RAW events, and no standard event between its start and its end.",
        fix: "Translate the provider's events into standard ones. Clients take nothing from RAW.",
      });
    } else if (familyOf(type) === "run") {
      if (type === "RUN_FINISHED" && !hasStandard) confirmRawOnly?.();
      hasStandard = false;
      confirmRawOnly = undefined;
    } else if (type !== "CUSTOM") hasStandard = true;
  }

  return { check: { any: checkMetadata, CUSTOM: checkName }, record: { any: followRun } };
}
