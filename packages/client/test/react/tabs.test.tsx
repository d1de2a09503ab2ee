// The save of a thread that no server stores, and the tabs that share it.
import { readFileSync } from "node:fs";
import { RUN_STARTED, says, wholeRun } from "@runwire/testkit/wire";
import { expect, test, vi } from "vitest";
import { asks, open, runs, savedTexts, settled, stored, tellTabs, until, window } from "./support.js";

const deny = () => Promise.reject(new DOMException("Denied", "SecurityError"));

test("deltas are saved only when the page goes", async () => {
  const tab = await open({ storageKey: "chat" });
  await tab.send("Hi");
  await runs[0].write(RUN_STARTED, ...says("m", "Half"));
  expect(savedTexts()).toEqual(["Hi"]);
  window.dispatchEvent(new window.Event("pagehide"));
  expect(savedTexts()).toEqual(["Hi", "Half"]);
});

test("a tab that missed another's turn neither writes over it nor leaves it out", async () => {
  const [one, two] = [await open({ storageKey: "chat" }), await open({ storageKey: "chat" })];
  await one.send("First");
  await runs[0].end(...wholeRun(...says("m", "Reply")));
  window.dispatchEvent(new window.Event("pagehide"));
  expect([two.text(), savedTexts()]).toEqual(["", ["First", "Reply"]]);
  await two.send("Second");
  await runs[1].end(...wholeRun());
  await tellTabs();
  expect(one.text()).toBe("First;Reply;Second;");
});

test("a tab waits for another's turn, and sends after it", async () => {
  const [one, two] = [await open({ storageKey: "chat" }), await open({ storageKey: "chat" })];
  await one.send("First");
  await tellTabs();
  expect([two.text(), two.chat.isBusy, two.chat.canRetry]).toEqual(["First;", true, false]);
  await two.send("Second");
  expect(runs).toHaveLength(1);
  await runs[0].end(...wholeRun(...says("m", "Reply")));
  await runs[1].end(...wholeRun());
  expect(savedTexts()).toEqual(["First", "Reply", "Second"]);
});

test("two tabs cannot both answer one question", async () => {
  const [one, two] = [await open({ storageKey: "chat" }), await open({ storageKey: "chat" })];
  await one.send("Pay");
  await runs[0].end(...asks("a"));
  await tellTabs();
  expect(two.chat.questions).toHaveLength(1);
  await settled(() => [one.chat.answer("a", true), two.chat.answer("a", true)]);
  await runs[1].end(...wholeRun(...says("m", "Paid")));
  expect([runs.length, two.chat.isBusy, two.text()]).toEqual([2, false, one.text()]);
});

test("a reset in one tab ends the other's turn, which then saves nothing", async () => {
  const [one, two] = [await open({ storageKey: "chat" }), await open({ storageKey: "chat" })];
  await one.send("First");
  await tellTabs();
  await settled(() => two.chat.reset());
  await tellTabs();
  expect([one.text(), one.chat.isBusy, one.chat.id, savedTexts()]).toEqual(["", false, two.chat.id, []]);
});

test("a page that opens on the save of one that closed during a run leaves that run to the user", async () => {
  const first = await open({ storageKey: "other" });
  await first.send("Hi");
  stored.set("chat", stored.get("other")!);
  const tab = await open({ storageKey: "chat" });
  await until(() => !tab.chat.isBusy);
  expect([tab.text(), tab.chat.status, tab.chat.canRetry, runs.length]).toEqual([
    "Hi;",
    "disconnected",
    true,
    1,
  ]);
});

test("a save that cannot be opened is reported and kept, and so is storage that fails", async () => {
  stored.set("chat", '{"format":"runwire-thread","version":99}');
  const onDiagnostic = vi.fn();
  const tab = await open({ storageKey: "chat", onDiagnostic });
  expect(onDiagnostic.mock.calls).toMatchObject([[{ code: "storage-failed" }]]);
  expect(tab.chat.saveError.code).toBe("not-opened");
  expect(stored.get("chat:unreadable")).toContain("99");

  localStorage.setItem = () => {
    throw new Error("Quota exceeded");
  };
  await tab.send("Hi");
  await runs[0].end(...wholeRun(...says("m", "Reply")));
  expect(tab.text()).toBe("Hi;Reply;");
  expect(tab.chat.saveError).toEqual({
    code: "not-saved",
    message: "The thread could not be saved. Quota exceeded",
  });
});

test.each([
  ["are missing", {}],
  ["are denied", { locks: { request: deny } }],
])("where Web Locks %s, a tab still waits for another's turn", async (_, navigator) => {
  vi.stubGlobal("navigator", navigator);
  const [one, two] = [await open({ storageKey: "chat" }), await open({ storageKey: "chat" })];
  await one.send("First");
  await two.send("Second");
  expect([runs.length, two.chat.isBusy]).toEqual([1, true]);
  await runs[0].end(...wholeRun(...says("m", "Reply")));
  await until(() => runs[1]);
  await runs[1].end(...wholeRun(...says("n", "Another")));
  expect(savedTexts()).toEqual(["First", "Reply", "Second", "Another"]);
});

test("a tab that was frozen until its lease ran out loses neither its turn nor the other's", async () => {
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("setInterval", () => {});
  const [one, two] = [await open({ storageKey: "chat" }), await open({ storageKey: "chat" })];
  await one.send("First");
  stored.set("chat:lease", JSON.stringify({ renewedAt: 0 }));
  await two.send("Second");
  await until(() => runs[1]);
  await runs[0].end(...wholeRun(...says("m", "Reply")));
  await runs[1].end(...wholeRun(...says("n", "Another")));
  await tellTabs();
  expect([one.text(), two.text()]).toEqual(Array(2).fill("First;Reply;Second;Another;"));
});

test.each([
  ["never saw its turn", false],
  ["saw only the start of its turn", true],
])("a tab mends the save of one that %s", async (_, hasSeenStart) => {
  // Each tab has its own view of the storage, as in a browser until the other's write arrives.
  const late = new Map();
  const storage = () => ({ getItem: (key) => late.get(key), setItem: (key, text) => late.set(key, text) });
  vi.stubGlobal("navigator", {});
  const [one, two] = [await open({ storageKey: "chat" }), await open({ storageKey: "chat", storage })];
  await one.send("First");
  if (hasSeenStart) late.set("chat", stored.get("chat"));
  await runs[0].end(...wholeRun(...says("m", "Reply")));
  await two.send("Second");
  await until(() => runs[1]);
  await runs[1].end(...wholeRun(...says("n", "Another")));
  stored.set("chat", late.get("chat"));
  await tellTabs();
  expect(savedTexts()).toEqual(["First", "Reply", "Second", "Another"]);

  // What a tab removes on purpose stays removed.
  late.set("chat", stored.get("chat"));
  await tellTabs();
  await settled(() => two.chat.edit(two.chat.messages[0].id, "One"));
  await runs[2].end(...wholeRun());
  stored.set("chat", late.get("chat"));
  await tellTabs();
  expect(one.text()).toBe("One;");
});

test("where storage and locks are denied, the chat works unsaved and says so", async () => {
  vi.stubGlobal("navigator", { locks: { request: deny } });
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  function storage() {
    throw new Error("Denied");
  }
  const tab = await open({ storageKey: "chat", storage });
  await tab.send("Hi");
  await runs[0].end(...wholeRun(...says("m", "Reply")));
  expect([tab.text(), tab.chat.saveError.code]).toEqual(["Hi;Reply;", "not-saved"]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("storage-failed")]]);
  warn.mockRestore();
});

test("a save that is too large leaves out only its largest attachment", async () => {
  localStorage.setItem = (key, text) => {
    if (text.length > 5000) throw new Error("Quota exceeded");
    stored.set(key, text);
  };
  const photo = (length) => ({
    type: "image",
    source: { type: "data", mimeType: "image/png", value: "A".repeat(length) },
  });
  const tab = await open({ storageKey: "chat", onDiagnostic() {} });
  for (const content of [[photo(100), photo(6000)], "Later"]) {
    await tab.send(content);
    await runs.at(-1)!.end(...wholeRun());
  }
  expect(savedTexts()).toEqual([[photo(100), { type: "text", text: expect.any(String) }], "Later"]);
  expect([tab.chat.saveError.code, runs[1].input.messages[0].content[1]]).toEqual([
    "attachments-left-out",
    photo(6000),
  ]);
});

test("a save of the first release opens", async () => {
  const text = readFileSync(new URL("../saves/version-1.json", import.meta.url), "utf8");
  stored.set("chat", text);
  const tab = await open({ storageKey: "chat" });
  expect(tab.chat.messages).toEqual(JSON.parse(text).messages);
});

test.each([{ id: "t" }, { storageKey: "chat" }])(
  "with %o, a live turn is handed over only if a headers function gives the same authorization",
  async (place) => {
    let user = "ann";
    const options = { ...place, headers: async () => ({ authorization: user, trace: `${Math.random()}` }) };
    const first = await open(options);
    await first.send("Secret");
    await runs[0].write(RUN_STARTED, ...says("m", "Half"));
    await first.close();
    user = "bob";
    const bob = await open(options);
    expect(bob.text()).not.toContain("Half");
    await bob.close();
    user = "ann";
    const ann = await open(options);
    await until(() => ann.text() === "Secret;Half;");
  },
);
