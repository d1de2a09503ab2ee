import type { Code } from "@runwire/protocol/stream";
import { ID_KEYS } from "./family.js";
import { Recent } from "./rules/recent.js";

/**
 * The first complaint about each item. Another kind of complaint about it is a consequence, until the item
 * has been closed and opened again with none. Messages share one space of ids; calls, steps and subagents
 * each have their own.
 */
export class Blame {
  readonly #items = new Recent<{ code: Code | undefined; isClosed: boolean }>(() => {});

  get isEmpty(): boolean {
    return this.#items.isEmpty;
  }

  set(family: string, subject: string, code: Code): void {
    this.#items.set(keyOf(family, subject), { code, isClosed: false });
  }

  explains(family: string, subject: string, code: Code): boolean {
    return (this.#items.get(keyOf(family, subject))?.code ?? code) !== code;
  }

  /** An event about the item drew no complaint. */
  passed(family: string, subject: string, type: string): void {
    const item = this.#items.get(keyOf(family, subject));
    if (!item) return;
    if (item.isClosed && /_START(ED)?$/.test(type)) item.code = undefined;
    item.isClosed = /_(END|FINISHED|ERROR)$/.test(type);
  }
}

function keyOf(family: string, subject: string): string {
  return `${ID_KEYS.get(family)} ${subject}`;
}
