// Keeps what `toModelOutput` withheld from the model, for a client that returns a result without its note.
// assistant-ui does, and the result's own text would then reach the provider.
import { parseJson, randomId } from "@runwire/core";
import { memoryStorage } from "../storage.js";
import type { History } from "./history.js";
import { type Note, toJsonText, toNote } from "./memo.js";
import { UNREADABLE } from "./output.js";

/** Starts the id of a result whose text is not for the model. Clients return a message's id, if nothing else. */
const ID_PREFIX = "converted-";

export class ModelOutputs {
  readonly #notes = memoryStorage();

  /** Returns the id for the result that has this note. Nobody can guess it. */
  keep(note: Note): string {
    const id = ID_PREFIX + randomId();
    this.#notes.set(id, toJsonText(note));
    return id;
  }

  async restore({ entries }: History): Promise<void> {
    for (const { result } of entries.flatMap((entry) => (entry.role === "reply" ? entry.calls : []))) {
      if (!result?.id.startsWith(ID_PREFIX) || result.note) continue;
      const kept = await this.#notes.get(result.id);
      result.note = toNote(parseJson(kept ?? "")) ?? { output: UNREADABLE };
    }
  }
}
