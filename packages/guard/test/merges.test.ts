// Two people append the same number, and a folder moves: neither may lose what was released.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "./scratch.js";
import { withGuard } from "./shop.js";

const PROTO = "proto/a.proto";
const LEDGER = "proto/ledger.txt";
const RENUMBERED = expect.stringContaining("p.E.X was renumbered from 2 to 3");

type Checkout = ReturnType<typeof withGuard>;

const enumOf = (...values: string[]) =>
  `syntax = "proto3";\npackage p;\nenum E {\n${["A = 0", ...values].join(";\n")};\n}\n`;

function release(proto: Checkout, ...values: string[]) {
  proto.write(PROTO, enumOf(...values));
  expect(proto.check({ init: true, write: true }).problems).toEqual([]);
  proto.commit();
}

function cloneOf(origin: Checkout) {
  const clone = withGuard(scratch(), "proto");
  clone.cloneFrom(origin);
  return clone;
}

/** What CI says once the checkout's main branch is published. */
const inCi = (proto: Checkout) => cloneOf(proto).check({ ci: true, locked: true }).problems;

function started() {
  const proto = withGuard(scratch(), "proto");
  release(proto);
  return proto;
}

function conflict(proto: Checkout, command: string[], side: string) {
  expect(() => proto.git(...command)).toThrow();
  proto.git("checkout", side, LEDGER);
}

describe("when a pull brings in X = 2 and meets an unpublished Y = 2", () => {
  function pulling(side: string) {
    const origin = started();
    const second = cloneOf(origin);
    release(origin, "X = 2");
    release(second, "Y = 2");
    conflict(second, ["pull", "--no-rebase"], side);
    return second;
  }

  test("the guard blames Y, and neither writing nor CI lets X move", () => {
    const proto = pulling("--ours");
    proto.write(PROTO, enumOf("Y = 2", "X = 2"));
    expect(proto.check().problems).toEqual([expect.stringContaining("This line says Y = 2")]);
    proto.write(PROTO, enumOf("Y = 2", "X = 3"));
    expect(proto.check({ write: true }).problems).toContainEqual(RENUMBERED);
    proto.appendTo(LEDGER, "value p.E.X number=3");
    for (const _ of ["the merge", "a later commit"]) {
      proto.commit();
      expect(inCi(proto)).toContainEqual(RENUMBERED);
    }
  });

  test.each([
    ["--ours", false],
    ["--theirs", true],
  ])("Y can move, from the ledger of %s, with the merge committed first: %s", (side, isCommitted) => {
    const proto = pulling(side);
    proto.write(PROTO, enumOf("X = 2", "Y = 3"));
    if (isCommitted) proto.commit();
    expect(proto.check({ write: true })).toMatchObject({
      problems: [],
      withdrawn: ["withdrawn value p.E.Y number=2"],
    });
    proto.commit();
    expect(inCi(proto)).toEqual([]);
    proto.commit();
    proto.write(PROTO, enumOf("X = 2", "Y = 4"));
    expect(proto.check().problems).toEqual([expect.stringContaining("Y was renumbered from 3 to 4")]);
  });
});

test.each([
  ["into main", "main", "feature", "--ours"],
  ["from main", "feature", "main", "--theirs"],
])("a branch's number gives way to main's in a merge %s", (_, target, source, side) => {
  const proto = started();
  proto.git("branch", "feature");
  release(proto, "X = 2");
  proto.git("checkout", "feature");
  release(proto, "Y = 2");
  proto.git("checkout", target);
  conflict(proto, ["merge", source], side);
  proto.write(PROTO, enumOf("Y = 2", "X = 3"));
  expect(proto.check({ write: true }).problems).toContainEqual(RENUMBERED);
  release(proto, "X = 2", "Y = 3");
  proto.git("checkout", "main");
  proto.git("merge", "--no-ff", "--no-edit", "feature");
  expect(inCi(proto)).toEqual([]);
});

describe("a folder that is moved", () => {
  function moved() {
    const before = started();
    release(before, "X = 2");
    before.git("mv", "proto", "api");
    return withGuard(before, "api");
  }

  test("keeps its history, before the move is committed and long after", () => {
    const proto = moved();
    expect(proto.check({ locked: true })).toMatchObject({
      problems: [],
      history: { base: { file: LEDGER } },
    });
    proto.replace("api/a.proto", "X = 2", "X = 3");
    proto.replace("api/ledger.txt", "number=2", "number=3");
    for (const _ of ["the move", "a later commit"]) {
      proto.commit();
      expect(proto.check().problems).toContainEqual(RENUMBERED);
    }
  });

  test("cannot start a new ledger, though another proto can", () => {
    const proto = moved();
    rmSync(join(proto.root, "api/ledger.txt"));
    const init = () => proto.check({ init: true, write: true });
    expect(init).toThrow(/git show \w+:proto\/ledger.txt > api\/ledger.txt/);
    proto.replace("api/a.proto", "package p", "package other");
    expect(init().ledgerState).toBe("started");
  });
});
