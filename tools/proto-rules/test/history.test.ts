import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { type Copy, copy, EVENTS, LEDGER, repository } from "./copy.js";

const RETYPED = "ag_ui.RawEvent.source was retyped from string to bool.";
const LOST = expect.stringMatching(
  /lost or changed a line .*: field ag_ui.RawEvent.source number=3 type=string/,
);

const retype = (proto: Copy) => proto.edit("RawEvent", "string source", "bool source");

function launder(proto: Copy) {
  retype(proto);
  proto.write(LEDGER, proto.read(LEDGER).replace(/(RawEvent.source number=3 type=)string/, "$1bool"));
}

function committed() {
  const proto = copy();
  proto.commit();
  return proto;
}

describe("proto and ledger edited together", () => {
  test("pass with no history, which the guard says", () => {
    const proto = copy();
    launder(proto);
    const { problems, output } = proto.check();
    expect(problems).toEqual([]);
    expect(output).toContain("History was not checked: this is not a git checkout");
  });

  test("fail before they are committed, after, and after any later commit", () => {
    const proto = committed();
    launder(proto);
    expect(proto.check()).toMatchObject({ history: { base: { label: "HEAD" } }, problems: [RETYPED, LOST] });
    proto.commit();
    proto.write("stray.log", "");
    expect(proto.check()).toMatchObject({ history: { base: { label: "HEAD^" } }, problems: [RETYPED, LOST] });
    proto.commit();
    expect(proto.check().problems).toEqual([RETYPED, LOST]);
    expect(proto.check({ against: "HEAD~2" }).problems).toEqual([RETYPED, LOST]);
  });
});

test("a base with no ledger leaves the ledger in force", () => {
  const proto = copy();
  const ledger = proto.read(LEDGER);
  rmSync(join(proto.root, LEDGER));
  proto.commit();
  expect(() => proto.check({ write: true })).toThrow("proto/ledger.txt is missing");
  proto.write(LEDGER, ledger);
  retype(proto);
  proto.commit();
  expect(proto.check({ ci: true })).toMatchObject({
    history: { gap: "HEAD^ has no ledger" },
    problems: [RETYPED],
  });
});

test("with no history, the guard says how to mend a line that was just generated", () => {
  const proto = copy();
  const ledger = proto.read(LEDGER);
  proto.field("RawEvent", "optional string tpyo");
  proto.check({ write: true });
  proto.edit("RawEvent", "tpyo", "typo");
  expect(proto.check().output).toContain("To mend one that you have just generated, delete it first.");
  proto.write(LEDGER, ledger);
  expect(proto.check().problems).toEqual([]);
});

describe("a waiver", () => {
  const WAIVER = "waive ag_ui.RawEvent.source No producer ever sent it.";

  test("needs a new major changeset, is loud, and covers one break only", () => {
    const proto = copy();
    proto.changeset("major", "earlier");
    proto.commit();
    retype(proto);
    proto.appendTo(LEDGER, WAIVER);
    proto.changeset("minor");
    expect(proto.check().problems).toEqual(["The waiver for ag_ui.RawEvent.source has no major changeset."]);

    proto.changeset("major");
    expect(proto.check({ write: true }).problems).toEqual([]);
    proto.commit();
    const { problems, output } = proto.check({ ci: true });
    expect(problems).toEqual([]);
    expect(output).toContain(`WAIVED BREAK: ${RETYPED} Reason: No producer ever sent it.`);
    expect(output).toContain(`::warning file=${EVENTS},line=`);

    proto.edit("RawEvent", "bool source", "int32 source");
    expect(proto.check().problems).toEqual(["ag_ui.RawEvent.source was retyped from bool to int32."]);
  });

  test("works with no history, and does not free the number", () => {
    const proto = copy();
    proto.edit("RawEvent", "optional string source = 3;", "");
    proto.appendTo(LEDGER, WAIVER);
    proto.changeset("major");
    expect(proto.check({ write: true })).toMatchObject({
      problems: [],
      appended: ["removed ag_ui.RawEvent.source"],
    });

    rmSync(join(proto.root, ".changeset"), { recursive: true });
    proto.append("RawEvent", "optional bool origin = 3;");
    expect(proto.check().problems).toEqual([
      expect.stringContaining("ag_ui.RawEvent.origin reuses the number 3, which was ag_ui.RawEvent.source"),
    ]);
  });

  test("needs a reason, and must name the break", () => {
    const proto = copy();
    const ledger = proto.read(LEDGER);
    retype(proto);
    proto.changeset("major");
    proto.appendTo(LEDGER, "waive ag_ui.RawEvent.source");
    expect(() => proto.check()).toThrow(/ledger.txt:\d+: expected a waiver with its reason/);
    proto.write(LEDGER, `${ledger}waive ag_ui.RawEvent Everything may change.\n`);
    expect(proto.check().problems).toEqual([RETYPED, "The waiver for ag_ui.RawEvent waives nothing."]);
  });

  test("cannot write to the terminal or to GitHub through its reason", () => {
    const proto = copy();
    retype(proto);
    proto.changeset("major");
    proto.appendTo(LEDGER, "waive ag_ui.RawEvent.source \u001b[2J%0A::error::forged");
    const { output } = proto.check({ ci: true });
    expect(output).not.toContain("\u001b");
    expect(output.split("\n").filter((line) => line.startsWith("::"))).toEqual([
      expect.stringMatching(/^::warning .*%250A::error::forged$/),
    ]);
  });
});

test("in CI a ledger that grew needs a changeset that the base does not have", () => {
  const proto = copy();
  proto.changeset("minor", "earlier");
  proto.commit();
  proto.raiseVersion();
  expect(proto.check({ write: true, ci: true }).problems).toEqual([]);
  proto.commit();
  const { problems, output } = proto.check({ ci: true });
  expect(problems).toEqual([expect.stringContaining("no new changeset says so")]);
  const { scripts } = JSON.parse(readFileSync(join(repository, "package.json"), "utf8"));
  expect(Object.keys(scripts)).toContain(/Run `npm run (\w+)`/.exec(output)?.[1]);
  proto.write(".changeset/ping.md", "\uFEFF---\r\n'@runwire/protocol': minor\r\n---\r\n\r\nAdd a ping.\r\n");
  expect(proto.check({ ci: true }).problems).toEqual([]);
});

test("emptying the ledger does not start a new one", () => {
  const proto = copy();
  retype(proto);
  proto.write(LEDGER, "");
  expect(() => proto.check({ write: true })).toThrow("proto/ledger.txt is missing or empty");
});

test("the command exits with 1 and annotates the line in CI, and with 2 if it cannot run", () => {
  const proto = committed();
  const tsx = pathToFileURL(join(repository, "node_modules/tsx/dist/loader.mjs")).href;
  const run = (...args: string[]) =>
    spawnSync(
      process.execPath,
      [
        "--conditions=runwire-source",
        "--import",
        tsx,
        join(repository, "tools/proto-rules/src/main.ts"),
        ...args,
      ],
      {
        cwd: proto.root,
        env: { ...process.env, CI: "", GITHUB_ACTIONS: "true" },
        encoding: "utf8",
      },
    );
  proto.raiseVersion();
  proto.changeset("minor");
  expect(run()).toMatchObject({ status: 1, stdout: expect.stringContaining("The ledger is behind") });
  retype(proto);
  const lines = proto.read(EVENTS).split("\n");
  const line = lines.findIndex((text) => text.includes("bool source")) + 1;
  expect(run()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(
      `\n::error file=${EVENTS},line=${line},title=Append-only guard::${RETYPED}`,
    ),
  });
  expect(run("--against", "nowhere")).toMatchObject({
    status: 2,
    stderr: "guard: --against nowhere: git knows no such commit here.\n",
  });
});
