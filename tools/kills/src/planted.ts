// Proves that `runwire explore` finds subtle faults unaided. Each is planted in a copy of our client, which is
// then explored against the client itself with no corpus. The bound is the default count of streams without
// the default time, so that a slow machine makes the same search.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Exploration, explore, type Lane } from "@runwire/conformance-runner";
import { build, type Plugin } from "esbuild";
import { type Client, ownLane } from "../../../packages/cli/src/conformance/own-lanes.js";
import { wholeNumber } from "../../../packages/cli/src/numbers.js";
import { Thread } from "../../../packages/client/src/index.js";
import { protobuf } from "../../../packages/client/src/protobuf.js";
import { DEFAULT_BOUNDS } from "../../../packages/conformance-runner/src/explore/explore.js";
import { loadKills } from "../../../packages/conformance-runner/src/kills/load.js";
import { command, print } from "./command.js";
import { applyEdits, type Overlay, ROOT } from "./source.js";

/** Named kills, so that no line of source is quoted a second time. A plain run shows none of them. */
const FAULTS = [
  // Patch operations.
  "decode-0-first",
  "leave-source-of-move",
  "compare-as-json-text",
  "keep-what-failed-patch-had-already-changed",
  // Optional fields that are ignored.
  "drop-name",
  "ignore-replace-false",
  "drop-chunks-raw-event",
  // Merges, and their order.
  "take-snapshots-order",
  "read-null-as-deletion",
  "close-slots-in-reverse",
];

const MOST_EVENTS = 8;
const LANE_TIMEOUT_MS = 10_000;

/** A bundle and not a sandbox, whose simulated clock and allowance of CPU do not suit a long search over HTTP. */
async function copyOfClient(overlay: Overlay = new Map()): Promise<Client> {
  const edited: Plugin = {
    name: "overlay",
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const contents = [...overlay].find(([file]) => join(ROOT, file) === path)?.[1];
        return contents === undefined ? undefined : { contents, loader: "ts" };
      }),
  };
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, "packages/client/src/index.ts")],
    conditions: ["runwire-source"],
    plugins: [edited],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`);
}

/** What any SDK's lane can report. With our codes and snapshots too, a fault would be easier to see. */
function laneOf(name: string, client: Client): Lane {
  const lane = ownLane(client, "sse", LANE_TIMEOUT_MS);
  return {
    ...lane,
    info: { ...lane.info, name, observes: ["outcome", "events", "messages", "state", "warnings"] },
  };
}

/** The search ends at its first finding, which by then has been shrunk. */
async function exploreCopy(seed: number, overlay?: Overlay): Promise<Exploration> {
  const stop = new AbortController();
  return explore({
    lanes: [laneOf("runwire", { Thread, protobuf }), laneOf("copy", await copyOfClient(overlay))],
    seed,
    streams: DEFAULT_BOUNDS.streams,
    signal: stop.signal,
    onProgress: ({ found }) => found > 0 && stop.abort(),
  });
}

await command(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seed: { type: "string", default: "1" }, help: { type: "boolean" } },
  });
  if (values.help) {
    print([
      "Usage: node scripts/tool.js tools/kills/src/planted.ts [--seed N] [KILL...]",
      "Plants each named kill in a copy of our client, and requires the explorer to find it.",
    ]);
    return true;
  }
  const seed = wholeNumber(Number.MAX_SAFE_INTEGER)(values.seed);
  const kills = loadKills(join(ROOT, "conformance/kills"));
  const verdicts: boolean[] = [];
  const judge = (holds: boolean, text: string): void => {
    verdicts.push(holds);
    print([`${holds ? "✓" : "✗"} ${text}`]);
  };

  for (const name of positionals.length > 0 ? positionals : FAULTS) {
    const kill = kills.get(name);
    if (!kill) throw new Error(`No kill is named ${name}.`);
    const { disagreements, generated } = await exploreCopy(seed, applyEdits([kill]));
    const [finding] = disagreements;
    if (finding) {
      const events = [...(finding.before ?? []), finding].flatMap(({ stream }) => stream).length;
      judge(events <= MOST_EVENTS, `${name}: found in stream ${generated}, shrunk to ${events} events`);
    } else judge(false, `${name}: not found in ${generated} streams`);
  }
  if (positionals.length === 0) {
    const { disagreements, unrepeatable, compared } = await exploreCopy(seed);
    const accusations = disagreements.length + unrepeatable;
    judge(
      compared > 0 && accusations === 0,
      `unchanged: ${accusations} disagreements in ${compared} streams`,
    );
  }
  const passed = verdicts.filter(Boolean).length;
  print([`${passed} passed, ${verdicts.length - passed} failed`]);
  return passed === verdicts.length;
});
