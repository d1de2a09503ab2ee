// Remembers what has been said about each item, so that one defect is not reported again in another guise.
import { type Code, roleOf } from "@runwire/core";
import { type Item, keyOf } from "./item.js";
import { Recent } from "./rules/recent.js";

/**
 * The first complaint about each item. Another kind of complaint about it is a consequence, until the item
 * has been closed and opened again with none.
 */
export class Blame {
  readonly #items = new Recent<{ code: Code | undefined; isClosed: boolean }>(() => {});

  set(item: Item, code: Code): void {
    this.#items.set(keyOf(item), { code, isClosed: false });
  }

  explains(item: Item, code: Code): boolean {
    const first = this.#items.get(keyOf(item))?.code;
    return first !== undefined && first !== code;
  }

  /** An event of this type about the item drew no complaint. */
  passed(item: Item, type: string): void {
    const blamed = this.#items.size === 0 ? undefined : this.#items.get(keyOf(item));
    if (!blamed) return;
    if (blamed.isClosed && roleOf(type) === "opens") blamed.code = undefined;
    blamed.isClosed = roleOf(type) === "closes";
  }
}
