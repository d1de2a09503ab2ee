// Keeps a request's credentials out of recordings and reports, also where the response repeats them.
import { isObject } from "@runwire/core";
import { asBuffer } from "./recording/body.js";

const CREDENTIAL_NAME = /auth|token|key|secret|pass|pwd|cookie|sess|sid\b|sig|cred|jwt|bearer/i;
/** Stricter, for application data, where `key` and `author` are everyday names. */
const CREDENTIAL_KEY = /authorization|(api|access|private)[-_]?key|token$|secret|password|cookie|credential/i;
/** Headers that a browser or a server sets by itself, which can look random and are no secret. */
const PLAIN_HEADER =
  /^(:|accept|content-|sec-|user-agent|origin|referer|host|date|etag|server|vary|access-control-)/i;
const MASK = 0x2a;

/** Masking anything shorter would blot out parts of ordinary words and numbers. */
const MIN_LENGTH = 6;

export const MASKED =
  "The input or the response repeats a credential of the request. It is replaced by asterisks.";

function looksRandom(value: string): boolean {
  return value.length >= 16 && /\d/.test(value) && /[a-z]/i.test(value);
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A URL, absolute or not, without its user-info, query and fragment. */
export function withoutCredentials(url: string): string {
  return url.replace(/^((?:[a-z][\w+.-]*:)?\/\/)[^/]*@/i, "$1").replace(/[?#].*/s, "");
}

/** The `Authorization` header that a URL's user-info stands for. */
export function basicAuthorization({ username, password }: URL): string {
  return `Basic ${Buffer.from(`${decoded(username)}:${decoded(password)}`).toString("base64")}`;
}

/**
 * The credentials of one request. Headers and queries are never written down, but a server can repeat them,
 * as in "invalid token abc123". So they are masked as the bytes arrive, before anything can quote a part of
 * one. A mask has the length of what it hides, which keeps protobuf frames whole.
 */
export class Secrets {
  readonly #values = new Set<string>();
  readonly #patterns: Buffer[];
  /** Whether anything has been masked. */
  found = false;

  constructor(url: string, headers: Iterable<readonly [string, string]>, input: unknown) {
    if (URL.canParse(url)) {
      const { username, password, search } = new URL(url);
      // A name with no password is a token.
      this.#add(password || username);
      this.#addNamed("", username);
      this.#addPairs(search.slice(1), "&");
    }
    for (const [name, value] of headers) {
      if (/^(set-)?cookie$/i.test(name)) this.#addPairs(value, ";");
      else if (!PLAIN_HEADER.test(name)) this.#addNamed(name, value);
    }
    if (isObject(input)) this.#addForwarded(input.forwardedProps, 8);
    this.#patterns = [...this.#values].map((value) => Buffer.from(value));
  }

  mask(bytes: Uint8Array): Uint8Array {
    const original = asBuffer(bytes);
    let masked: Buffer | undefined;
    for (const pattern of this.#patterns) {
      for (let at = original.indexOf(pattern); at >= 0; at = original.indexOf(pattern, at + 1)) {
        masked ??= Buffer.from(original);
        masked.fill(MASK, at, at + pattern.length);
        this.found = true;
      }
    }
    return masked ?? bytes;
  }

  maskText(text: string): string {
    return asBuffer(this.mask(Buffer.from(text))).toString();
  }

  maskJson(value: unknown): unknown {
    if (value === undefined) return undefined;
    return JSON.parse(
      JSON.stringify(value, (_, inner) => (typeof inner === "string" ? this.maskText(inner) : inner)),
    );
  }

  /** How many bytes at the end of a read must wait for the next, because a secret could begin with them. */
  unsettled(bytes: Uint8Array): number {
    const buffer = asBuffer(bytes);
    let from = buffer.length;
    // Holding a tail back can cut an overlapping secret in two, so that one waits as well.
    for (let earlier = -1; earlier !== from; ) {
      earlier = from;
      for (const pattern of this.#patterns) {
        for (let at = Math.max(0, from - pattern.length + 1); at < from; at++) {
          const tail = buffer.subarray(at, at + pattern.length);
          if (tail[0] === pattern[0] && tail.equals(pattern.subarray(0, tail.length))) from = at;
        }
      }
    }
    return buffer.length - from;
  }

  #add(value: string): void {
    for (const form of [value, decoded(value), decoded(value.replaceAll("+", " "))]) {
      if (form.length < MIN_LENGTH) continue;
      const escaped = JSON.stringify(form).slice(1, -1);
      this.#values.add(form).add(escaped).add(escaped.replaceAll("/", "\\/"));
      this.#values.add(new URLSearchParams([["", form]]).toString().slice(1));
    }
  }

  #addNamed(name: string, value: string): void {
    if (!CREDENTIAL_NAME.test(name) && !looksRandom(value)) return;
    const [, scheme, token = ""] = /^\s*(?:([a-z]+) +)?"?(.*?)"?\s*$/is.exec(value) ?? [];
    this.#add(token);
    if (scheme?.toLowerCase() === "basic")
      this.#add(
        Buffer.from(token, "base64")
          .toString()
          .replace(/^[^:]*:/, ""),
      );
  }

  #addPairs(text: string, separator: string): void {
    for (const pair of text.split(separator)) {
      if (/^\s*(expires|domain|path)=/i.test(pair)) continue;
      const at = pair.indexOf("=");
      this.#addNamed(pair.slice(0, Math.max(0, at)), pair.slice(at + 1));
    }
  }

  #addForwarded(value: unknown, depth: number): void {
    if (typeof value !== "object" || value === null || depth === 0) return;
    for (const [key, inner] of Object.entries(value)) {
      if (typeof inner === "string" && CREDENTIAL_KEY.test(key)) this.#addNamed("secret", inner);
      else this.#addForwarded(inner, depth - 1);
    }
  }
}
