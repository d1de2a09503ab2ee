// Counts and lists in words.

/** A number with its noun, as in "1 fixture" and "1,200 fixtures". The plural must be a plain "s". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The start of a list, as in "a, b and 3 more". */
export function firstFew(names: readonly string[], most: number): string {
  const rest = names.length > most ? ` and ${names.length - most} more` : "";
  return names.slice(0, most).join(", ") + rest;
}
