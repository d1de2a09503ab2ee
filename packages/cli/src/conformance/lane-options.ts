// The options by which a command is told its lanes.

import { constants } from "node:os";
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { seconds } from "../seconds.js";
import { findHome } from "./home.js";

export interface LaneOptions {
  lane?: string[];
  laneCommand?: string[];
  /** In seconds. */
  laneTimeout: number;
}

export const LANE_TIMEOUT = 10;

function collect(value: string, earlier: string[] = []): string[] {
  if (!value.trim()) throw new InvalidArgumentError("It is empty.");
  return [...earlier, value];
}

function howToWriteALane(): string {
  const home = findHome();
  if (!home) return "";
  const page = join(home.dir, "..", "docs", "sdks", "lanes.md");
  return `\nTo add your own client, read ${page}\nand start from ${join(home.dir, "lanes", "python_lane.py")}`;
}

export function withLaneOptions(command: Command): Command {
  return command
    .option("--lane <name>", "run this built-in lane (repeatable)", collect)
    .option(
      "--lane-command <command>",
      "run a client that speaks the lane protocol on stdio (repeatable)",
      collect,
    )
    .option("--lane-timeout <seconds>", "how long a lane may take over one stream", seconds, LANE_TIMEOUT)
    .addHelpText("after", howToWriteALane);
}

/** Lanes lead their own process groups, which the terminal's signals do not reach. Exiting stops them. */
export function exitOnSignals(signals: NodeJS.Signals[] = ["SIGHUP", "SIGINT", "SIGTERM"]): void {
  for (const signal of signals) process.once(signal, () => process.exit(128 + constants.signals[signal]));
}
