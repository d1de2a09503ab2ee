// A number with its noun, as in "1 fixture" and "1,200 fixtures". The plural must be a plain "s".

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
