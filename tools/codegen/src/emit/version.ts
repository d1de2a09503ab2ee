// Emits gen/version.ts: the protocol's version.
import type { Model } from "../model.js";
import { documented, literal, moduleOf } from "./text.js";

export function emitVersion({ version }: Model): string {
  return moduleOf([
    documented(
      "The version that each side declares as its own.",
      `export const PROTOCOL_VERSION = ${literal(version)};`,
    ),
  ]);
}
