/**
 * The rules that bind only producers, and that no client enforces. The server's writer refuses what they find,
 * and the checker reports it. This entry serves the Runwire packages and is outside the compatibility promise.
 *
 * To add a rule:
 * 1. Call `scene.breach` from a `check` handler in the file of its topic, as `usage.ts` does. A new topic goes
 *    in `TOPICS` below. The writer and the checker both have the rule from then on.
 * 2. Call `scene.judged` wherever the rule applies, broken or not. Otherwise a check of a stream that keeps the
 *    rule lists it as not judged.
 * 3. If its id is new, state it in `../rules/` under the next number of its topic, and add it to `NEEDS` in
 *    `packages/checker/src/coverage.ts`. `npx vitest run packages/protocol/test/rules.test.ts -u` then rewrites
 *    `docs/reference/rules.md`.
 * 4. Add a stream that breaks it and a near miss to `cases` in `packages/checker/test/rules.test.ts`.
 */
import type { ExpandedEvent } from "../stream/expand.js";
import { extensionRules } from "./extensions.js";
import { Held } from "./held.js";
import { messageRules } from "./messages.js";
import { patchRules } from "./patches.js";
import { restatementRules } from "./restated.js";
import { runRules } from "./runs.js";
import type { Handlers, Scene, Topic } from "./scene.js";
import { subagentRules } from "./subagents.js";
import { toolRules } from "./tools.js";
import { usageRules } from "./usage.js";

export type { Held } from "./held.js";
export type { Asked, Breach, Scene, Table } from "./scene.js";

const TOPICS: readonly ((scene: Scene, held: Held) => Topic)[] = [
  subagentRules,
  runRules,
  usageRules,
  toolRules,
  messageRules,
  restatementRules,
  patchRules,
  extensionRules,
];

/** They see events with chunks expanded, and take their order as given: that is the verifier's to judge. */
export interface ProducerRules {
  readonly held: Held;
  /** Tells the scene what is wrong with an event. It changes nothing, so the event may yet be refused. */
  check(event: ExpandedEvent): void;
  /** Takes an event as sent. A patch is judged only here, by applying it: one that fails changes nothing. */
  record(event: ExpandedEvent): void;
  /** The stream is over. */
  end(): void;
}

export function createProducerRules(scene: Scene): ProducerRules {
  const held = new Held(scene);
  const topics = TOPICS.map((create) => create(scene, held));
  const check = dispatcher(topics.flatMap((topic) => topic.check ?? []));
  const record = dispatcher(topics.flatMap((topic) => topic.record ?? []));
  return {
    held,
    check,
    record(event: ExpandedEvent): void {
      record(event);
      held.record(event);
    },
    end(): void {
      for (const topic of topics) topic.end?.();
    },
  };
}

type Handler = (event: ExpandedEvent) => void;

/** Gives an event to its handlers. They are listed once for each type, because most topics have none for it. */
function dispatcher(all: readonly Handlers[]): Handler {
  const byType = new Map<string, Handler[]>();

  function list(type: ExpandedEvent["type"]): Handler[] {
    const found: Handler[] = [];
    for (const handlers of all) {
      if (handlers.any) found.push(handlers.any);
      // The compiler cannot see that a handler and the event that picks it have the same type.
      if (handlers[type]) found.push(handlers[type] as Handler);
    }
    byType.set(type, found);
    return found;
  }

  return (event) => {
    for (const handle of byType.get(event.type) ?? list(event.type)) handle(event);
  };
}
