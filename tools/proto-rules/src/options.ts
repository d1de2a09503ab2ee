// How the ledger records the options of proto/ag_ui/options.proto.
import type { JsonObject } from "@bufbuild/protobuf";
import { type Member, type OptionRules, traitsOf } from "@runwire/guard/internal";

export const options: OptionRules = {
  // These two are recorded as facts of their own, in lifecycle.ts and versions.ts. Every other option counts.
  ignored: ["family", "protocol_version"],

  // additions.ts knows which new items are breaks.
  listsCanGrow: true,

  isInherited: (option) => option === "json_only",

  // Either list limits a field to some variants, and once it is limited, both can grow.
  traitOfList: (option) =>
    ["json.required_in", "json.optional_in"].includes(option) ? "json.variants" : option,

  memberOf(option, item): Member {
    const list = option.slice(option.lastIndexOf(".") + 1);
    if (typeof item !== "object") return { list, key: String(item), traits: {} };
    // A variant is known by its tag, and its comment can be reworded.
    const { when = "", doc: _, ...rest } = item as JsonObject;
    return { list, key: String(when), traits: traitsOf(Object.entries(rest)) };
  },
};
