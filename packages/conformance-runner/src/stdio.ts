// The runner's side of the lane protocol: JSON lines to and from another process.
import { z } from "zod";
import { Child, type LaneCommand, Silence } from "./child.js";
import { messageOf, schemaProblems } from "./files.js";
import { parseJson } from "./json.js";
import {
  type Lane,
  type LaneInfo,
  laneInfoSchema,
  type Observation,
  observationSchema,
  observedFields,
  type Task,
} from "./lane.js";

export interface StdioOptions {
  /** Milliseconds for each answer. Starting may take three times as long. Default 10,000. */
  timeout?: number;
  /** What reports call the lane if it never introduces itself. */
  name?: string;
  /** The folder in which the command runs. Default: that of this process. */
  cwd?: string;
}

const helloSchema = laneInfoSchema.extend({ protocol: z.literal(1) });
const answerSchema = observationSchema.extend({ id: z.number() });

/** Waiting out every fixture of a lane that has never answered would take most of an hour. */
const MAX_SILENCES = 3;

export function parseLine<T>(line: string, schema: z.ZodType<T>): T {
  let value: unknown;
  try {
    value = parseJson(line);
  } catch {
    throw new Error(
      `printed ${JSON.stringify(line.slice(0, 80))}, which is not usable JSON (logs go to stderr)`,
    );
  }
  const [problem] = schemaProblems(schema, value);
  if (problem)
    throw new Error(
      `printed a line that does not fit the protocol (${problem.key || "line"}: ${problem.message})`,
    );
  return schema.parse(value);
}

/** A promised field that is left out would pass for "none". These can really be absent. */
function checkComplete(info: LaneInfo, answer: Observation): void {
  const missing = observedFields.find(
    (field) =>
      !["state", "result", "runOutcome", "runningSnapshot"].includes(field) &&
      info.observes.includes(field) &&
      answer[field] === undefined,
  );
  if (missing && !answer.declined) throw new Error(`says that it observes ${missing}, but left it out`);
}

export function setUpError(child: Child, error: unknown): Error {
  child.kill();
  return new Error(`The lane ${messageOf(error)}.${child.stderr && `\n${child.stderr}`}`);
}

/**
 * A lane in another process, spoken to in JSON lines. After a hang, a crash or rubbish the process is
 * replaced, so that the next fixture starts clean. If it cannot start at all, every fixture says so.
 */
export async function stdioLane(command: LaneCommand, options: StdioOptions = {}): Promise<Lane> {
  const { timeout = 10_000, name = "command" } = options;
  let child: Child | undefined;
  let broken: unknown;
  let tasks = 0;
  let silences = 0;
  let hasAnswered = false;

  const start = async (): Promise<LaneInfo | undefined> => {
    const started = new Child(command, options.cwd);
    try {
      const { protocol: _version, ...info } = parseLine(await started.nextLine(timeout * 3), helloSchema);
      child = started;
      return info;
    } catch (error) {
      broken = setUpError(started, `did not introduce itself: it ${messageOf(error)}`);
      return undefined;
    }
  };
  const info = (await start()) ?? { name, encoding: "sse", observes: [] };

  return {
    info,
    async run(task: Task): Promise<Observation> {
      if (!child && !broken) await start();
      const current = child;
      if (!current) throw broken;
      const id = ++tasks;
      try {
        current.send(JSON.stringify({ id, ...task }));
        const { id: answered, ...answer } = parseLine(await current.nextLine(timeout), answerSchema);
        if (answered !== id) throw new Error(`answered task ${answered} instead of ${id}`);
        checkComplete(info, answer);
        hasAnswered = true;
        return answer;
      } catch (error) {
        child = undefined;
        if (error instanceof Silence && !hasAnswered && ++silences === MAX_SILENCES) {
          broken = new Error(`The lane never answered, and was not asked again after ${MAX_SILENCES} hangs.`);
        }
        throw setUpError(current, error);
      }
    },
    close: async () => child?.close(),
  };
}
