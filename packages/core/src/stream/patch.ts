// JSON Patch (RFC 6902) for the state and for activities. It is our own, because a patch must apply whole or
// not at all, keep what it does not touch, and count what it adds against a limit.
import type { JsonPatchOperation } from "@runwire/protocol";
import { MAX_DEPTH, MAX_STATE_SIZE } from "./constants.js";
import { freeze, isEqual, isNode, type JsonObject, setOwn } from "./json.js";
import { limitWords, quote, type Report, reportFatal, reportWarning } from "./problem.js";

/** What a value counts for beside its text: about the bytes that it takes in memory. */
const VALUE_SIZE = 32;

/** What an operation that is kept for undoing counts for, beside its value. */
const OPERATION_SIZE = 8 * VALUE_SIZE;
/** A smaller node is quicker to measure again than to remember. */
const REMEMBERED_SIZE = 4096;
/** When the record for undoing grows past this, the value is settled, although nobody has read it. */
const MAX_RETAINED = 2 ** 20;

interface Measure {
  readonly size: number;
  readonly depth: number;
}

/** Large nodes are measured once, so a `copy` or `move` of one is as cheap as it is short to send. */
const measures = /* @__PURE__ */ new WeakMap<object, Measure>();

/** Freezes a value and measures it as if it were serialised: a node that is shared counts each time. */
function seal(value: unknown): Measure {
  if (!isNode(value)) return { size: VALUE_SIZE + (typeof value === "string" ? value.length : 0), depth: 0 };
  let measure = measures.get(value);
  if (measure) return measure;
  let size = VALUE_SIZE;
  let depth = 0;
  for (const key of Object.keys(value)) {
    const child = seal(value[key]);
    size += child.size + (Array.isArray(value) ? 0 : key.length);
    depth = Math.max(depth, child.depth);
  }
  measure = { size, depth: depth + 1 };
  if (size > REMEMBERED_SIZE) measures.set(value, measure);
  Object.freeze(value);
  return measure;
}

/** The first key is always the empty one before the leading slash. RFC 6901 has `~1` decoded before `~0`. */
function parsePointer(pointer: string): string[] {
  const keys = pointer.split("/");
  return pointer.includes("~") ? keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~")) : keys;
}

/** Where a pointer's last key writes in a list. Infinity, which is past any end, if the key is no index. */
function indexIn(list: readonly unknown[], last: string): number {
  if (last === "-") return list.length;
  return /^(0|[1-9]\d*)$/.test(last) ? Number(last) : Infinity;
}

/** Only own members count, and an array's `length` is none. */
function member(node: unknown, key: string): unknown {
  const has = isNode(node) && Object.hasOwn(node, key) && !(key === "length" && Array.isArray(node));
  return has ? node[key] : undefined;
}

/**
 * A JSON value that takes RFC 6902 patches atomically. A patch copies the nodes on its path the first time
 * it changes them, and later patches change those drafts in place until `value` is read. So a burst of
 * patches pays for one copy of a long list. To undo a failed patch, the good ones since then are replayed.
 */
export class PatchTarget {
  /** How much patches have added to the size of the value. */
  growth = 0;
  /** The value as it was last read, frozen, and the growth at that time. */
  #settled: unknown;
  #settledGrowth = 0;
  /** The working value, under the empty key that every pointer starts with. */
  readonly #root: JsonObject;
  #drafts: object[] = [];
  /** The operations of the good patches since then. */
  #applied: JsonPatchOperation[] = [];
  /** The size of all that `#applied` and `#drafts` keep alive. */
  #retained = 0;

  /** Freezes the value and takes it over. */
  constructor(value: unknown) {
    this.#settled = freeze(value);
    this.#root = { "": value };
  }

  /** Frozen in depth. What no patch changed keeps its identity. */
  get value(): unknown {
    if (this.#applied.length > 0) this.#settle();
    return this.#settled;
  }

  /** Applies all of a patch or none of it, and says which. Other values have `spent` part of `maxGrowth`. */
  patch(
    operations: readonly JsonPatchOperation[],
    report: Report,
    maxDepth: number = MAX_DEPTH,
    maxGrowth: number = MAX_STATE_SIZE,
    spent = 0,
  ): boolean {
    for (const operation of operations) {
      const depth = this.#apply(freeze(operation));
      if (depth !== undefined && depth <= maxDepth && spent + this.growth <= maxGrowth) continue;
      this.#undo();
      const subject = `Patch operation ${operation.op} ${quote(operation.path)}`;
      if (depth === undefined) {
        const fault = `${subject} does not apply, so nothing changed.`;
        reportWarning(report, { code: "patch-failed", rule: "STATE-4", fault, fix: "Send a snapshot." });
      } else {
        const words =
          depth > maxDepth
            ? limitWords(subject, "depth", maxDepth)
            : limitWords(subject, "stateSize", maxGrowth);
        reportFatal(report, { code: "limit", rule: "PROC-14", ...words });
      }
      return false;
    }
    for (const operation of operations) this.#applied.push(operation);
    if (this.#retained > MAX_RETAINED) this.#settle();
    return true;
  }

  #settle(): void {
    for (const draft of this.#drafts) Object.freeze(draft);
    this.#settled = this.#root[""];
    this.#settledGrowth = this.growth;
    this.#drafts = [];
    this.#applied = [];
    this.#retained = 0;
  }

  #undo(): void {
    this.#root[""] = this.#settled;
    this.growth = this.#settledGrowth;
    for (const operation of this.#applied) this.#apply(operation);
    this.#settle();
  }

  /** How deep the written value reaches, or undefined if the operation does not apply. */
  #apply(operation: JsonPatchOperation): number | undefined {
    const { op, path } = operation;
    this.#retained += OPERATION_SIZE;
    if (op === "test") return isEqual(this.#read(path), operation.value) ? 0 : undefined;
    // A document cannot be absent, so removing the whole of it leaves null.
    if (op === "remove") return this.#write(path, path === "" ? null : undefined, true);
    if (op === "add" || op === "replace") return this.#write(path, operation.value, op === "replace");
    const { from } = operation;
    const value = this.#read(from);
    if (value === undefined) return undefined;
    if (op === "move") {
      if (from === path) return 0;
      // A value cannot move into its own child.
      if (path.startsWith(`${from}/`)) return undefined;
      this.#write(from, undefined, true);
    }
    return this.#write(path, value, false);
  }

  #read(pointer: string): unknown {
    return parsePointer(pointer).reduce<unknown>(member, this.#root);
  }

  /** Writes a value, or removes one if it is undefined. Unless it `replaces`, a list makes room for it. */
  #write(pointer: string, value: unknown, replaces: boolean): number | undefined {
    // Sealed first: a value that is copied into itself must not be taken for a draft.
    const { size, depth } = value === undefined ? { size: 0, depth: 0 } : seal(value);
    const keys = parsePointer(pointer);
    const last = keys.pop() as string;
    const parent = this.#draft(keys);
    const old = member(parent, last);
    if (!parent || (replaces && old === undefined)) return undefined;

    if (Array.isArray(parent)) {
      const index = indexIn(parent, last);
      if (index > parent.length) return undefined;
      if (value === undefined) parent.splice(index, 1);
      else if (replaces) parent[index] = value;
      else parent.splice(index, 0, value);
      this.growth += size - (replaces ? seal(old).size : 0);
    } else {
      if (value === undefined) delete parent[last];
      else setOwn(parent, last, value);
      // In an object, a member's key counts too.
      if (value !== undefined) this.growth += size + last.length;
      if (old !== undefined) this.growth -= seal(old).size + last.length;
    }
    this.#retained += size;
    return keys.length + depth;
  }

  /** The node at `keys`, with it and all above it made writable. */
  #draft(keys: readonly string[]): JsonObject | undefined {
    let parent = this.#root;
    for (const key of keys) {
      const node = member(parent, key);
      if (!isNode(node)) return undefined;
      // Everything settled is frozen, so a node that is not is a draft already.
      if (Object.isExtensible(node)) {
        parent = node;
        continue;
      }
      const draft = Array.isArray(node) ? [...node] : { ...node };
      this.#drafts.push(draft);
      setOwn(parent, key, draft);
      parent = draft as JsonObject;
    }
    return parent;
  }
}
