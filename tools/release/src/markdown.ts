// Reads the docs for their check: the pages, their code blocks and their links.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import Slugger from "github-slugger";
import { marked, type Token } from "marked";
import { readManifest, readPackages, root } from "./workspace.js";

export interface Block {
  /** From the root of the repository. */
  page: string;
  /** Of the block's first line of code. */
  line: number;
  language: string;
  /** The word after the language in the fence, which a reader does not see, such as `compile-only`. */
  mark?: string;
  code: string;
}

/** The pages that users read, and that must exist. */
export function pages(): string[] {
  const docs = readdirSync(join(root, "docs"), { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".md"),
  );
  const readmes = readPackages().map(({ folder }) => `packages/${folder}/README.md`);
  return ["README.md", "CONTRIBUTING.md", ...docs.map((name) => `docs/${name}`), ...readmes];
}

function read(file: string): { text: string; tokens: Token[] } {
  const text = readFileSync(file, "utf8")
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n");
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token));
  return { text, tokens };
}

export function blocksOf(page: string, from = root): Block[] {
  const { text, tokens } = read(join(from, page));
  // Tokens carry no position, so the fences are found again, in order.
  const lines = text.split("\n");
  let next = 0;
  return tokens.flatMap((token) => {
    if (token.type !== "code" || token.codeBlockStyle === "indented") return [];
    const line = lines.findIndex((one, index) => index >= next && /^[\s>]*(```|~~~)/.test(one)) + 2;
    next = line + token.raw.trim().split("\n").length - 2;
    const [language = "", mark] = token.lang?.split(" ") ?? [];
    return { page, line, language, mark, code: token.text };
  });
}

/** The text of a token, without its markup. */
function plain(token: Token): string {
  if ("tokens" in token && token.tokens) return token.tokens.map(plain).join("");
  return "text" in token ? token.text : "";
}

/** The anchors that GitHub gives a page. */
function anchorsOf(file: string): string[] {
  const slugger = new Slugger();
  return read(file).tokens.flatMap((token) => {
    if (token.type === "heading") return slugger.slug(plain(token));
    return token.type === "html" ? attributes(token.raw, "id|name") : [];
  });
}

function attributes(html: string, names: string): string[] {
  return [...html.matchAll(new RegExp(`\\s(?:${names})="([^"]*)"`, "g"))].map(([, value = ""]) => value);
}

/** Whether `@runwire/cli` ships this file of the repository. */
function isShipped(path: string): boolean {
  const { files = [] } = readManifest(root);
  return /^(docs|conformance)\//.test(path) && files.some((one) => `${path}/`.startsWith(`${one}/`));
}

/**
 * The relative links and images of a page that lead to no file, or to no heading in it. A page that is shipped
 * is read without the repository, so it may link only to what is shipped with it.
 */
export function brokenLinks(page: string, from = root): string[] {
  const file = join(from, page);
  const links = read(file).tokens.flatMap((token): string[] => {
    if (token.type === "html") return attributes(token.raw, "href|src|srcset");
    return token.type === "link" || token.type === "image" ? [token.href] : [];
  });
  return links.filter((link) => {
    if (/^[a-z]+:/i.test(link)) return false;
    const [path = "", anchor] = link.split("#").map(decodeURIComponent);
    // A link with no path is to this page, and one with a leading slash starts at the root, as on GitHub.
    const target = path === "" ? file : join(path.startsWith("/") ? from : dirname(file), path);
    if (!existsSync(target)) return true;
    if (isShipped(page) && !isShipped(relative(from, target).replaceAll(sep, "/"))) return true;
    return anchor !== undefined && target.endsWith(".md") && !anchorsOf(target).includes(anchor);
  });
}
