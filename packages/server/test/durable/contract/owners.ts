import { expect, test } from "vitest";
import { deploy, intercepted, verdictOf } from "../support.js";

export function testOwners(open) {
  test("a request with no owner is refused on every route", async () => {
    const { as, runs } = deploy(await open());
    const nobody = as("");
    expect(await verdictOf(await nobody.run("r1"))).toBe("401 no-owner");
    expect(await verdictOf(await nobody.connect())).toBe("401 no-owner");
    expect([(await nobody.stop()).code, runs]).toEqual(["no-owner", []]);
  });

  test("another owner's thread reads as unknown, and cannot be stopped or kept busy", async () => {
    const { as, start, runs } = deploy(await open());
    const run = await start("r1");
    await run.say("Private");
    await run.client.sees("Private");

    const bob = as("bob", 1);
    expect(await (await bob.connect()).text()).toBe("");
    expect(await bob.stop()).toEqual({ stopped: false });
    const own = await bob.run("r1");
    expect(runs).toHaveLength(2);
    await bob.stop({ runId: "r1" });
    expect(await own.text()).not.toContain("Private");
    expect((await run.end()).outcome.type).toBe("success");
  });

  test("no choice of ids makes two threads one", async () => {
    const { as, runs } = deploy(await open());
    const pairs = [":", "", "/", '","', "}:{", "\\"].flatMap((joint) => [
      [`a${joint}b`, "c"],
      ["a", `b${joint}c`],
    ]);
    pairs.push(["a", ""], ["a", "*"], ["a", "__proto__"], ["a", "\ud800"], ["a", "\ud801"], ["a", "\ufffd"]);
    for (const [owner, threadId] of pairs) await verdictOf(await as(owner).run("r1", { threadId }));
    expect(runs).toHaveLength(pairs.length);
  });

  test("no header, forwardedProps or owner is stored or replayed", async () => {
    let stored = "";
    const stores = intercepted(await open(), (change, write) => {
      stored += JSON.stringify(change);
      return write();
    });
    const { b, start } = deploy(stores, { owner: () => "secret-owner" });
    const run = await start(
      "r1",
      { forwardedProps: { key: "secret-prop" } },
      { authorization: "secret-token" },
    );
    expect(run.input.forwardedProps).toEqual({ key: "secret-prop" });
    await run.say("Public");
    await run.end();
    for (const text of [stored, await (await b.connect()).text()]) {
      expect(text).toContain("Public");
      expect(text).not.toContain("secret");
    }
  });
}
