// Pieces of source text that the emitters share.
export const literal = (value: unknown): string => JSON.stringify(value);

/** A key as an object literal or an interface spells it. */
export const property = (key: string): string => (/^[a-z_$][\w$]*$/i.test(key) ? key : literal(key));

export const lowerFirst = (name: string): string => name.charAt(0).toLowerCase() + name.slice(1);

const indent = (text: string): string => text.replace(/^(?=.)/gm, "  ");

/** Lines between braces, or other brackets. */
export const block = (lines: string[], [open, close]: string = "{}"): string =>
  lines.length > 0 ? `${open}\n${indent(lines.join("\n"))}\n${close}` : `${open}${close}`;

/** Puts the proto's comment before a declaration. */
export const documented = (doc: string, code: string): string =>
  doc ? `/** ${doc.replaceAll("*/", "*\\/")} */\n${code}` : code;

/** A generated module, from its declarations. */
export const moduleOf = (declarations: string[]): string =>
  ["// Generated from proto/ by `npm run generate`. Do not edit.", ...declarations].join("\n\n");
