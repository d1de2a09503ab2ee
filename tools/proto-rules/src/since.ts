// Each addition says which version brought it, and that must be a version which has not been released.
import { isNewer } from "@runwire/codegen/check";
import { additionsTo, type Entries, type Entry, type Finding, ownerOf } from "@runwire/guard/internal";
import { optionTypes, reachesReleased } from "./additions.js";
import { releasedVersion } from "./versions.js";

/** The arm of a tagged oneof, such as an event, has its `since` on the message that it carries. */
function sinceOf({ traits }: Entry, current: Entries): string | undefined {
  const ofArm = traits.presence?.startsWith("oneof:")
    ? current.get(traits.type ?? "")?.traits["json_type.since"]
    : undefined;
  return traits["json.since"] ?? traits.since ?? ofArm;
}

/** The new fields, arms and variants that a released peer can meet. What they hold goes with them. */
function reachingReleased(released: Entries, current: Entries): Entry[] {
  const silent = optionTypes(current);
  return additionsTo(released, current).filter((entry) => {
    const owner = ownerOf(entry);
    if (!released.has(owner) || silent.has(owner)) return false;
    return entry.kind === "field"
      ? reachesReleased(entry, released, current)
      : entry.name.includes("/variants/");
  });
}

export function checkSinceIsNew(released: Entries, current: Entries): Finding[] {
  const version = releasedVersion(released);
  return reachingReleased(released, current).flatMap((entry) => {
    const since = sinceOf(entry, current);
    if (since === undefined || isNewer(since, version)) return [];
    return {
      ...entry.at,
      problem: `${entry.name} is new, and claims to be in ${since}. Peers of ${version} were released without it, and would be sent it.`,
      instead: `Raise option (protocol_version) past ${version}, and give \`since\` that version.`,
      waiveAs: entry.name,
      isNewRule: true,
    };
  });
}

export function checkSinceIsStated(released: Entries, current: Entries): Finding[] {
  return reachingReleased(released, current)
    .filter((entry) => sinceOf(entry, current) === undefined)
    .map(({ name, at }) => ({
      ...at,
      problem: `${name} has no \`since\`, so older peers are sent it as it is.`,
      instead: "Give it the version that brings it, as docs/protos/proto.md shows. CI insists on that.",
    }));
}
