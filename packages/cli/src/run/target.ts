// Reads the arguments of `runwire run [URL] [PROMPT]`.
import { quote } from "@runwire/core";
import { withoutSecretsOf } from "../credentials.js";

/** A scheme, a path, or a host with a dot or a port: more likely a mistyped URL than a message. */
const LOOKS_LIKE_URL = /^(\w+:\/\/|(\/|localhost\b|[\w-]+(\.\w|:\d)|https?:|\[[\da-f:]+\])\S*$)/i;

/** `name:password@host`. Taken for a prompt, it would go to the demo agent as a message. */
const HAS_USER_INFO = /^[^\s:]+:\S+@\S+$/;

/** Tells the URL from the prompt when only one of them is given. */
export function readTarget(first?: string, second?: string): { url?: string; prompt?: string } {
  if (first === undefined) return {};
  if (/^https?:\/\//i.test(first) && URL.canParse(first)) {
    const { username, password } = new URL(first);
    if (username || password)
      throw new Error('Send credentials with --header "Authorization: ...", not in the URL.');
    return { url: first, prompt: second };
  }
  const isPrompt = !LOOKS_LIKE_URL.test(first) && !HAS_USER_INFO.test(first);
  if (second === undefined && isPrompt) return { prompt: first };
  // Hidden before it is quoted, because quoting can cut a password short or escape it.
  const shown = quote(withoutSecretsOf([first], first));
  throw new Error(`${shown} is no http:// or https:// URL. A prompt of several words needs quotes.`);
}
