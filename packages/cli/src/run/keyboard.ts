// Reads lines from a person at a terminal, or from a pipe.
import { createInterface, type Interface } from "node:readline";
import { Readable, type Writable } from "node:stream";
import { getBOMEncoding } from "whatwg-encoding";

/** The process, as far as a conversation needs it. `interrupts` fires "interrupt" for each Ctrl-C. */
export interface Terminal {
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
  interrupts: EventTarget;
}

export interface Keyboard {
  /** The next line, trimmed, or undefined when there are no more. Only a person is shown `prompt`. */
  read(prompt: string): Promise<string | undefined>;
  close(): void;
}

/** Standard input is left alone until a line is needed: it may belong to the script that called us. */
export function createKeyboard({ stdin, stderr, interrupts }: Terminal): Keyboard {
  let reader: Interface | undefined;
  let lines: AsyncIterator<string> | undefined;
  let piped: Readable | undefined;
  let isClosed = false;

  function open(): AsyncIterator<string> {
    piped = stdin.isTTY ? undefined : Readable.from(decode(stdin));
    reader = createInterface(
      piped ? { input: piped, crlfDelay: Infinity } : { input: stdin, output: stderr },
    );
    // A terminal in raw mode sends no signal.
    reader.on("SIGINT", () => interrupts.dispatchEvent(new Event("interrupt")));
    reader.on("close", () => {
      reader = undefined;
    });
    return reader[Symbol.asyncIterator]();
  }

  return {
    async read(prompt: string): Promise<string | undefined> {
      if (isClosed) return undefined;
      lines ??= open();
      reader?.setPrompt(prompt);
      if (stdin.isTTY) reader?.prompt();
      const { done, value } = await lines.next();
      if (done && stdin.isTTY) stderr.write("\n");
      return done ? undefined : value.trim();
    },
    close(): void {
      isClosed = true;
      reader?.close();
      // An open pipe would keep the process alive. The read that this cuts short is no failure.
      piped?.on("error", () => {});
      if (piped) stdin.destroy();
    },
  };
}

/** UTF-8, or the UTF-16 that PowerShell writes. The decoder drops the byte order mark. */
async function* decode(bytes: AsyncIterable<Buffer>): AsyncIterable<string> {
  let decoder: TextDecoder | undefined;
  const read = (chunk?: Buffer): string => {
    decoder ??= new TextDecoder((chunk && getBOMEncoding(chunk)) ?? "utf-8", { fatal: true });
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new Error("Standard input is not UTF-8 text. Save it as UTF-8.");
    }
  };
  for await (const chunk of bytes) yield read(chunk);
  yield read();
}
