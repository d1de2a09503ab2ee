// Strict JSON with errors that a person can act on.
import { printParseErrorCode, visit } from "jsonc-parser";

/** Comparing and printing recurse, and this is well inside the stack. */
const MAX_DEPTH = 1000;

function refuse(reason: string, line: number, column: number): never {
  throw new SyntaxError(`${reason} at line ${line + 1}, column ${column + 1}`);
}

/** The parser names its errors as in `CloseBraceExpected`. */
function inWords(errorName: string): string {
  return errorName.replace(/(?<=.)[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** `JSON.parse` that gives the place of an error, and refuses what would be lost or overflow later. */
export function parseJson(text: string): unknown {
  // For each open object or array, the keys that it has so far.
  const open: Set<string>[] = [];
  const begin = (_offset: number, _length: number, line: number, column: number): void => {
    open.push(new Set());
    if (open.length > MAX_DEPTH) refuse(`Nested more than ${MAX_DEPTH} levels deep`, line, column);
  };
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, _offset, _length, line, column): void {
        const keys = open.at(-1);
        if (keys?.has(key)) refuse(`The key ${JSON.stringify(key)} is repeated`, line, column);
        keys?.add(key);
      },
      onError(code, offset, length, line, column): void {
        const found =
          length > 0 ? JSON.stringify(text.slice(offset, offset + Math.min(length, 40))) : "the end";
        refuse(`${inWords(printParseErrorCode(code))}: found ${found}`, line, column);
      },
    },
    { disallowComments: true },
  );
  // The engine builds the value, because it keeps a key named `__proto__` as data.
  return JSON.parse(text);
}
