// `runwire record`: saves an agent's response, as a recording or as a draft fixture.
import { type FileHandle, mkdir, open } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { type Note, record } from "@runwire/checker";
import type { Command } from "commander";
import { draftFixture } from "../check/draft.js";
import {
  aboutFile,
  isUrl,
  type RequestFlags,
  refuseToReplace,
  requestOptions,
  withContent,
  withRequestOptions,
} from "../check/target.js";
import { exitWithOutput } from "../output.js";
import { printable, printableLine } from "../terminal.js";

interface Flags extends RequestFlags {
  output?: string;
  fixture?: true;
}

export function register(program: Command): void {
  const command = program
    .command("record")
    .description("save an agent's response and the input, without credentials")
    .argument("<target>", 'an agent\'s URL; with --fixture also a recording, or "-"');
  withRequestOptions(command)
    .option("-o, --output <file>", "where to write (default: standard output)")
    .option("--fixture", "write a draft conformance fixture instead")
    .action(save);
}

async function save(target: string, flags: Flags): Promise<void> {
  const { output, fixture } = flags;
  if (!isUrl(target) && !fixture)
    throw new Error(
      "Give a URL that begins with http:// or https://, or add --fixture to convert a recording.",
    );
  refuseToReplace(output, target, flags.input);
  if (output === undefined) exitWithOutput();
  const options = await requestOptions(flags);
  const onNote = ({ code, message }: Note): void => {
    console.error(printableLine(`Note: ${message}`));
    if (code === "unfinished") process.exitCode = 2;
  };
  if (!fixture) return write(record(target, { ...options, onNote }), output);

  const name = output === undefined ? "draft" : basename(output, ".json");
  const draft = isUrl(target)
    ? await draftFixture(await buffer(record(target, { ...options, onNote })), name, undefined)
    : await withContent(target, async (content) => draftFixture(await buffer(content), name, options.input));
  await write([`${JSON.stringify(draft, null, 2)}\n`], output);
  console.error(
    "The draft expects what the client does today. Correct that, then add its area, kind and kill.",
  );
}

/** Writes each piece as it comes, so that an interrupted recording keeps what arrived. */
async function write(
  pieces: Iterable<string> | AsyncIterable<string>,
  output: string | undefined,
): Promise<void> {
  let file: FileHandle | undefined;
  try {
    for await (const piece of pieces) {
      // The pieces are JSON, which reads the same with its control characters escaped.
      const text = printable(piece);
      if (output === undefined) {
        process.stdout.write(text);
        continue;
      }
      await aboutFile(output, async () => {
        // Opened late: a request that fails leaves an earlier recording as it was.
        file ??= await create(output);
        await file.appendFile(text);
      });
    }
  } finally {
    await file?.close();
  }
}

async function create(path: string): Promise<FileHandle> {
  await mkdir(dirname(path), { recursive: true });
  return open(path, "w");
}
