// Where proto2 and editions can differ from proto3 on the wire. The ledger has a feature as the compiler resolves
// it, and only where it is not proto3's, so it does not matter in which syntax or at which level it is stated.
import type { Entry } from "./ledger.js";

export const CLOSED = { "features.enum_type": "CLOSED" };
export const DELIMITED = { "features.message_encoding": "DELIMITED" };
export const UNCHECKED_TEXT = { "features.utf8_validation": "NONE" };

const FEATURES: Entry["traits"] = { ...CLOSED, ...DELIMITED, ...UNCHECKED_TEXT };

/** By trait: what an entry is without the feature and with it, and what the difference does to a peer. */
export const FEATURE_WORDS: Record<string, [without: string, withIt: string, harm: string]> = {
  "features.enum_type": ["open", "closed", "A closed enum drops the values that it does not know."],
  "features.message_encoding": ["length-prefixed", "delimited, as a group is", "The bytes differ."],
  "features.utf8_validation": ["checked for UTF-8", "unchecked", "A reader that checks rejects other bytes."],
};

export function featuresOf(entry: Entry | undefined): Entry["traits"] {
  return Object.fromEntries(
    Object.entries(entry?.traits ?? {}).filter(([key, value]) => FEATURES[key] === value),
  );
}

export const isClosed = (entry: Entry | undefined): boolean => "features.enum_type" in featuresOf(entry);
