// The loop of `runwire run`: read a message or an answer, take a turn, and print how it ended.
import { type ErrorCode, type ResumeEntry, RunwireError, Thread, type TurnResult } from "@runwire/client";
import { readAnswer } from "./answers.js";
import { demoOptions } from "./demo.js";
import { createKeyboard, type Terminal } from "./keyboard.js";
import { createJsonPrinter, createTextPrinter, type Printer } from "./printer.js";
import { fetchKeepingPost } from "./redirects.js";

export interface Settings {
  url?: string;
  prompt?: string;
  header?: Record<string, string>;
  json?: boolean;
  lenient?: boolean;
}

/** What a shell reports for a command that Ctrl-C ended. */
const STOPPED = 130;

/** The failures in which no agent was heard to its end. Any other is the agent's fault. */
const COULD_NOT_RUN: readonly ErrorCode[] = ["network", "http-status", "no-events", "idle-timeout"];

/** Takes turns until the input ends, and gives the exit code. Only a person carries on after a failure. */
export async function converse(settings: Settings, terminal: Terminal): Promise<number> {
  const { url, prompt } = settings;
  const isChat = Boolean(terminal.stdin.isTTY) && prompt === undefined;
  const printer = settings.json ? createJsonPrinter(terminal) : createTextPrinter(terminal);
  const keyboard = createKeyboard(terminal);
  const thread = new Thread({
    ...(url === undefined
      ? demoOptions(printer, Boolean(terminal.stdout.isTTY))
      : { url, fetch: fetchKeepingPost }),
    headers: settings.header,
    lenient: settings.lenient,
    onDiagnostic: ({ level, message }) => level === "warning" && printer.problem("warning", message),
  });
  const options = { onEvent: printer.event };
  let code = 0;
  let turns = 0;
  let isLeaving = false;

  terminal.interrupts.addEventListener("interrupt", () => {
    const isBusy = ["running", "executing"].includes(thread.getSnapshot().status);
    thread.stop();
    // In a chat, Ctrl-C during a reply only returns to the prompt.
    if (!isChat || !isBusy) isLeaving = true;
    if (isLeaving) keyboard.close();
  });

  async function nextMessage(): Promise<string | undefined> {
    if (prompt !== undefined) return turns === 0 ? prompt : undefined;
    let line: string | undefined = "";
    while (line === "") line = await keyboard.read("› ");
    if (line === undefined && turns === 0 && !isChat && !isLeaving) {
      throw new Error("There is no message. Give a prompt, or lines on standard input.");
    }
    return line;
  }

  async function nextAnswers(): Promise<ResumeEntry[] | undefined> {
    const resume: ResumeEntry[] = [];
    for (const interrupt of thread.getSnapshot().interrupts) {
      printer.note("asks", interrupt.message ?? interrupt.reason);
      const answer = await readAnswer(interrupt, keyboard, Boolean(terminal.stdin.isTTY));
      if (!answer) {
        printer.note("interrupted", "No answer was given.");
        return undefined;
      }
      if (answer.status === "cancelled") printer.note("asks", "Withdrawn: it expired, or got no answer.");
      resume.push({ interruptId: interrupt.id, ...answer });
    }
    return resume;
  }

  if (isChat) {
    const agent = url === undefined ? "the demo agent. Try “Book a design review”" : "the agent";
    terminal.stderr.write(`Talking to ${agent}. Ctrl-C stops a reply, and Ctrl-D leaves.\n`);
  }
  try {
    for (; !isLeaving && (code === 0 || isChat); turns++) {
      if (thread.getSnapshot().interrupts.length > 0) {
        const resume = await nextAnswers();
        if (!resume || isLeaving) break;
        // The interrupts outlast a run that failed to answer them, and what it wrote must not be doubled.
        const answered = { ...options, resume };
        code = await finish(code === 0 ? thread.continue(answered) : thread.retry(answered), printer);
      } else {
        const message = await nextMessage();
        if (message === undefined || isLeaving) break;
        code = await finish(thread.send(message, options), printer);
      }
    }
    return isLeaving ? STOPPED : code;
  } finally {
    keyboard.close();
  }
}

/** Prints how a turn ended, and gives its exit code. */
async function finish(turn: Promise<TurnResult>, printer: Printer): Promise<number> {
  try {
    const { outcome, result, stop } = await turn;
    if (outcome.type === "error") {
      printer.problem(
        "error",
        `The agent failed: ${outcome.message}${outcome.code ? ` (${outcome.code})` : ""}`,
      );
      return 1;
    }
    if (stop === "unknown-tool")
      printer.note("success", "The agent left a tool call that this command cannot answer.");
    else if (stop !== "interrupt")
      printer.note(outcome.type, result === undefined ? "" : JSON.stringify(result));
    return 0;
  } catch (error) {
    if (!(error instanceof RunwireError)) throw error;
    if (error.code === "aborted") {
      printer.note("stopped", "");
      return STOPPED;
    }
    const flag = error.option ? ` To set it here, pass --${error.option}.` : "";
    printer.problem("error", `${error.message} (${error.code})${flag}`);
    return COULD_NOT_RUN.includes(error.code) ? 2 : 1;
  }
}
