import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "./scratch.js";
import { LEDGER, SHOP, shop, withGuard } from "./shop.js";

const RETYPED = "shop.v1.Order.receipt was retyped from bytes to string.";
const LOST = expect.stringMatching(
  /lost or changed a line .*: field shop.v1.Order.receipt number=3 type=bytes/,
);

const retype = (proto) => proto.replace(SHOP, "bytes receipt", "string receipt");

function launder(proto) {
  retype(proto);
  proto.replace(LEDGER, "type=bytes", "type=string");
}

function committed(branch = "main") {
  const proto = shop();
  proto.commit(branch);
  return proto;
}

function commitAndMoveOn(proto) {
  proto.commit();
  proto.write("notes.txt", "Anything else.");
  proto.commit();
}

function cloneOf(proto, ...flags: string[]) {
  const clone = withGuard(scratch());
  clone.cloneFrom(proto, ...flags);
  return clone;
}

describe("a break that is committed with its ledger, and followed by another commit", () => {
  test.each(["main", "develop"])("fails on %s until it is undone", (branch) => {
    const proto = committed(branch);
    launder(proto);
    commitAndMoveOn(proto);
    expect(proto.check().problems).toEqual([RETYPED, LOST]);
    proto.git("checkout", "HEAD~2", "--", "api");
    commitAndMoveOn(proto);
    expect(proto.check({ locked: true }).problems).toEqual([]);
  });

  test("fails if the new line was appended by hand", () => {
    const proto = committed();
    retype(proto);
    proto.appendTo(LEDGER, "field shop.v1.Order.receipt number=3 type=string presence=implicit");
    commitAndMoveOn(proto);
    expect(proto.check().problems).toEqual([RETYPED]);
  });

  test("fails if the ledger's lines were reordered with the enum", () => {
    const proto = committed();
    for (const file of [SHOP, LEDGER]) proto.replace(file, /(.*SHIPPED.*)\n(.*PAID.*)/, "$2\n$1");
    commitAndMoveOn(proto);
    expect(proto.check().problems).toEqual([expect.stringContaining("was reordered")]);
  });

  test("fails if the ledger was deleted between, and init does not start another", () => {
    const proto = committed();
    launder(proto);
    const laundered = proto.read(LEDGER);
    rmSync(join(proto.root, LEDGER));
    commitAndMoveOn(proto);
    expect(() => proto.check({ init: true, write: true })).toThrow(
      /missing or empty. Restore it with: git checkout/,
    );
    proto.write(LEDGER, laundered);
    commitAndMoveOn(proto);
    expect(proto.check().problems).toEqual([RETYPED, LOST]);
  });

  test("passes with a waiver, even one that was committed before it was recorded", () => {
    const proto = committed();
    retype(proto);
    proto.appendTo(LEDGER, "waive shop.v1.Order.receipt It was always text.");
    commitAndMoveOn(proto);
    expect(proto.check({ write: true })).toMatchObject({ problems: [], waived: [{ problem: RETYPED }] });
    commitAndMoveOn(proto);
    expect(proto.check()).toMatchObject({ problems: [], waived: [] });
    proto.replace(SHOP, "string receipt", "bool receipt");
    expect(proto.check().problems).toEqual([expect.stringContaining("retyped from string to bool")]);
  });
});

test.each(["main", "master"])("a draft is mended freely on a branch of %s, until that has it", (branch) => {
  const proto = committed(branch);
  proto.git("checkout", "--quiet", "-b", "feature");
  proto.replace(SHOP, "// more fields", "string tpyo = 20;");
  proto.check({ write: true });
  proto.commit();
  expect(proto.read(LEDGER)).toContain("tpyo");
  proto.replace(SHOP, "tpyo", "typo");
  expect(proto.check({ write: true }).problems).toEqual([]);
  expect(proto.read(LEDGER)).not.toContain("tpyo");
  proto.commit();

  proto.git("checkout", "--quiet", branch);
  proto.git("merge", "--quiet", "--no-ff", "--no-edit", "feature");
  proto.replace(SHOP, "typo", "again");
  expect(proto.check().problems).toEqual([expect.stringContaining("typo (number 20) was renamed")]);
});

test("a branch is held to a main that only the remote has", () => {
  const proto = committed();
  const clone = cloneOf(proto);
  clone.git("checkout", "--quiet", "-b", "feature");
  clone.git("branch", "-D", "main");
  launder(clone);
  commitAndMoveOn(clone);
  expect(clone.check()).toMatchObject({
    history: { base: { label: "the merge base with main" } },
    problems: [RETYPED, LOST],
  });
});

test("a shallow clone cannot be judged in CI, and gets a notice elsewhere", () => {
  const proto = committed();
  commitAndMoveOn(proto);
  for (const depth of [2, 1]) {
    const clone = cloneOf(proto, `--depth=${depth}`);
    expect(() => clone.check({ ci: true })).toThrow(/too shallow.*git fetch --unshallow.*fetch-depth: 0/);
    expect(() => clone.check({ against: "HEAD~2" })).toThrow(/no such commit.*git fetch --unshallow/);
    expect(clone.check()).toMatchObject({ problems: [], output: expect.stringContaining("too shallow") });
    clone.git("fetch", "--quiet", "--unshallow");
    expect(clone.check({ ci: true })).toMatchObject({
      problems: [],
      output: expect.not.stringContaining("shallow"),
    });
  }
});

test("in CI a repository with no commit, or only one, is not shallow", () => {
  const proto = shop();
  proto.git("init", "--quiet");
  expect(proto.check({ ci: true }).output).toContain("History was not checked");
  proto.commit();
  expect(cloneOf(proto, "--depth=1").check({ ci: true }).output).toContain("Compared with HEAD");
});

test("a merge conflict in the ledger is named, and does not outlive its mending", () => {
  const proto = committed();
  const ledger = proto.read(LEDGER);
  proto.write(LEDGER, `<<<<<<< HEAD\n${ledger}`);
  commitAndMoveOn(proto);
  expect(() => proto.check()).toThrow(
    /^api\/protos\/ledger.txt:1: expected an entry .* found: <<<<<<< HEAD$/,
  );
  proto.write(LEDGER, ledger);
  expect(proto.check().problems).toEqual([]);
});
