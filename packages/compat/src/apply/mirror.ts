import { copy } from "../helpers/copy.js";
import type { Message } from "../types/index.js";

/** Writable copies of the store's frozen messages. One that has not changed keeps its copy. */
export class Mirror {
  private originals: readonly Message[] = [];
  private copies: Message[] = [];

  /** A new array each time, which its receiver may change. */
  reflect(frozen: readonly Message[]): Message[] {
    // V8 indexes a frozen array several times more slowly than it copies one.
    const messages = [...frozen];
    const { originals, copies } = this;
    let index = 0;
    while (index < originals.length && messages[index] === originals[index]) index++;
    // Nearly every event changes the last message alone, and needs no table.
    const rest = originals.length - index > 1 ? originals.slice(index) : undefined;
    const moved = rest && new Map(rest.map((message, offset) => [message, copies[index + offset]]));
    const last = originals.at(-1);
    const lastCopy = copies.at(-1);
    copies.length = index;
    for (; index < messages.length; index++) {
      const message = messages[index] as Message;
      copies.push((message === last ? lastCopy : moved?.get(message)) ?? copy(message));
    }
    this.originals = messages;
    return copies.slice();
  }
}
