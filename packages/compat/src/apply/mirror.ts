// Lets programs edit the messages they are given, without a deep copy of the history for every event.
import { copy } from "../helpers/copy.js";
import type { Message } from "../types/index.js";

/** Writable copies of the fold's frozen messages. One that has not changed keeps its copy. */
export class Mirror {
  private originals: readonly Message[] = [];
  private copies: Message[] = [];

  /** A new array each time, which its receiver may change. */
  reflect(frozen: readonly Message[]): Message[] {
    // V8 indexes a frozen array several times more slowly than it copies one.
    const messages = [...frozen];
    const { originals, copies } = this;
    let unchanged = 0;
    while (unchanged < originals.length && messages[unchanged] === originals[unchanged]) unchanged++;

    const last = messages.length - 1;
    if (unchanged === last && originals.length === messages.length) {
      // Nearly every event changes the last message alone, and needs no table.
      copies[last] = copy(messages[last] as Message);
    } else {
      // A message after that point may only have moved, as when a result is put beside its call.
      const earlierCopies = copies.splice(unchanged);
      const copyOf = new Map(
        earlierCopies.map((earlier, offset) => [originals[unchanged + offset], earlier]),
      );
      for (const message of messages.slice(unchanged)) copies.push(copyOf.get(message) ?? copy(message));
    }
    this.originals = messages;
    return copies.slice();
  }
}
