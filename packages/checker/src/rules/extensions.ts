import { isObject, quote } from "@runwire/protocol/stream";
import type { Scene, Watcher } from "./watcher.js";

/** The protocol sets no separator, so any name in two parts may have a vendor as its first. */
const PREFIXED = /[^\W_][-_.:/]+[^\W_]/;

/** Whether a producer's own additions stay out of the protocol's way. */
export function watchExtensions(scene: Scene): Watcher {
  let hasStandard = false;
  let confirmRawOnly: (() => void) | undefined;

  function metadata(entries: Record<string, unknown>): void {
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

  return {
    event(event): void {
      if (event.metadata) metadata(event.metadata);
      if (event.type === "CUSTOM") {
        scene.judged("PASS-3");
        if (!PREFIXED.test(event.name))
          scene.breach({
            rule: "PASS-3",
            cause: "names",
            message: `The CUSTOM name ${quote(event.name)} has no vendor prefix. Plain names are reserved.`,
            fix: 'Put your own name first, as in "acme.progress".',
            path: "/name",
          });
      } else if (event.type === "RAW") {
        scene.judged("PASS-3");
        confirmRawOnly ??= scene.suspect({
          rule: "PASS-3",
          cause: "raw",
          message: "The run has RAW events, and no standard event between its start and its end.",
          fix: "Translate the provider's events into standard ones. Clients take nothing from RAW.",
        });
      } else if (event.type === "RUN_STARTED" || event.type === "RUN_FINISHED") {
        if (event.type === "RUN_FINISHED" && !hasStandard) confirmRawOnly?.();
        hasStandard = false;
        confirmRawOnly = undefined;
      } else {
        hasStandard = true;
      }
    },
  };
}
