// Fills any shape with values. A field's name decides what it is given, so that ids point at things that exist.
import type { Json } from "./case.js";
import { type IdHabits, type IdKind, Ids } from "./ids.js";
import { Patches } from "./patches.js";
import type { Random } from "./random.js";
import { type ObjectShape, type Shape, variantsOf } from "./shape.js";
import { Values } from "./values.js";

/** Each case draws habits of its own. One that is all of a piece reaches deeper than an even mixture. */
export interface Habits extends IdHabits {
  /** How often an optional field is there. */
  optional: number;
  metadata: number;
  /** How often something belongs to a subagent. */
  tagging: number;
  misfit: number;
  /** How often a content part has the retired shape `binary` (VER-12). */
  retired: number;
}

export function habitsOf(random: Random): Habits {
  return {
    optional: random.pick([0, 0.15, 0.4, 0.7]),
    metadata: random.pick([0, 0, 0.3, 0.8]),
    tagging: random.pick([0, 0, 0.3, 0.7]),
    reuse: random.pick([0, 0, 0.3, 0.7]),
    mixing: random.pick([0, 0, 0, 0.25]),
    oddness: random.pick([0, 0, 0.1, 0.4]),
    misfit: random.pick([0, 0.1, 0.3]),
    retired: random.pick([0, 0, 0, 0.4]),
  };
}

const ID_FIELDS: Record<string, IdKind> = {
  messageId: "message",
  parentMessageId: "message",
  toolCallId: "call",
  parentToolCallId: "call",
  pendingToolCallIds: "call",
  subagentRunId: "subagent",
  interruptId: "interrupt",
  interruptIds: "interrupt",
};

const ID_OF_ROLE: Record<string, IdKind> = { tool: "result", activity: "activity", reasoning: "reasoning" };

const TEXTS: Record<string, string[]> = {
  threadId: ["t1"],
  // Mostly the current one, since the warning that another draws would hide a missing warning elsewhere.
  protocolVersion: [...Array(24).fill("1.0"), "1.1", "1.10", "0.9", "2.0", "10.0", "1", "1.0.0", "next"],
  // Far from today, so that no result depends on the clock.
  expiresAt: ["2001-01-01T00:00:00Z", "2999-01-01T00:00:00Z", "2999-01-01T00:00:00+02:00", "never"],
  mimeType: ["image/png", "audio/wav", "video/mp4", "application/pdf", "text/plain"],
  activityType: ["plan", "search"],
  toolCallName: ["find", "find", "book"],
  arguments: ["{}", '{"a":1}', '{ "a": 1 }', "", "{"],
};

const NUMBERS = [0, 0, 1, 2, 7, 100, -1, 1.5, 1_700_000_000_000, 2 ** 53 - 1];

export class Filler {
  readonly values: Values;
  readonly ids: Ids;
  readonly patches: Patches;

  constructor(
    readonly random: Random,
    readonly habits: Habits,
  ) {
    this.values = new Values(random, habits.oddness);
    this.ids = new Ids(random, { ...habits, oddness: habits.oddness / 3 });
    this.patches = new Patches(random, this.values, habits.misfit);
  }

  /** `given` overrides fields, and leaves out those that it sets to `undefined`. */
  object(shape: ObjectShape, given: Json = {}, name = ""): Json {
    const object: Json = {};
    for (const [key, { shape: inner, isRequired }] of shape.fields) {
      if (key in given) object[key] = given[key];
      else if (key === "id" && isRequired) object.id = this.idIn(name, object);
      else if (isRequired || this.random.chance(this.chanceOf(key))) object[key] = this.value(inner, key);
    }
    return object;
  }

  /** `name` is that of the field which holds the value, or the list that it is in. */
  value(shape: Shape, name: string): unknown {
    switch (shape.kind) {
      case "object":
        return this.object(shape, {}, name);
      case "union":
        return this.member(shape.options, variantsOf(shape), name);
      case "list":
        if (variantsOf(shape.item).has("move")) return this.patches.for({});
        return this.random.several(
          shape.mayBeEmpty && this.random.chance(0.2) ? 0 : 1,
          name === "messages" ? 5 : 2,
          () => this.value(shape.item, name),
        );
      case "choice":
        return this.random.pick(shape.values);
      case "boolean":
        return this.random.chance(0.5);
      case "number":
        return this.random.shuffled(NUMBERS).find(shape.accepts);
      case "string":
        return [this.text(name), "/a"].find(shape.accepts);
      case "json":
        return [this.values.json(), this.values.object()].find(shape.accepts);
    }
  }

  private chanceOf(key: string): number {
    if (key === "metadata") return this.habits.metadata;
    if (key === "subagentRunId") return this.habits.tagging;
    // Where a result belongs depends on the calls, so a history without them shows little.
    if (key === "toolCalls") return 0.6;
    // These decide what is pending after a run, and each is reached only through the one before.
    if (["outcome", "pendingToolCallIds", "toolCallId"].includes(key))
      return Math.max(this.habits.optional, 0.3);
    return this.habits.optional;
  }

  private member(options: Shape[], variants: Map<string, ObjectShape>, name: string): unknown {
    if (variants.has("image") && this.random.chance(this.habits.retired)) return this.binaryPart();
    const favoured = name === "messages" && variants.get(this.random.pick(["assistant", "tool", "", ""]));
    return this.value(favoured || this.random.pick(options), name);
  }

  private binaryPart(): Json {
    const part: Json = { type: "binary", mimeType: this.text("mimeType") };
    const keys = this.random.shuffled(["data", "url", "id", "filename"]).slice(this.random.below(4));
    for (const key of keys) part[key] = this.random.pick(["a", "b"]);
    return part;
  }

  private idIn(list: string, { role }: Json): string {
    if (list === "interrupts") return this.ids.fresh("interrupt");
    if (list !== "messages" && list !== "toolCalls") return this.values.text();
    const kind = list === "toolCalls" ? "call" : (ID_OF_ROLE[String(role)] ?? "message");
    return this.random.chance(0.5) ? this.ids.reference(kind) : this.ids.fresh(kind);
  }

  private text(name: string): string {
    const kind = ID_FIELDS[name];
    if (kind) return this.ids.reference(kind);
    const usual = TEXTS[name];
    return usual ? this.random.pick(usual) : this.values.text();
  }
}
