import { PartialJson } from "./partial-json.js";
import { callAt, type Slot } from "./store/history.js";

/** Keeps a parser for each call that the application has asked about, and for no other. */
export class PartialArguments {
  readonly #parsers = new WeakMap<Slot, { text: string; readonly json: PartialJson }>();
  readonly #maxDepth: number;

  constructor(maxDepth: number) {
    this.#maxDepth = maxDepth;
  }

  /** Deltas come straight from the stream: cutting them off the joined text would copy all of it each time. */
  readonly take = (slot: Slot, before: string, delta: string): void => {
    const parser = this.#parsers.get(slot);
    if (parser?.text !== before) return;
    parser.json.push(delta);
    parser.text = callAt(slot).function.arguments;
  };

  read(slot: Slot): unknown {
    const text = callAt(slot).function.arguments;
    let parser = this.#parsers.get(slot);
    if (!parser || parser.text !== text) {
      parser = { text, json: new PartialJson(this.#maxDepth) };
      parser.json.push(String(text));
      this.#parsers.set(slot, parser);
    }
    return parser.json.value;
  }
}
