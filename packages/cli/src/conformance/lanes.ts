// Starts the lanes that a command was asked for.
import { Thread } from "@runwire/client";
import { protobuf } from "@runwire/client/protobuf";
import { type Lane, stdioLane } from "@runwire/conformance-runner";
import { CSHARP, csharpLane, csharpObstacle } from "./csharp-lane.js";
import { ownLane, ownLaneInfo } from "./own-lanes.js";

export interface LaneChoice {
  names: readonly string[];
  commands: readonly string[];
  /** Lanes that a script provides, by name. */
  scripts: ReadonlyMap<string, string>;
  /** Whether the scripts run too when no lane is asked for. */
  scriptsByDefault: boolean;
  timeout: number;
  /** Whether a repeated name is numbered and not refused, as it is to compare two builds of one client. */
  numbersNamesakes?: boolean;
}

/** A lane, and the arguments that select it. */
export interface ChosenLane {
  lane: Lane;
  args: string[];
}

export async function closeLanes(lanes: readonly ChosenLane[]): Promise<void> {
  await Promise.all(lanes.map(({ lane }) => lane.close()));
}

/** How to open each lane that `--lane` can name. */
function builtInLanes(scripts: LaneChoice["scripts"], timeout: number): Map<string, () => Promise<Lane>> {
  const known = new Map<string, () => Promise<Lane>>();
  for (const encoding of ["sse", "protobuf"] as const) {
    known.set(ownLaneInfo(encoding).name, async () => ownLane({ Thread, protobuf }, encoding, timeout));
  }
  for (const [name, file] of scripts) {
    known.set(name, () =>
      name === CSHARP ? csharpLane(file, timeout) : stdioLane([process.execPath, file], { name, timeout }),
    );
  }
  return known;
}

/** The second lane named `mine` is `mine-2`, and keeps the overrides of that name. */
function numberNamesakes(lanes: ChosenLane[]): ChosenLane[] {
  const counts = new Map<string, number>();
  return lanes.map(({ lane, args }) => {
    const { name, inherits = [] } = lane.info;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    if (count === 1) return { lane, args };
    const info = { ...lane.info, name: `${name}-${count}`, inherits: [...inherits, name] };
    return { lane: { ...lane, info }, args };
  });
}

/** A lane gives its name only once it runs, so a refusal has to close them all again. */
async function refuseNamesakes(lanes: ChosenLane[]): Promise<ChosenLane[]> {
  const names = lanes.map(({ lane }) => lane.info.name);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated === undefined) return lanes;
  await closeLanes(lanes);
  throw new Error(`Two lanes are named "${repeated}". Overrides and reports need a name for each.`);
}

export async function openLanes({
  names,
  commands,
  scripts,
  scriptsByDefault,
  timeout,
  numbersNamesakes,
}: LaneChoice): Promise<ChosenLane[]> {
  const known = builtInLanes(scripts, timeout);
  const unknown = names.find((name) => !known.has(name));
  if (unknown !== undefined) {
    throw new Error(
      `There is no lane named "${unknown}". The lanes are ${[...known.keys()].join(", ")}; any other joins through --lane-command.`,
    );
  }
  const isAnyAskedFor = names.length > 0 || commands.length > 0;
  const isDefault = (name: string): boolean => scriptsByDefault || !scripts.has(name);
  const isChosen = (name: string): boolean => (isAnyAskedFor ? names.includes(name) : isDefault(name));
  // A missing SDK is an error only for someone who asked for the lane by name.
  const obstacle = known.has(CSHARP) && isChosen(CSHARP) && !names.includes(CSHARP) && csharpObstacle();
  if (obstacle) {
    known.delete(CSHARP);
    process.stderr.write(`The lane ${CSHARP} is left out: ${obstacle}.\n`);
  }
  const lanes = await Promise.all([
    ...[...known]
      .filter(([name]) => isChosen(name))
      .map(async ([name, open]) => ({ lane: await open(), args: ["--lane", name] })),
    ...commands.map(async (command, index) => ({
      lane: await stdioLane(command, { name: index === 0 ? "command" : `command-${index + 1}`, timeout }),
      args: ["--lane-command", command],
    })),
  ]);
  return numbersNamesakes ? numberNamesakes(lanes) : refuseNamesakes(lanes);
}
