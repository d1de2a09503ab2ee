// The protocol's rules as data, for the checker, the runner and docs/reference/rules.md. No code here enforces them.
import type { Rule } from "./rule.js";
import { sections } from "./sections.js";
import { unshown } from "./unshown.js";

export type { Rule };

/** Every rule of AG-UI 1.0, topic by topic. */
export const rules: readonly Rule[] = sections.flatMap(({ specPage = "/spec/1.0", byId }) =>
  Object.entries(byId).map(([id, [level, who, text, inRunwire]]) => ({
    id,
    level,
    who,
    text,
    ...(inRunwire && { inRunwire }),
    specPage,
    ...(unshown[id] && { unshown: unshown[id] }),
  })),
);
