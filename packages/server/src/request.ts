import type { RunAgentInput } from "@runwire/protocol";
import { checkVersion, enforceInput, quote, type Report } from "@runwire/protocol/stream";
import type { Diagnostic } from "./agent.js";
import { Refusal } from "./refusal.js";

/** The request's input with unknown material stripped (IN-3). Throws a `Refusal` if it is malformed. */
export async function readInput(
  request: Request,
  maxBodySize: number,
  diagnose: (diagnostic: Diagnostic) => void,
): Promise<RunAgentInput> {
  checkHeaders(request);
  const json = parse(await readBody(request, maxBodySize));
  const report: Report = {
    fatal(code: string, _rule: string, message: string, path?: string): never {
      // The stage's own wording tells the reader to raise a limit, which a client cannot do here.
      throw new Refusal(400, code, code === "limit" ? TOO_COMPLEX : message, path);
    },
    warning: (code, rule, message, path) => diagnose({ level: "warning", code, rule, message, path }),
    notice: (code, rule, message, path) => diagnose({ level: "notice", code, rule, message, path }),
  };
  const input = enforceInput(json, report) as RunAgentInput;
  // VER-3 judges an input's version as it does a run's.
  checkVersion(input.protocolVersion, report);
  return input;
}

const TOO_COMPLEX = "The body is nested too deeply or has too many entries.";

function checkHeaders({ method, headers }: Request): void {
  if (method !== "POST") throw new Refusal(405, "invalid-request", "Send the run's input with POST.");

  // Another site's page can post text or a form with the user's cookies, but JSON needs a CORS preflight.
  const type = headers.get("content-type") ?? "";
  if (!/^application\/json\s*(;|$)/i.test(type)) {
    throw new Refusal(
      415,
      "invalid-request",
      `Content-Type is ${quote(type)}, and must be application/json.`,
    );
  }
  const encoding = headers.get("content-encoding") ?? "identity";
  if (encoding.toLowerCase() !== "identity") {
    throw new Refusal(
      415,
      "invalid-request",
      `Content-Encoding is ${quote(encoding)}. Send the body as it is.`,
    );
  }
}

/** Counts bytes as they come: Content-Length may be absent or false. */
async function readBody(request: Request, limit: number): Promise<string> {
  const tooLarge = (): Refusal => new Refusal(413, "limit", `The body exceeds maxBodySize (${limit} bytes).`);
  if (Number(request.headers.get("content-length")) > limit) throw tooLarge();

  const reader = request.body?.getReader();
  if (!reader) return "";
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let size = 0;
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      size += read.value.byteLength;
      if (size > limit) throw tooLarge();
      text += decoder.decode(read.value, { stream: true });
    }
    return text + decoder.decode();
  } catch (error) {
    reader.cancel().catch(() => {});
    if (error instanceof Refusal) throw error;
    throw new Refusal(400, "invalid-input", "The body is cut short or is not UTF-8.");
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(400, "invalid-input", `The body is not JSON: ${(error as Error).message}`);
  }
}
