// Names the message, call, step or subagent that an event speaks of.

import { FAMILIES, type Family, familyOf, roleOf } from "@runwire/core";
import type { Event } from "@runwire/protocol";

export interface Item {
  readonly family: Family;
  readonly id: string;
}

/** The field that names an event's item. Undefined for a run, and for an event that needs nothing open. */
export function idKeyOf(type: string): string | undefined {
  const family = familyOf(type);
  if (family === "run" || roleOf(type) === "stands") return undefined;
  return FAMILIES[family as keyof typeof FAMILIES].idKey;
}

export function itemOf(event: Event): Item | undefined {
  const family = familyOf(event.type);
  const key = idKeyOf(event.type);
  const id = key && (event as unknown as Record<string, string | undefined>)[key];
  return family && id !== undefined ? { family, id } : undefined;
}

/** Messages and spans share one space of ids. Calls, steps and subagents each have their own. */
export function keyOf({ family, id }: Item): string {
  return `${FAMILIES[family as keyof typeof FAMILIES].idKey} ${id}`;
}
