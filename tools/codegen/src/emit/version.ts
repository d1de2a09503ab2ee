// Emits gen/version.ts: the protocol's version, and the version that brought each addition.
import { type Model, propertiesOf } from "../model.js";
import { block, documented, literal, moduleOf } from "./text.js";

export function emitVersion({ version, types }: Model): string {
  const additions = types
    .filter((type) => type.kind === "object")
    .flatMap((type) => [
      type,
      ...propertiesOf(type).map(({ key, since }) => ({ name: `${type.name}.${key}`, since })),
    ])
    .filter(({ since }) => since !== "")
    .map(({ name, since }) => `${literal(name)}: ${literal(since)},`);
  return moduleOf([
    documented(
      "The version that each side declares as its own.",
      `export const PROTOCOL_VERSION = ${literal(version)};`,
    ),
    documented(
      "By a type's name, or by `Type.key`: the version that appended it.",
      `export const SINCE: Readonly<Record<string, string>> = ${block(additions)};`,
    ),
  ]);
}
