// Emits conformance/eras/gen/: a draft fixture for each default downgrade. What it expects is built from the
// proto, not by running the row, so the era check compares two independent accounts.
import { type Route, removalDepth, rootOf } from "../additions.js";
import { type Downgrade, downgradesOf } from "../downgrades.js";
import { type JsonType, type Model, propertiesOf, type Scalar } from "../model.js";

type Sample = Record<string, unknown>;

/** Every id is this one, so the events of a stream agree on what they speak of. */
const TEXT = "sample";

const SCALARS: Record<Scalar, unknown> = {
  string: TEXT,
  pointer: "/sample",
  boolean: true,
  number: 0.5,
  int: 1,
  count: 1,
  any: TEXT,
  some: TEXT,
  object: {},
};

/** The least valid value of a type that has `route` in it. After `cut` steps, the value is left out instead. */
function sample(type: JsonType, route: Route = [], cut = Infinity): unknown {
  if (cut === 0) return undefined;
  const [step, ...rest] = route;
  switch (type.kind) {
    case "scalar":
      return SCALARS[type.scalar];
    case "constant":
      return type.value;
    case "choice":
      return type.values[0];
    case "list": {
      const least = Array.from({ length: type.min }, () => sample(type.item));
      const element = step && sample(type.item, rest, cut - 1);
      return element === undefined ? least : [element, ...least];
    }
    case "union":
      return sample(step?.kind === "variant" ? step.variant : (type.variants[0] as JsonType), rest, cut - 1);
    case "object": {
      const value: Sample = type.tag ? { [type.tag.key]: type.tag.value } : {};
      for (const property of propertiesOf(type)) {
        if (step?.kind === "property" && step.property === property) {
          value[property.key] = sample(property.type, rest, cut - 1);
        } else if (property.required || property.emptyIfAbsent) value[property.key] = sample(property.type);
      }
      return value;
    }
  }
}

/** The least legal run with the route's event in it: once as it is, and once as the older peer gets it. */
function runs(model: Model, route: Route, since: string): [given: unknown[], sent: unknown[]] {
  const root = rootOf(model, "Event");
  const variants = root.kind === "union" ? root.variants : [];
  const subject = (sample(root, route) as Sample).type as string;

  const family = model.families.find(({ opens, continues, closes }) =>
    [opens, ...continues, ...closes].includes(subject),
  );
  let types = [subject];
  if (family) {
    const end = family.closes.includes(subject) ? subject : (family.closes[0] as string);
    types = [...new Set([family.opens, subject, end])];
  }
  if (family?.name !== "run") types = ["RUN_STARTED", ...types, "RUN_FINISHED"];

  const given: unknown[] = [];
  const sent: unknown[] = [];
  for (const variant of types.flatMap((type) => variants.filter(({ tag }) => tag.value === type))) {
    if (variant.tag.value === subject) {
      given.push(sample(root, route));
      sent.push(sample(root, route, removalDepth(route)));
    } else {
      given.push(sample(variant));
      // The other events of a family that is as new as the subject are dropped by rows of their own.
      if (variant.since !== since) sent.push(sample(variant));
    }
  }
  return [given, sent.filter((event) => event !== undefined)];
}

function requests(model: Model, route: Route): [given: unknown[], sent: unknown[]] {
  const root = rootOf(model, "RunAgentInput");
  return [[sample(root, route)], [sample(root, route, removalDepth(route))]];
}

function draft(model: Model, { place, cutoff, addition, routes }: Downgrade): string {
  const route = routes[0] as Route;
  const [given, sent] = place === "request" ? requests(model, route) : runs(model, route, addition.since);
  // A cutoff of 1.0.x is shown at 1.0, and one of 1.x above every minor version.
  const peerVersion = cutoff.replace(/(?<=\.\d+)\.x$/, "").replace("x", "999");
  const description = `For a peer at ${peerVersion}, ${addition.what} is dropped with a warning.`;
  return JSON.stringify({ description, peerVersion, place, given, sent, codes: ["era-loss"] }, null, 2);
}

/** By file name. */
export function emitDrafts(model: Model): Record<string, string> {
  return Object.fromEntries(downgradesOf(model).map((row) => [`${row.name}.json`, draft(model, row)]));
}
