// Says why a model failed, in words that the user may read. A provider's own can quote a key or a prompt.
import { isObject } from "@runwire/core";
import {
  AISDKError,
  DownloadError,
  InvalidToolApprovalSignatureError,
  RetryError,
  UnsupportedFunctionalityError,
} from "ai";

export interface Failure {
  code: string;
  message: string;
}

/** By the SDK's finish reason. */
export const CUT_SHORT: Partial<Record<string, Failure>> = {
  length: { code: "length", message: "The answer was cut off at the model's token limit." },
  "content-filter": { code: "content-filter", message: "The model refused to answer, or to go on." },
};

// The SDK has no type for these failures, so they are known by their status and by what providers call them.
const TOO_LONG =
  /context.(length|window)|(prompt|input) is too long|too many (input )?tokens|maximum number of tokens/i;
const RATE_LIMITED = /rate.limit|resource.exhausted/i;
const OVERLOADED = /overloaded/i;
// Gemini may say no more of a file that it cannot decode than "invalid argument".
const ABOUT_FILE =
  /image|file|document|pdf|media|mime|audio|video|url|uri\b|download|base64|invalid argument/i;

/** An error of the SDK, or the plain object that a provider sent within its stream. */
export function describeFailure(error: unknown): { status: number | undefined; text: string } {
  if (RetryError.isInstance(error)) return describeFailure(error.lastError);
  if (DownloadError.isInstance(error)) return { status: undefined, text: error.url };
  if (!isObject(error)) return { status: undefined, text: String(error) };
  const inner = isObject(error.error) ? error.error : {};
  const words = [error.message, error.type, error.code, inner.message, inner.type, inner.code];
  return {
    status: typeof error.statusCode === "number" ? error.statusCode : undefined,
    text: words.filter((word) => typeof word === "string").join(" "),
  };
}

export function toFailure(error: unknown): Failure {
  if (InvalidToolApprovalSignatureError.isInstance(error)) {
    return { code: "approval-refused", message: "The approval was signed with another secret." };
  }
  const { status, text } = describeFailure(error);
  if (status === 429 || RATE_LIMITED.test(text)) {
    return { code: "rate-limited", message: "The model's rate limit was reached. Try again later." };
  }
  if (status === 503 || status === 529 || OVERLOADED.test(text)) {
    return { code: "model-overloaded", message: "The model is overloaded. Try again later." };
  }
  if (status === 413 || TOO_LONG.test(text)) {
    return { code: "prompt-too-long", message: "The conversation is too long for the model." };
  }
  return { code: "model-failed", message: "The model failed." };
}

export function mayBeAboutFile(error: unknown, hasUrls: boolean): boolean {
  if (DownloadError.isInstance(error)) return true;
  // The SDK passes on whatever the application's own `experimental_download` throws.
  if (hasUrls && error instanceof Error && !AISDKError.isInstance(error)) return true;
  const { status = 0, text } = describeFailure(error);
  const isRefusal =
    UnsupportedFunctionalityError.isInstance(error) || [400, 403, 404, 415, 422].includes(status);
  return status === 413 || (isRefusal && ABOUT_FILE.test(text) && !TOO_LONG.test(text));
}
