import { Thread } from "@runwire/client";
import { expect, test } from "vitest";
import { deferred, eventsIn, post } from "../../support.js";
import { deploy, question, textOf, until, verdictOf, watch } from "../support.js";

const saying = (content: string, id = "u") => [{ id, role: "user", content }];
const idsOf = ({ threads }) => threads.map(({ id }) => id);

export function testThreads(open) {
  async function deployed(options = {}, storeOptions = {}) {
    const stores = await open(storeOptions);
    const site = deploy(stores, options);
    const [{ threads }, other] = site.handlers;
    const ask = (route: string, body: object, user = "ann") =>
      other(new Request(`http://localhost/agent/${route}`, post(body, { "x-user": user })));
    return { ...site, stores, threads, others: other.threads, ask };
  }

  test("pages list each thread once, newest first, and a run moves its thread to the top", async () => {
    const { threads, others, start } = await deployed();
    for (const id of ["t", "b", "c", "d"]) await threads.put("ann", id, { messages: [question] });
    await threads.put("bob", "e", { messages: [question] });
    const first = await others.list("ann", { limit: 2 });
    const second = await others.list("ann", { limit: 2, cursor: first.cursor });
    expect([idsOf(first), idsOf(second), second.cursor]).toEqual([["d", "c"], ["b", "t"], undefined]);
    expect(Math.abs(Date.parse(first.threads[0].updatedAt) - Date.now())).toBeLessThan(60_000);

    await (await start("r1")).end();
    expect(idsOf(await others.list("ann"))).toEqual(["t", "d", "c", "b"]);
    expect(await others.list("nobody")).toEqual({ threads: [] });
  });

  test("a title is the start of the first message, until one is put, even during a run", async () => {
    const { threads, others, start } = await deployed();
    const titles = async () => (await others.list("ann")).threads.map(({ title }) => title);
    const run = await start("r1", { messages: saying(`\n Two\nlines ${"🌊".repeat(200)}`) });
    expect(await titles()).toEqual([`Two lines ${"🌊".repeat(90)}`]);
    await threads.put("ann", "t", { title: "Tides" });
    await expect(threads.put("ann", "t", { state: {} })).rejects.toMatchObject({ code: "thread-busy" });
    await run.end();
    await (await start("r2", { messages: saying("More", "u2") })).end();
    expect(await titles()).toEqual(["Tides"]);
  });

  test("put replaces only the parts that it is given, and the agent goes on from them", async () => {
    const { threads, others, start } = await deployed();
    const messages = [question, { id: "a", role: "assistant", content: "Hi" }];
    expect(await others.get("ann", "t")).toBeUndefined();
    await threads.put("ann", "t", { messages, state: { n: 1 } });
    await threads.put("ann", "t", { state: { n: 2 } });
    expect(await others.get("ann", "t")).toEqual({ messages, state: { n: 2 }, interrupts: [] });
    expect(await others.get("bob", "t")).toBeUndefined();

    const run = await start("r1", { messages: saying("Next", "u2") });
    expect(run.input).toMatchObject({ messages: [...messages, { id: "u2" }], state: { n: 2 } });
    const interrupts = [{ id: "i", reason: "input" }];
    await run.end({ type: "interrupt", interrupts });
    expect((await others.get("ann", "t")).interrupts).toEqual(interrupts);
  });

  test("any text is stored whole", async () => {
    const { threads, others, as, runs } = await deployed();
    const text = `NUL \0 '"; \\u0000 $1 $body$ {a} %s \u2028 🌊`;
    await threads.put(text, text, { messages: saying(text, text), state: { [text]: text }, title: text });
    expect(await others.get(text, text)).toMatchObject({
      messages: saying(text, text),
      state: { [text]: text },
    });
    expect((await others.list(text)).threads).toMatchObject([{ id: text, title: text }]);

    await threads.put("\ud83c", "\ud83c", { title: "\ud83c" });
    expect((await others.list("\ud83c")).threads).toMatchObject([{ id: "\ud83c", title: "\ud83c" }]);

    const client = watch(await as("ann").run(text, { threadId: text, messages: saying(text) }));
    await runs[0].text("NUL \0 '\n🌊");
    await client.sees("NUL \0 '\n🌊");
    expect(await as("ann", 1).stop({ threadId: text })).toEqual({ stopped: true });
    expect((await others.get("ann", text)).messages).toMatchObject([
      { content: text },
      { content: client.text() },
    ]);
  });

  test("what is not a page, a title or a history is refused by its path", async () => {
    const { threads, ask } = await deployed();
    const refused = [
      await ask("list-threads", { limit: 1001 }),
      await ask("list-threads", { cursor: "1' or '1" }),
      await ask("delete-thread", {}),
    ];
    const paths = await Promise.all(refused.map(async (reply) => [reply.status, (await reply.json()).path]));
    expect(paths.flat()).toEqual([400, "/limit", 400, "/cursor", 400, "/threadId"]);
    await expect(threads.put("ann", "t", { title: 1 })).rejects.toMatchObject({ path: "/title" });
    await expect(threads.put("ann", "t", { messages: [{ id: "u" }] })).rejects.toThrow(/role/);
    await expect(threads.list(undefined)).rejects.toThrow(/owner must be/);
    expect(await threads.list("ann")).toEqual({ threads: [] });
  });

  test("the routes list and delete only the user's own threads", async () => {
    const { threads, ask } = await deployed();
    for (const id of ["s", "t"]) await threads.put("ann", id, { messages: [question] });
    const { cursor } = await (await ask("list-threads", { limit: 1 })).json();
    expect(await (await ask("list-threads", { owner: "ann", cursor }, "bob")).json()).toEqual({
      threads: [],
    });
    await ask("delete-thread", { threadId: "t", owner: "ann" }, "bob");
    for (const route of ["list-threads", "delete-thread"])
      expect(await verdictOf(await ask(route, { threadId: "t" }, ""))).toBe("401 no-owner");
    expect(await (await ask("delete-thread", { threadId: "s" })).json()).toEqual({ deleted: true });
    expect(idsOf(await (await ask("list-threads", { cursor: null })).json())).toEqual(["t"]);
  });

  test("deleting stops a live run, and leaves none of the content", async () => {
    const [first, second] = await open();
    const keys = new Set<string>();
    const noting = { ...first, read: (key, query) => keys.add(key) && first.read(key, query) };
    const { b, start, handlers } = deploy([noting, second]);
    const { threads } = handlers[1];
    const stored = async () =>
      JSON.stringify(await Promise.all([{}, { after: 0 }].map((query) => second.read([...keys][0], query))));
    const run = await start("r1", { state: { pin: "Private" } });
    await run.say("Secret");
    await run.client.sees("Secret");
    await threads.put("ann", "t", { title: "Titled" });
    expect(await stored()).toMatch(/Hello.*Private.*Secret/);

    await threads.delete("ann", "t");
    expect([run.signal.aborted, (await run.client.ended).at(-1).outcome]).toEqual([
      true,
      { type: "cancelled" },
    ]);
    expect(await stored()).not.toMatch(/Private|Hello|Secret/);
    expect([await threads.get("ann", "t"), await threads.list("ann")]).toEqual([undefined, { threads: [] }]);
    expect([await (await b.connect()).text(), await verdictOf(await b.run("r1"))]).toEqual([
      "",
      "410 thread-deleted",
    ]);

    await (await start("r2", { messages: saying("Afresh", "u2") })).end();
    expect((await threads.list("ann")).threads).toMatchObject([{ title: "Afresh" }]);
  });

  test("a tab that is still open does not bring a deleted thread back", async () => {
    const { threads, handlers, runs, b } = await deployed();
    const fetch = (url, init) => handlers[1](new Request(url, init));
    const tab = new Thread({
      url: "http://localhost/",
      id: "t",
      durable: true,
      headers: { "x-user": "ann" },
      fetch,
    });
    const sent = tab.send("Hello");
    await until(() => runs[0].text("Secret"));
    runs[0].end();
    await sent;
    const history = [...tab.messages, ...saying("More", "u2")];

    await threads.delete("ann", "t");
    await expect(tab.send("More")).rejects.toMatchObject({ reason: "thread-deleted" });
    expect(await verdictOf(await b.run("r3", { messages: history }))).toBe("410 thread-deleted");
    expect([tab.messages, await threads.get("ann", "t"), runs.length]).toEqual([[], undefined, 1]);
  });

  test("nor after the store's ttl has passed", async () => {
    const { threads, b } = await deployed({}, { ttl: 50 });
    const messages = [question, { id: "a", role: "assistant", content: "Secret" }, ...saying("More", "u2")];
    await threads.put("ann", "t", { messages });
    await threads.delete("ann", "t");
    await threads.put("ann", "later", { messages });
    await until(async () => expect(await threads.get("ann", "later")).toBeUndefined());
    expect(await verdictOf(await b.run("r1", { messages }))).toBe("410 thread-deleted");
    expect(await verdictOf(await b.run("r1", { messages, threadId: "later" }))).toBe("200");
  });

  test("nor does the onFinish of the run that the deletion stopped", async () => {
    const release = deferred();
    const refusals: string[] = [];
    async function onFinish({ owner, threadId, messages }) {
      await release.promise;
      await threads.put(owner, threadId, { title: "Late" });
      await threads.put(owner, threadId, { messages }).catch(({ code }) => refusals.push(code));
    }
    const { threads, others, start } = await deployed({ onFinish });
    await start("r1");
    const deleting = others.delete("ann", "t");
    await until(async () => expect(await others.get("ann", "t")).toBeUndefined());
    release.resolve();
    await deleting;
    expect([refusals, await others.list("ann")]).toEqual([["thread-deleted"], { threads: [] }]);

    await others.put("ann", "t", { messages: saying("Anew") });
    expect((await others.list("ann")).threads).toMatchObject([{ title: "Anew" }]);
  });

  test("a thread that has expired leaves the list", async () => {
    const { threads, start, b } = await deployed({}, { ttl: 50 });
    const live = await start("r1");
    await live.say("Alive");
    await threads.put("ann", "over", { messages: [question] });
    await until(async () => expect(idsOf(await threads.list("ann", { limit: 1 }))).toEqual(["t"]));
    const response = await b.connect();
    await live.end();
    expect(textOf(await eventsIn(response))).toBe("Alive");
  });
}
