// `runwire check`: judges a producer's stream.
import { type CheckUrlOptions, checkRecording, checkUrl } from "@runwire/checker";
import { type Command, Option } from "commander";
import { formats } from "../check/formats.js";
import { reportPage } from "../check/page.js";
import {
  aboutFile,
  isUrl,
  nameOf,
  type RequestFlags,
  refuseToReplace,
  requestOptions,
  withContent,
  withRequestOptions,
} from "../check/target.js";
import { Timeline } from "../check/timeline.js";
import { verdictOf } from "../check/wording.js";
import { saveReport } from "../reports/save.js";

interface Flags extends RequestFlags {
  format: keyof typeof formats;
  report?: string;
  strict?: true;
  probes: boolean;
}

const EXIT_CODES = { passed: 0, failed: 1, unfinished: 2 } as const;

export function register(program: Command): void {
  const command = program
    .command("check")
    .description("report every breach of AG-UI 1.0 in a producer's stream")
    .argument("<target>", 'an agent\'s URL, a recording, or "-" for standard input');
  withRequestOptions(command)
    .option("--no-probes", "send a URL one request, and leave the input rules unjudged")
    .addOption(new Option("--format <format>", "what to print").choices(Object.keys(formats)).default("text"))
    .option("--report <file>", "also draw the run as a timeline, in one HTML file")
    .option("--strict", "exit 1 for a broken SHOULD too")
    .action(check);
}

async function check(target: string, flags: Flags): Promise<void> {
  const { report, format, probes, strict = false } = flags;
  refuseToReplace(report, target, flags.input);
  const timelines = new Map<number, Timeline>();
  const options: CheckUrlOptions = {
    ...(await requestOptions(flags)),
    probes,
    onEvent(event, { stream, eventIndex = 0 }, at): void {
      if (report === undefined) return;
      const timeline = timelines.get(stream) ?? new Timeline();
      timelines.set(stream, timeline);
      timeline.add(event, eventIndex, at);
    },
  };
  const result = isUrl(target)
    ? await checkUrl(target, options)
    : await withContent(target, (content) => checkRecording(content, options));
  const checked = { target: nameOf(target), strict, ...result };

  process.exitCode = EXIT_CODES[verdictOf(checked)];
  process.stdout.write(formats[format](checked));
  if (report !== undefined) await aboutFile(report, () => saveReport(report, reportPage(checked, timelines)));
}
