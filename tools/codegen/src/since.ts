// The protocol's version, and the `since` that says which version appended something.
import type { DescEnum } from "@bufbuild/protobuf";
import { type Mistake, refuse } from "./fields.js";
import { protocolVersion } from "./options.js";

const VERSION = /^[1-9]\d*\.(0|[1-9]\d*)$/;

/**
 * Whether one `MAJOR.MINOR` is newer than another. Any is newer than none. The protocol package has its own
 * comparison, which the generator cannot import: it must run while that package's generated files are gone.
 */
export const isNewer = (version: string, other: string): boolean =>
  version.localeCompare(other, "en", { numeric: true }) > 0;

export function versionOf(eventType: DescEnum): string {
  const version = protocolVersion(eventType.file);
  if (!VERSION.test(version)) {
    refuse(eventType, `the protocol_version of its file, "${version}", is not MAJOR.MINOR.`);
  }
  return version;
}

export function checkSince(element: Mistake["element"], since: string, version: string): void {
  if (since === "") return;
  if (!VERSION.test(since)) refuse(element, `since "${since}" is not MAJOR.MINOR.`);
  if (isNewer(since, version)) {
    const remedy = "Raise option (protocol_version) in events.proto.";
    refuse(element, `since "${since}" is newer than the protocol, which is at ${version}. ${remedy}`);
  }
}

/** A comment, with the note that editors and the JSON Schema show. */
export const withSince = (doc: string, since: string): string =>
  since === "" ? doc : `${doc} Since ${since}.`.trim();
