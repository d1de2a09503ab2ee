// Reads a request's body into a valid input, or refuses the request.

import { checkVersion, enforceInput, quote, type Report } from "@runwire/core";
import type { RunAgentInput } from "@runwire/protocol";
import { upgradeInput } from "@runwire/shims";
import type { Diagnostic } from "./agent.js";
import type { Limits } from "./options.js";
import { Refusal } from "./refusal.js";
import { restoreToolError } from "./tool-error.js";

/** A hostile input can hold a million unknown keys, and each would be a line in the log. */
const MAX_INPUT_DIAGNOSTICS = 100;

const TOO_COMPLEX = "The body is nested too deeply or has too many entries.";

/** The request's body. Throws a `Refusal` unless it is a POST of JSON within `maxBodySize`. */
export async function readJson(request: Request, maxBodySize: number): Promise<unknown> {
  checkHeaders(request);
  return parse(await readBody(request, maxBodySize));
}

/** The input with unknown material stripped (IN-3). Throws a `Refusal` if it is malformed. */
export function toInput(json: unknown, limits: Limits): { input: RunAgentInput; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  let leftOut = 0;
  function collect(diagnostic: Diagnostic): void {
    if (diagnostics.length < MAX_INPUT_DIAGNOSTICS) diagnostics.push(diagnostic);
    else leftOut++;
  }
  const report: Report = {
    fatal(code: string, _rule: string, message: string, path?: string): never {
      // The stage's own wording tells the reader to raise a limit, which a client cannot do here.
      throw new Refusal(400, code, code === "limit" ? TOO_COMPLEX : message, path);
    },
    warning: (code, rule, message, path) => collect({ level: "warning", code, rule, message, path }),
    notice: (code, rule, message, path) => collect({ level: "notice", code, rule, message, path }),
  };

  // Front ends still attach files as the retired binary part, which enforcement would strip (VER-12).
  const upgraded = upgradeInput(json as RunAgentInput, report);
  // Go writes an empty slice or map as null, so a null in an optional field reads as absent.
  const options = { dropNulls: true, maxDepth: limits.depth, maxEntries: limits.entries };
  const input = enforceInput(upgraded, report, options) as RunAgentInput;
  // VER-3 judges an input's version as it does a run's.
  checkVersion(input.protocolVersion, report);

  if (leftOut > 0) {
    const message = `${leftOut} more diagnostics about this input were left out.`;
    diagnostics.push({ level: "warning", code: "diagnostics-capped", message });
  }
  return { input: { ...input, messages: input.messages.map(restoreToolError) }, diagnostics };
}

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
