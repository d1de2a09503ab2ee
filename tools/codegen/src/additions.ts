// Finds what carries `since` in the proto, and every place in an event or a request where it can stand.
import { type JsonType, type Model, type ObjectType, type Property, propertiesOf } from "./model.js";
import { isNewer } from "./since.js";

/** One step from a value to a value inside it. */
type Step =
  { kind: "variant"; variant: ObjectType } | { kind: "property"; property: Property } | { kind: "element" };

/** The steps from an event or a request to an addition. The last one is the addition itself. */
export type Route = Step[];

export interface Addition {
  /** In kebab case, for the names of rows and fixtures. */
  name: string;
  /** As a diagnostic names it. */
  what: string;
  since: string;
  inEvents: Route[];
  inRequests: Route[];
}

const kebab = (name: string): string => name.replace(/(?<=[a-z\d])(?=[A-Z])/g, "-").toLowerCase();

export function rootOf({ types }: Model, name: "Event" | "RunAgentInput"): JsonType {
  const root = types.find((type) => type.name === name);
  if (!root) throw new Error(`The proto has no ${name}.`);
  return root;
}

export function findAdditions(model: Model): Addition[] {
  const additions = new Map<string, Addition>();
  // Rows see events after chunks have been expanded, so no chunk ever reaches one.
  const chunks = model.families.map(({ chunk }) => chunk);

  function search(type: JsonType, route: Route, within: string, list: "inEvents" | "inRequests"): void {
    function descend(step: Step, next: JsonType, since: string, name: string, what: string): void {
      // What is no newer than the thing that holds it goes with that thing.
      const isAddition = isNewer(since, within);
      if (isAddition) {
        const addition = additions.get(name) ?? { name, what, since, inEvents: [], inRequests: [] };
        addition[list].push([...route, step]);
        additions.set(name, addition);
      }
      search(next, [...route, step], isAddition ? since : within, list);
    }

    if (type.kind === "list") search(type.item, [...route, { kind: "element" }], within, list);
    if (type.kind === "union") {
      for (const variant of type.variants.filter(({ tag }) => !chunks.includes(tag.value))) {
        // With its outcome removed, a run would read as a success (VER-8). The guard asks for a written row.
        if (type.isOutcome) {
          const since = isNewer(variant.since, within) ? variant.since : within;
          search(variant, [...route, { kind: "variant", variant }], since, list);
          continue;
        }
        const what = type.name === "Event" ? variant.tag.value : `the variant ${variant.name}`;
        descend({ kind: "variant", variant }, variant, variant.since, kebab(variant.name), what);
      }
    }
    if (type.kind === "object") {
      for (const property of propertiesOf(type)) {
        // Not by its key, which another role may have gained in another version.
        const name = `${kebab(property.field.parent.name)}-${property.field.name.replaceAll("_", "-")}`;
        descend(
          { kind: "property", property },
          property.type,
          property.since,
          name,
          `the field ${property.key}`,
        );
      }
    }
  }

  search(rootOf(model, "Event"), [], "", "inEvents");
  search(rootOf(model, "RunAgentInput"), [], "", "inRequests");
  return [...additions.values()];
}

/**
 * How many steps of the route lead to what a downgrade removes. That is the addition itself, unless it fills
 * a required field: then it is the nearest thing around it that can be absent (PROC-4).
 */
export function removalDepth(route: Route): number {
  const canBeAbsent = (step: Step): boolean =>
    step.kind === "element" || (step.kind === "property" && !step.property.required);
  return route.findLastIndex(canBeAbsent) + 1;
}

/** The route as a pattern for `edit` in packages/shims, which selects what a downgrade removes. */
export function patternOf(route: Route): string {
  const depth = removalDepth(route);
  let pattern = "";
  /** Below what is removed, the steps only look ahead. These are the keys that they have passed. */
  let ahead = "";
  for (const [index, step] of route.entries()) {
    if (step.kind === "variant") pattern += `/${ahead}${step.variant.tag?.key}=${step.variant.tag?.value}`;
    else if (step.kind === "element") pattern += "/*";
    else if (index < depth) pattern += `/${step.property.key}`;
    else ahead += `${step.property.key}.`;
  }
  return pattern;
}
