// A finding as a draft fixture, which expects what the first lane did and so is red on the second.
import { createHash } from "node:crypto";
import type { Expectation, Fixture } from "../fixture.js";
import { isRecord, lookUp } from "../match.js";
import { typeOf } from "./case.js";
import { type Answer, type Divergence, INVENTED, type Witnessed } from "./compare.js";

function holdsInvention(value: unknown): boolean {
  return JSON.stringify(value ?? null).includes(INVENTED);
}

function withoutInventedIds(value: unknown[] = []): unknown[] {
  return JSON.parse(JSON.stringify(value), (_, inner) => (inner === INVENTED ? undefined : inner));
}

/** The assertions that hold on this lane, and not on the one that differs from it. */
function assertionsOf(
  { observation: seen, request }: Answer,
  { field, path, values }: Divergence,
): Partial<Expectation> {
  const [value] = values;
  const inner = path.slice(field.length + 1);
  switch (field) {
    case "state":
      return { stateExact: seen.state === undefined ? {} : seen.state };
    case "events": {
      const eventTypes = seen.events?.map(typeOf);
      if (!inner || holdsInvention(value)) return { eventTypes };
      return value === undefined
        ? { eventTypes, eventAbsentPaths: [inner] }
        : { eventTypes, eventPaths: { [inner]: value } };
    }
    case "request":
      if (!isRecord(request)) return { noRequest: true };
      if (!inner || holdsInvention(value))
        return { request: { messages: withoutInventedIds(request.messages as unknown[]) } };
      return value === undefined ? { requestAbsentPaths: [inner] } : { requestPaths: { [inner]: value } };
    case "finalSnapshot": {
      const [key = ""] = inner.split(".");
      return { finalSnapshot: { [key]: lookUp(seen.finalSnapshot, key).value } };
    }
    case "warns":
    case "warningCodes":
      if (!seen.warnings?.length) return { noWarnings: true };
      return { warningCodes: seen.warnings.map(({ code }) => code ?? "name-this-warning") };
    case "noticeCodes":
      return seen.notices?.length
        ? { noticeCodes: seen.notices.map(({ code }) => code ?? "") }
        : { noNotices: true };
    case "runOutcome":
    case "result":
    case "pendingToolCallIds":
    case "interruptIds":
      return { [field]: seen[field] };
    default:
      if (seen.messages === undefined) return {};
      return holdsInvention(seen.messages)
        ? { messages: withoutInventedIds(seen.messages) }
        : { messagesExact: seen.messages };
  }
}

export function draftOf({ sent, divergence }: Witnessed, first: Answer, second: Answer): Fixture {
  // A crash is nothing to expect, so the other lane is then the model.
  const [model, other] = first.hasCrashed ? [second, first] : [first, second];
  const { outcome = "completed", error } = model.observation;
  const digest = createHash("sha256").update(JSON.stringify(sent)).digest("hex").slice(0, 8);
  return {
    name: `explored-${divergence.field.toLowerCase()}-${digest}`,
    area: "explored",
    description: `A draft: ${other.lane.name} differs at ${divergence.path} from ${model.lane.name}, whose result is expected here. Decide by the rules which is right.`,
    ...sent,
    expect: {
      outcome,
      ...(outcome === "failed" && error?.code !== undefined && { errorCode: error.code }),
      ...assertionsOf(model, divergence),
    },
  };
}
