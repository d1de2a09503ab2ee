/**
 * The JSON shape of a protocol value, as plain data. `gen/shapes.ts` holds one per proto message, and
 * enforcement walks them, so a client validates without shipping a schema library.
 */
export type Shape = Scalar | Choice | Constant | List | Union | Fields;

/**
 * `int` is a safe integer and `count` one from zero. `any` is any JSON value, `some` any but null, and
 * `object` an object with free keys. `pointer` is a JSON Pointer.
 */
export type Scalar =
  "string" | "boolean" | "number" | "int" | "count" | "any" | "some" | "object" | "pointer";

/** A closed set of strings. An unknown member is stripped. */
interface Choice {
  readonly oneOf: readonly string[];
}

/** One string. Any other value is malformed. */
interface Constant {
  readonly constant: string;
}

export interface List {
  readonly list: Shape;
  readonly min?: number;
  /** A string may stand in place of the list, as in a user message's `content`. */
  readonly orString?: true;
}

/** Objects told apart by the string in `tag`. A variant's `fields` leave the tag out. */
export interface Union {
  readonly tag: string;
  readonly variants: Readonly<Record<string, Fields>>;
}

export interface Fields {
  /** By JSON key. A key that ends in `?` is optional. */
  readonly fields: Readonly<Record<string, Shape>>;
  /** Undeclared keys are kept, as on a patch operation. */
  readonly open?: true;
  /** Optional lists that read as `[]` when absent. */
  readonly emptyIfAbsent?: readonly string[];
  /** Optional fields in which `null` reads as absent. */
  readonly absentIfNull?: readonly string[];
}
