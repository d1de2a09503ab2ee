// The hooks on the real handler and its store.
import { readFileSync } from "node:fs";
import { act } from "react";
import { createRoot } from "react-dom/client";
import { expect, onTestFinished, test, vi } from "vitest";
import { createHandler, memoryStore } from "../../../server/src/index.js";
import { Thread, textOf } from "../../src/index.js";
import { useThreads } from "../../src/react/index.js";
import { open, settled, stored, until, url, window } from "./support.js";

/** "Slow" waits for `release` half way, and "Zone" then calls a frontend tool. */
function serve() {
  let release = () => {};
  const server = {
    user: "ann",
    isDown: false,
    runCount: 0,
    release: () => settled(release),
    handler: undefined as any,
    restart() {
      server.handler = createHandler(agent, { store: memoryStore(), owner: () => server.user });
    },
    options: {
      durable: true,
      fetch: async (address, init) =>
        server.isDown ? new Response("", { status: 500 }) : server.handler(new Request(address, init)),
    },
    textsOf: async (owner, id) => (await server.handler.threads.get(owner, id))?.messages.map(textOf),
  };
  async function* answer(said) {
    yield "Half";
    if (said === "Slow" || said === "Zone") await new Promise<void>((resolve) => (release = resolve));
    yield " whole";
  }
  async function agent(run): Promise<any> {
    server.runCount++;
    const said = textOf(run.input.messages.at(-1));
    await run.text(answer(said));
    if (said === "Zone") await run.toolCall("zone", "{}");
    return { type: "success" };
  }
  server.restart();
  return server;
}

const atRest = (tab) => until(() => !tab.chat.isBusy && !tab.chat.isLoading);
const show = () => settled(() => window.document.dispatchEvent(new window.Event("visibilitychange")));
const everShown = (tab) => JSON.stringify(tab.seen.map(({ messages, unsent }) => [messages, unsent]));

async function say(tab, text) {
  await tab.send(text);
  await atRest(tab);
}

async function load(options) {
  const tab = await open(options);
  await until(() => !tab.chat.isLoading);
  return tab;
}

function List({ page, ...options }) {
  page.list = useThreads({ url, ...options });
  return null;
}

async function openList(options) {
  const page: any = {};
  const root = createRoot(document.createElement("div"));
  act(() => root.render(<List page={page} {...options} />));
  onTestFinished(() => act(() => root.unmount()));
  await until(() => !page.list.isLoading);
  page.titles = () => page.list.threads.map(({ title }) => title);
  return page;
}

test("a thread comes from the server with no save, is never busy for that, and takes a message meanwhile", async () => {
  const server = serve();
  await new Thread({ url, id: "t", ...server.options }).send("One");
  const tab = await load({ id: "t", ...server.options });
  expect([tab.text(), tab.seen.some(({ isBusy }) => isBusy)]).toEqual(["One;Half whole;", false]);

  const hasty = await open({ id: "t", ...server.options, fetch: () => new Promise(() => {}) });
  await hasty.send("Two");
  expect(hasty.chat).toMatchObject({ isLoading: true, queued: [{ content: "Two" }] });
  await settled(hasty.chat.stop);
  expect(hasty.chat.unsent).toMatchObject([{ content: "Two" }]);
});

test("a second device follows a live run when it is shown, and executes a waiting call only on continue", async () => {
  const server = serve();
  const execute = vi.fn(() => "Oslo");
  const tab = await load({ id: "t", ...server.options, tools: [{ name: "zone", description: "", execute }] });
  const laptop = new Thread({ url, id: "t", ...server.options });
  laptop.send("Zone");
  await until(() => laptop.messages[1]?.content);
  await show();
  await until(() => tab.text() === "Zone;Half;");
  expect(tab.chat.isBusy).toBe(true);
  await server.release();
  await atRest(tab);
  expect([tab.chat.canContinue, execute.mock.calls.length, server.runCount]).toEqual([true, 0, 1]);
  await settled(() => [tab.chat.continue(), tab.chat.continue()]);
  await atRest(tab);
  expect([tab.chat.canContinue, execute.mock.calls.length, server.runCount]).toEqual([false, 1, 2]);
});

test("continue does not execute a call that another device has answered since", async () => {
  const server = serve();
  const laptop = new Thread({ url, id: "t", ...server.options });
  const turn = laptop.send("Zone");
  await until(() => laptop.messages[1]?.content);
  await server.release();
  await turn;
  const execute = vi.fn();
  const tab = await load({ id: "t", ...server.options, tools: [{ name: "zone", description: "", execute }] });
  expect(tab.chat.canContinue).toBe(true);
  await laptop.addToolResult(laptop.getSnapshot().pendingToolCallIds[0], "Oslo");
  await settled(tab.chat.continue);
  await atRest(tab);
  expect([execute.mock.calls.length, server.runCount, tab.chat.messages]).toEqual([0, 2, laptop.messages]);
});

test("a stopped answer can be retried on a page that learns of the stop from the server", async () => {
  const server = serve();
  const laptop = new Thread({ url, id: "t", ...server.options });
  const stopped = laptop.send("Slow").catch(() => {});
  await until(() => laptop.messages[1]?.content);
  laptop.stop();
  await stopped;
  await laptop.connect();
  const tab = await load({ id: "t", ...server.options });
  expect([tab.text(), tab.chat.canRetry]).toEqual(["Slow;Half;", true]);
  await settled(() => void tab.chat.retry());
  await until(() => server.runCount === 2 && tab.text() === "Slow;Half;");
  await server.release();
  await atRest(tab);
  expect([await server.textsOf("ann", "t"), tab.chat.canRetry]).toEqual([["Slow", "Half whole"], false]);
});

test("a tab that is behind gets its edit back, and is offered no retry of a regenerate", async () => {
  const server = serve();
  const tab = await load({ id: "t", ...server.options });
  await say(tab, "One");
  const laptop = new Thread({ url, id: "t", ...server.options });
  await laptop.send("Two");
  await settled(() => tab.chat.edit(tab.chat.messages[0].id, "Edited"));
  await atRest(tab);
  expect([tab.text(), tab.chat.unsent.map(textOf)]).toEqual(["One;Half whole;Two;Half whole;", ["Edited"]]);
  await laptop.send("Three");
  await settled(tab.chat.regenerate);
  await atRest(tab);
  expect(tab.chat).toMatchObject({ error: { reason: "thread-behind" }, canRetry: false });
});

test("another user neither sees nor uploads a saved thread, and its owner gets it back", async () => {
  const server = serve();
  const options = { ...server.options, storageKey: "chat" };
  const ann = await load(options);
  await say(ann, "Secret");
  await ann.close();

  server.user = "bob";
  const bob = await open(options);
  await say(bob, "Hello");
  expect(everShown(bob) + [...stored.values()]).not.toContain("Secret");
  expect(await server.textsOf("bob", bob.chat.id)).toEqual(["Hello", "Half whole"]);
  await bob.close();

  server.user = "ann";
  expect((await load(options)).text()).toBe("Secret;Half whole;");
});

test.each([
  ["ann", ["Secret"]],
  ["bob", []],
])(
  "a message that ann left unsent in a chat that is no longer shown: %s reloads and gets %j",
  async (user, texts) => {
    const server = serve();
    const options = { ...server.options, storageKey: "chat" };
    const ann = await load(options);
    await ann.send("Slow");
    await until(() => ann.text() === "Slow;Half;");
    await ann.send("Secret");
    await settled(ann.chat.stop);
    await until(() => ann.chat.unsent.length > 0);
    await ann.close();

    server.user = user;
    const other = await load({ ...options, url: `${url}?tab` });
    await say(other, "Hello");
    window.dispatchEvent(new window.Event("pagehide"));
    expect(stored.get("chat:unsent")).toContain("Secret");
    const reloaded = await load({ ...options, url: `${url}?reloaded` });
    expect(reloaded.chat.unsent.map(textOf)).toEqual(texts);
  },
);

test("a copy stays hidden and whole while the server cannot check it, and retry only loads", async () => {
  const server = serve();
  const options = { ...server.options, storageKey: "chat" };
  const first = await load(options);
  await say(first, "Secret");
  await first.close();
  const copy = stored.get("chat");

  server.isDown = true;
  const tab = await load(options);
  await say(tab, "Hello");
  expect(tab.chat).toMatchObject({ error: { status: 500 }, canRetry: true, unsent: [{ content: "Hello" }] });
  expect([everShown(tab).includes("Secret"), stored.get("chat")]).toEqual([false, copy]);
  server.isDown = false;
  await settled(tab.chat.retry);
  await atRest(tab);
  expect([tab.text(), tab.chat.error, server.runCount]).toEqual(["Secret;Half whole;", undefined, 1]);
});

test.each([
  ["bob", "a reload", "copy"],
  ["ann", "a reload", "copy"],
  ["bob", "a remount", "chat"],
  ["ann", "a remount", "chat"],
])("a first message that failed is ann's alone, for %s after %s", async (user, _, storageKey) => {
  const server = serve();
  const fetch = vi.fn(server.options.fetch);
  const ann = await load({ ...server.options, fetch, storageKey: "chat" });
  await until(() => fetch.mock.calls.length > 0 && ann.chat.thread.getSnapshot().status === "idle");
  server.isDown = true;
  await say(ann, "Secret");
  await ann.close();
  stored.set("copy", stored.get("chat")!);

  Object.assign(server, { isDown: false, user });
  const next = await load({ ...server.options, storageKey });
  await settled(next.chat.retry);
  await atRest(next);
  expect(everShown(next).includes("Secret")).toBe(user === "ann");
  expect(await server.textsOf(user, next.chat.id)).toEqual(
    user === "ann" ? ["Secret", "Half whole"] : undefined,
  );
});

test("new headers make the server check the user again", async () => {
  const server = serve();
  const tab = await load({ id: "t", ...server.options, headers: { user: "ann" } });
  await say(tab, "Secret");
  server.user = "bob";
  await tab.render({ id: "t", ...server.options, headers: { user: "bob" } });
  await until(() => tab.text() === "");
  expect(tab.chat.error).toBeUndefined();
});

test("a thread is hidden once its user has logged out, and is back when they log in", async () => {
  const server = serve();
  const tab = await load({ id: "t", ...server.options });
  await say(tab, "Secret");
  server.user = "";
  await show();
  await until(() => tab.chat.error);
  expect([tab.text(), tab.chat.error.status]).toEqual(["", 401]);
  server.user = "ann";
  await show();
  await until(() => tab.text() === "Secret;Half whole;");
});

test("a message that never reached the server is still there after a switch of chats", async () => {
  const server = serve();
  const tab = await load({ id: "t", ...server.options });
  await say(tab, "One");
  server.isDown = true;
  await say(tab, "Two");
  server.isDown = false;
  await tab.render({ id: "other", ...server.options });
  await tab.render({ id: "t", ...server.options });
  await until(() => tab.chat.canRetry);
  await settled(tab.chat.retry);
  await atRest(tab);
  expect(await server.textsOf("ann", "t")).toEqual(["One", "Half whole", "Two", "Half whole"]);
});

test("a turn goes on with its tools for the user who comes back to it, and is hidden from another", async () => {
  const server = serve();
  const options = {
    id: "t",
    ...server.options,
    tools: [{ name: "zone", description: "", execute: () => "Oslo" }],
  };
  const first = await load(options);
  await first.send("Zone");
  await until(() => first.text() === "Zone;Half;");
  await first.close();

  server.user = "bob";
  const bob = await load(options);
  await bob.close();
  server.user = "ann";
  const ann = await open(options);
  await until(() => ann.chat.thread === first.chat.thread);
  expect([ann.text(), everShown(bob)]).toEqual(["Zone;Half;", expect.not.stringContaining("Zone")]);
  await server.release();
  await atRest(ann);
  expect([ann.chat.messages.map(textOf).slice(-2), server.runCount]).toEqual([["Oslo", "Half whole"], 2]);
});

test("a page that opens on a run which the server has forgotten starts none, and shows its copy", async () => {
  const server = serve();
  const first = await load({ ...server.options, storageKey: "other" });
  await first.send("Slow");
  await until(() => first.text() === "Slow;Half;");
  window.dispatchEvent(new window.Event("pagehide"));
  stored.set("chat", stored.get("other")!);
  server.restart();
  const tab = await load({ ...server.options, storageKey: "chat" });
  expect([tab.text(), tab.chat.canRetry, server.runCount]).toEqual(["Slow;Half;", true, 1]);
});

test("a save of the first release opens, and again after a reload, though the server lacks it", async () => {
  const server = serve();
  const text = readFileSync(new URL("../saves/version-1.json", import.meta.url), "utf8");
  stored.set("chat", text);
  for (const _ of ["opened", "reloaded"]) {
    const tab = await load({ ...server.options, storageKey: "chat" });
    expect(tab.chat.messages).toEqual(JSON.parse(text).messages);
    await tab.close();
  }
});

test("a save that names no owner belongs to the first user who opens it", async () => {
  const server = serve();
  const options = { ...server.options, storageKey: "chat" };
  stored.set("chat", readFileSync(new URL("../saves/version-1.json", import.meta.url), "utf8"));
  const ann = await load(options);
  const { id, messages } = ann.chat;
  await ann.close();
  stored.set("copy", stored.get("chat")!);

  server.user = "bob";
  const bob = await load(options);
  await say(bob, "Hello");
  expect([everShown(bob).includes(messages[0].id), await server.textsOf("bob", id)]).toEqual([
    false,
    ["Hello", "Half whole"],
  ]);
  server.user = "ann";
  expect((await load({ ...options, storageKey: "copy" })).chat.messages).toEqual(messages);
});

test.each([
  ["bob", "retry", undefined],
  ["bob", "send", undefined],
  ["ann", "retry", ["Secret", "Half whole"]],
  ["ann", "send", ["Secret", "Hello", "Half whole"]],
])(
  "a first message that failed is uploaded by ann alone: the cookie says %s at %s",
  async (user, action, texts) => {
    const server = serve();
    const tab = await load({ id: "t", ...server.options });
    server.isDown = true;
    await say(tab, "Secret");
    Object.assign(server, { isDown: false, user });
    await settled(() => tab.chat[action]("Hello"));
    await atRest(tab);
    expect([await server.textsOf(user, "t"), tab.text().includes("Secret")]).toEqual([texts, user === "ann"]);
  },
);

test("headers that change during a turn are checked when it ends", async () => {
  const server = serve();
  const tab = await load({ id: "t", ...server.options, headers: { user: "ann" } });
  await tab.send("Slow");
  await until(() => tab.text() === "Slow;Half;");
  server.user = "bob";
  await tab.render({ id: "t", ...server.options, headers: { user: "bob" } });
  await server.release();
  await until(() => tab.text() === "");
  expect(await server.textsOf("ann", "t")).toEqual(["Slow", "Half whole"]);
});

test("looking for news while the server is down changes nothing", async () => {
  const server = serve();
  const fetch = vi.fn(server.options.fetch);
  const tab = await load({ id: "t", ...server.options, fetch });
  await say(tab, "One");
  server.isDown = true;
  fetch.mockClear();
  tab.seen.length = 0;
  await show();
  await until(() => fetch.mock.calls.length > 0 && tab.chat.thread.getSnapshot().status !== "running");
  expect(new Set(tab.seen.map(({ status }) => status))).toEqual(new Set(["idle"]));
  expect(tab.chat.thread.getSnapshot().error).toBeUndefined();
});

test("two tabs that open with no save go on in one thread", async () => {
  const server = serve();
  const options = { ...server.options, storageKey: "chat" };
  const [one, two] = [await load(options), await load(options)];
  await say(one, "One");
  await say(two, "Two");
  expect([two.text(), two.chat.id]).toEqual(["One;Half whole;Two;Half whole;", one.chat.id]);
});

test.each([{ storageKey: "chat" }, { id: "t" }, { id: "t", storageKey: "chat" }])(
  "with %o, reset goes on under a new id, and leaves the old thread whole",
  async (place) => {
    const server = serve();
    const options = { ...server.options, ...place };
    const tab = await load(options);
    await say(tab, "Old");
    const { id } = tab.chat;
    await settled(() => [tab.chat.reset(), tab.chat.send("New")]);
    await tab.render(options);
    await atRest(tab);
    expect([tab.text(), await server.textsOf("ann", id), await server.textsOf("ann", tab.chat.id)]).toEqual([
      "New;Half whole;",
      ["Old", "Half whole"],
      ["New", "Half whole"],
    ]);
    expect((await load({ ...options, id })).text()).toBe("Old;Half whole;");
    expect((await load({ ...options, id: tab.chat.id })).text()).toBe("New;Half whole;");
  },
);

test("the list has pages, keeps up with the page's thread, and deletes", async () => {
  const server = serve();
  for (const title of ["A", "B", "C"]) await server.handler.threads.put("ann", title, { title });
  const page = await openList({ fetch: server.options.fetch, limit: 2, storageKey: "chat" });
  expect([page.titles(), page.list.hasMore]).toEqual([["C", "B"], true]);
  await act(() => Promise.all([page.list.loadMore(), page.list.loadMore()]));
  expect([page.titles(), page.list.hasMore]).toEqual([["C", "B", "A"], false]);

  const tab = await load({ id: "t", ...server.options, storageKey: "chat" });
  await say(tab, "New");
  await until(() => `${page.titles()}` === "New,C,B,A");
  server.isDown = true;
  expect(await act(() => page.list.remove("t"))).toBe(false);
  expect([page.list.error.status, page.titles()[0]]).toEqual([500, "New"]);
  server.isDown = false;
  expect(await act(() => page.list.remove("t"))).toBe(true);
  expect([page.titles(), tab.text(), await server.textsOf("ann", "t")]).toEqual([
    ["C", "B", "A"],
    "",
    undefined,
  ]);
  expect([...stored.values()].join()).not.toContain("New");
});

test("a url that serves no list is named as the cause", async () => {
  const { list } = await openList({ fetch: async () => new Response("<html>") });
  expect(list.error.message).toContain("Check the url");
});
