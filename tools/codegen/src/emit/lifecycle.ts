// Emits gen/lifecycle.ts: each event's family and role, the events of each family that opens and closes, and a
// run's outcomes.
import { membersOf, ROLES } from "../lifecycle.js";
import { type Model, variantsIn } from "../model.js";
import type { FamilyOption } from "../options.js";
import { block, documented, literal, moduleOf, property } from "./text.js";

export function emitLifecycle(model: Model): string {
  const { families } = model;
  const outcomes = [...variantsIn(model, "RunFinishedOutcome").keys()];
  const events = families.flatMap((family) =>
    membersOf(family).map(({ type, role }) => `${type}: [${literal(family.name)}, ${literal(role)}],`),
  );
  const entries = families.filter(({ opens }) => opens !== "").map(familyEntry);
  return moduleOf([
    documented(
      "The kind of item that an event speaks of.",
      `export type Family =${families.map(({ name }) => `\n  | ${literal(name)}`).join("")};`,
    ),
    documented(
      "What an event does to its item. One that `stands` needs no open item, and leaves none open.",
      `export type LifecycleRole = ${ROLES.map(literal).join(" | ")};`,
    ),
    documented(
      "By event type. An event of no family is not listed.",
      `export const LIFECYCLES: Readonly<Record<string, readonly [Family, LifecycleRole]>> = ${block(events)};`,
    ),
    documented(
      "The families whose items open and close: the key that names an item, and the ordinary event of each role.",
      `export const FAMILIES = ${block(entries)} as const;`,
    ),
    documented(
      "The outcomes with which a run can finish.",
      `export const RUN_OUTCOMES = [${outcomes.map(literal).join(", ")}] as const;`,
    ),
  ]);
}

function familyEntry({ name, idKey, opens, continues, closes }: FamilyOption): string {
  const properties = Object.entries({ idKey, opens, continues: continues[0], closes: closes[0] })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}: ${literal(value)},`);
  return `${property(name)}: ${block(properties)},`;
}
