// `runwire codec`: judges an SDK that has types and an encoder, but need have no client.
import { join } from "node:path";
import { type CodecReport, loadVectors, runCodec } from "@runwire/conformance-runner";
import { type Command, Option } from "commander";
import { codecJson, codecText, holds } from "../codec/print.js";
import { commandLine, findHome } from "../conformance/home.js";
import { exitOnSignals, LANE_TIMEOUT } from "../conformance/lane-options.js";
import { seconds } from "../seconds.js";

interface Options {
  laneCommand: string;
  laneTimeout: number;
  knownFailing?: string;
  writeKnownFailing?: string;
  format: "text" | "json";
}

const VECTORS = join("codec", "gen", "vectors.jsonl");

function whereToStart(): string {
  const home = findHome();
  if (!home) return "";
  const example = join(home.dir, "codec", "python_codec.py");
  return `\nStart a lane from ${example}\nThe vectors are in ${join(home.dir, VECTORS)}`;
}

async function judgeCodec(names: string[], options: Options): Promise<void> {
  exitOnSignals();
  const home = findHome();
  if (!home) throw new Error("This copy of runwire came without its vectors.");
  const { laneCommand, writeKnownFailing: recordedTo } = options;
  const report: CodecReport = await runCodec({
    command: laneCommand,
    vectors: loadVectors(join(home.dir, VECTORS)),
    names,
    knownFailing: recordedTo ?? options.knownFailing,
    writesKnownFailing: recordedTo !== undefined,
    timeout: options.laneTimeout * 1000,
  });
  const rerun = (name: string): string => commandLine(home, ["codec", "--lane-command", laneCommand, name]);
  process.exitCode = holds(report) ? 0 : 1;
  process.stdout.write(
    options.format === "json" ? codecJson(report, rerun) : codecText(report, rerun, recordedTo),
  );
}

export function register(program: Command): void {
  program
    .command("codec")
    .description("have an SDK's types read and write every event and field, and judge what comes back")
    .argument("[name...]", "vectors to run (default: all)")
    .requiredOption("--lane-command <command>", "starts a program that answers each vector on stdio")
    .option("--lane-timeout <seconds>", "how long the lane may take over one vector", seconds, LANE_TIMEOUT)
    .option("--known-failing <file>", 'lines of "VECTOR # reason"; a listed vector must fail')
    .addOption(
      new Option(
        "--write-known-failing <file>",
        "write today's failures as such a list, or update it",
      ).conflicts("knownFailing"),
    )
    .addOption(new Option("--format <format>", "what to print").choices(["text", "json"]).default("text"))
    .addHelpText("after", whereToStart)
    .action(judgeCodec);
}
