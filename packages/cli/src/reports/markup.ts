// Builds HTML and XML in which a peer's text can only ever be text.
import { createHash } from "node:crypto";
import { printable } from "../terminal.js";

/** HTML or XML that we wrote. Only `markup` makes one, so a plain string is always treated as text. */
class Markup {
  constructor(private readonly source: string) {}

  toString(): string {
    return this.source;
  }
}

export type { Markup };

/** `false`, `null` and `undefined` draw nothing, and a list draws each of its members. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** What XML 1.0 cannot hold even as a character reference, beyond the control characters. */
const NOT_XML = /[\p{Cs}\ufffe\uffff]/gu;

function draw(content: Content): string {
  if (content instanceof Markup) return content.toString();
  if (Array.isArray(content)) return content.map(draw).join("");
  if (content === false || content === null || content === undefined) return "";
  return printable(String(content))
    .replace(NOT_XML, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`)
    .replace(/[&<>"'\n\t]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose values are escaped, for element content and quoted attributes in HTML and XML. */
export function markup(strings: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(strings.map((part, index) => part + draw(values[index])).join(""));
}

const BASE_CSS = `
:root { color-scheme: light dark; --bg: #fff; --fg: #1c2128; --muted: #59636e; --line: #d8dee4; --panel: #f6f8fa;
  --link: #0b5cc4; --good: #16702f; --bad: #c21f2b; --warn: #8a5c00;
  --good-bg: #e2f7e7; --bad-bg: #ffe9e8; --warn-bg: #fff4cf; }
@media (prefers-color-scheme: dark) {
  :root { --bg: #0f1318; --fg: #e3e9ef; --muted: #99a3ae; --line: #313943; --panel: #171d25;
    --link: #6cb0ff; --good: #5fd277; --bad: #ff8880; --warn: #e5b849;
    --good-bg: #13291b; --bad-bg: #38191b; --warn-bg: #30270f; }
}
* { box-sizing: border-box; }
body { max-width: 76rem; margin: 0 auto; padding: 2rem 1.25rem 4rem; background: var(--bg); color: var(--fg);
  font: 15px/1.5 system-ui, sans-serif; }
a { color: var(--link); }
code, pre { font: 13px/1.5 ui-monospace, Menlo, Consolas, monospace; overflow-wrap: anywhere; }
pre { margin: 0; white-space: pre-wrap; }
table { border-collapse: collapse; }
`;

/**
 * A whole page that loads nothing and runs nothing. The policy admits this one style sheet, so `style`
 * attributes do not apply. `css` is ours, never a peer's, and can use the colours of `BASE_CSS`.
 */
export function page(title: string, css: string, body: Markup): string {
  const style = BASE_CSS + css;
  const hash = createHash("sha256").update(style).digest("base64");
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(style)}</style>
</head>
<body>
${body}
</body>
</html>
`.toString();
}
