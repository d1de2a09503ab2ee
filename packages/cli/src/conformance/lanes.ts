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

/** The second lane named `mine` is `mine-2`, and keeps the overrides of that name. */
function numbered(lane: Lane, earlierNames: string[]): Lane {
  const { name, inherits = [] } = lane.info;
  const namesakes = earlierNames.filter((other) => other === name).length;
  if (namesakes === 0) return lane;
  return { ...lane, info: { ...lane.info, name: `${name}-${namesakes + 1}`, inherits: [...inherits, name] } };
}

export async function openLanes({
  names,
  commands,
  scripts,
  scriptsByDefault,
  timeout,
  numbersNamesakes,
}: LaneChoice): Promise<ChosenLane[]> {
  const known = new Map<string, () => Promise<Lane>>();
  for (const encoding of ["sse", "protobuf"] as const) {
    known.set(ownLaneInfo(encoding).name, async () => ownLane({ Thread, protobuf }, encoding, timeout));
  }
  for (const [name, file] of scripts) {
    known.set(name, () =>
      name === CSHARP ? csharpLane(file, timeout) : stdioLane([process.execPath, file], { name, timeout }),
    );
  }

  const unknown = names.find((name) => !known.has(name));
  if (unknown !== undefined) {
    throw new Error(
      `There is no lane named "${unknown}". The lanes are ${[...known.keys()].join(", ")}; any other joins through --lane-command.`,
    );
  }
  const isChosen = (name: string): boolean =>
    names.length + commands.length > 0 ? names.includes(name) : scriptsByDefault || !scripts.has(name);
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
  const taken = lanes.map(({ lane }) => lane.info.name);
  if (numbersNamesakes)
    return lanes.map(({ lane, args }, index) => ({ lane: numbered(lane, taken.slice(0, index)), args }));
  const repeated = taken.find((name, index) => taken.indexOf(name) < index);
  if (repeated === undefined) return lanes;
  await closeLanes(lanes);
  throw new Error(`Two lanes are named "${repeated}". Overrides and reports need a name for each.`);
}
