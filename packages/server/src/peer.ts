// Which version a client is answered in.
import { quote } from "@runwire/core";
import { type Downgrade, downgradeFor } from "@runwire/shims";
import type { Exchange } from "./execute.js";
import type { Settings } from "./options.js";

/** Clients state their version from this one on, so one that states none knows nothing newer. */
const FIRST_STATED = "1.0";

/** A version often comes from a header, so a bad one must not fail the run: a durable one has claimed its thread. */
function configured(
  { request, input, diagnose }: Exchange,
  { peerVersion }: Settings,
): Downgrade | undefined {
  function warn(problem: string, cause?: unknown): undefined {
    const message = `peerVersion ${problem}. The client is answered in the version that it states, or else in ${FIRST_STATED}.`;
    diagnose({ level: "warning", code: "unreadable-version", message, cause });
  }

  try {
    const version = typeof peerVersion === "function" ? peerVersion(request, input) : peerVersion;
    if (version === undefined || version === null) return undefined;
    return downgradeFor(version) ?? warn(`gave ${quote(version)}, which is no version`);
  } catch (error) {
    return warn("threw", error);
  }
}

/** What to withhold from a client: by the `peerVersion` option, or else by the version that the client states. */
export function peerOf(exchange: Exchange, settings: Settings): Downgrade {
  const { protocolVersion = FIRST_STATED } = exchange.input;
  return (
    configured(exchange, settings) ??
    downgradeFor(protocolVersion) ??
    (downgradeFor(FIRST_STATED) as Downgrade)
  );
}
