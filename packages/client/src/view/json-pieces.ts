// Cuts JSON text into pieces as it arrives, reading each character once.

/** A piece of a string: plain text, one escape, or the closing quote. */
const STRING_PIECE = /[^"\\]+|\\u[\s\S]{4}|\\[^u]|"/y;

/** Space, a mark, or a number or literal that is known to be whole because something follows it. */
const TOKEN = /\s+|[{}[\],:"]|[^\s{}[\],:"]+(?=[\s{}[\],:"])/y;

/** No number is longer. It bounds what is read twice. */
const MAX_TOKEN = 400;

/** What is made of the pieces. A method throws to say that the text is not JSON. */
export interface JsonBuilder {
  open(mark: "{" | "["): void;
  close(): void;
  literal(value: unknown): void;
  openString(): void;
  addText(text: string): void;
  closeString(): void;
}

/** At a fault it stops for good, so what has been built stays as it was. */
export class JsonPieces {
  readonly #builder: JsonBuilder;
  #isInString = false;
  #unread = "";
  #isBroken = false;

  constructor(builder: JsonBuilder) {
    this.#builder = builder;
  }

  read(more: string): void {
    if (this.#isBroken) return;
    const text = this.#unread + more;
    let at = 0;
    try {
      for (;;) {
        const pattern = this.#isInString ? STRING_PIECE : TOKEN;
        pattern.lastIndex = at;
        const piece = pattern.exec(text)?.[0];
        if (piece === undefined) break;
        at += piece.length;
        this.#take(piece);
      }
      this.#isBroken = text.length - at > MAX_TOKEN;
    } catch {
      this.#isBroken = true;
    }
    this.#unread = text.slice(at);
  }

  #take(piece: string): void {
    const builder = this.#builder;
    if (piece === '"') {
      this.#isInString = !this.#isInString;
      if (this.#isInString) builder.openString();
      else builder.closeString();
    } else if (this.#isInString) builder.addText(piece[0] === "\\" ? JSON.parse(`"${piece}"`) : piece);
    else if (piece === "{" || piece === "[") builder.open(piece);
    else if (piece === "}" || piece === "]") builder.close();
    // Anything else that is no literal throws here.
    else if (!/^[\s,:]/.test(piece)) builder.literal(JSON.parse(piece));
  }
}
