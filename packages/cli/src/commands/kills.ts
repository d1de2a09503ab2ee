// `runwire kills`: proves that the corpus would notice mistakes in any client, by making them.
import { type KillResult, loadCorpus, runKills } from "@runwire/conformance-runner";
import type { Command } from "commander";
import { findHome } from "../conformance/home.js";
import { exitOnSignals, LANE_TIMEOUT } from "../conformance/lane-options.js";
import { describeKill, print, summarise } from "../kills/print.js";
import { seconds } from "../seconds.js";
import { printableLine } from "../terminal.js";

interface Options {
  laneCommand: string;
  kills: string;
  build?: string;
  source: string;
  corpus?: string;
  laneTimeout: number;
}

export function register(program: Command): void {
  program
    .command("kills")
    .description("make mistakes in a copy of a client's source, and require fixtures to notice")
    .argument("[name...]", "kills or fixtures to run (default: all)")
    .requiredOption("--lane-command <command>", "starts the client's lane; it is run in the copy")
    .requiredOption("--kills <dir>", "the folder of kill files")
    .option("--build <command>", "builds the lane after each edit; it is run in the copy")
    .option("--source <dir>", "the folder to copy, from which kill files give their paths", ".")
    .option("--corpus <dir>", "a folder of fixtures, instead of the built-in corpus")
    .option("--lane-timeout <seconds>", "how long the lane may take over one fixture", seconds, LANE_TIMEOUT)
    .action(async (names: string[], options: Options) => {
      exitOnSignals();
      const folder = options.corpus ?? findHome()?.dir;
      if (folder === undefined) {
        throw new Error("This copy of runwire came without its corpus. Name one with --corpus.");
      }
      const corpus = loadCorpus(folder);
      const results: KillResult[] = [];
      process.stderr.write(`Starting the unedited client${options.build ? ", after its build" : ""}…\n`);
      for await (const result of runKills({
        ...options,
        corpus,
        names,
        timeout: options.laneTimeout * 1000,
        // A line each, because results are printed in between and a build can take minutes.
        onProgress: (done, total, kills) =>
          process.stderr.write(`[${done + 1}/${total}] ${printableLine(kills.join(", "))}\n`),
      })) {
        print(describeKill(result, names.length > 0));
        results.push(result);
      }
      print(summarise(results, names.length === 0));
      process.exitCode = results.some(({ problems }) => problems.length > 0) ? 1 : 0;
    });
}
