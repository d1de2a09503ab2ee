// Makes the protocol's types as permissive as those of @ag-ui/core.
import type { ExpandedEvent } from "@runwire/core";

// biome-ignore lint/suspicious/noExplicitAny: programs written for @ag-ui/client read free JSON without a cast
export type Any = any;

/** A protocol type with `any` in place of `unknown`. */
export type Loose<T> = unknown extends T
  ? Any
  : T extends readonly (infer Item)[]
    ? Loose<Item>[]
    : T extends object
      ? { -readonly [K in keyof T]: Loose<T[K]> }
      : T;

/** An event between the verifier and the fold, which is also a `BaseEvent`. */
export type Expanded = Loose<ExpandedEvent>;
