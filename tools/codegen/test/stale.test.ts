import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { copyRepository, root } from "./copy.js";

function filesIn(folder: string) {
  // Git keeps no empty folder, and there are no draft fixtures until something carries `since`.
  if (!existsSync(folder)) return {};
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

test("the committed gen/ folders are what the proto generates", () => {
  const copy = copyRepository();
  onTestFinished(copy.remove);
  expect(copy.buf("lint")).toBeUndefined();
  expect(copy.buf("generate", "--output", "fresh")).toBeUndefined();
  const folders = readFileSync(join(root, "buf.gen.yaml"), "utf8").match(/(?<=out: )\S+/g)!;
  for (const gen of folders) {
    const fresh = filesIn(join(copy.folder, "fresh", gen));
    expect(filesIn(join(root, gen)), "Run `npm run generate`.").toEqual(fresh);
  }
});
