import type { JsonType, Model, NamedType } from "../model.js";

/** The types that cross the wire on their own, each with the word that its shape and guard are named by. */
export function rootsOf(model: Model): { word: string; type: NamedType }[] {
  return Object.entries({ Event: "Event", Input: "RunAgentInput", Message: "Message" }).map(
    ([word, name]) => {
      const type = model.types.find((candidate) => candidate.name === name);
      if (!type) throw new Error(`The proto has no ${name}.`);
      return { word, type };
    },
  );
}

/** The types that the roots use, in the model's order. The rest would only add to a client's bundle. */
export function usedByRoots(model: Model): NamedType[] {
  const used = new Set<JsonType>(rootsOf(model).map(({ type }) => type));
  for (const type of used) {
    if (type.kind === "list") used.add(type.item);
    if (type.kind === "union") for (const variant of type.variants) used.add(variant);
    if (type.kind !== "object") continue;
    for (const property of [...(type.base?.properties ?? []), ...type.properties]) used.add(property.type);
  }
  return model.types.filter((type) => used.has(type));
}
