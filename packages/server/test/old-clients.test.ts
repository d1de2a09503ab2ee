// The published old clients, as black boxes, against the handler over HTTP.
import { createRequire } from "node:module";
import { PROTOCOL_VERSION } from "@runwire/core";
import { createHandler, memoryStore } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { BINARY, deferred, eventsIn, input, listen, play, post, request, SSE, success } from "./support.js";

const VERSIONS = ["0.0.39", "0.0.45", "0.0.57"];

// As CommonJS, because on Node the ES module of 0.0.45 cannot find its own patch library.
const require = createRequire(import.meta.url);

const question = { id: "u", role: "user", content: "Hello" };
const tools = [{ name: "confirm", description: "Asks the user.", parameters: { type: "object" } }];
const image = { type: "image", source: { type: "url", value: "chart.png", mimeType: "image/png" } };

// These clients log each run that fails.
beforeEach(() => void vi.spyOn(console, "error").mockImplementation(() => {}));
afterEach(() => vi.restoreAllMocks());

async function serve(agent, options) {
  const losses: string[] = [];
  const onDiagnostic = ({ level, message }) => level === "warning" && losses.push(message);
  const url = await listen(toNodeListener(createHandler(agent, { ...options, onDiagnostic })));
  return { url, losses };
}

function connect(version: string, url: string, initialMessages = [question]) {
  const { HttpAgent } = require(`ag-ui-client-${version}`);
  const client = new HttpAgent({ url, threadId: "t", initialMessages });
  const events: any[] = [];
  return {
    client,
    events,
    run: (parameters = {}, onEvent = (_: any) => {}) =>
      client.runAgent(
        { tools, ...parameters },
        {
          onEvent({ event }) {
            events.push(event);
            onEvent(event);
          },
        },
      ),
    /** The messages after the question, each as its role and what it holds. */
    said: () =>
      client.messages
        .slice(1)
        .map(({ role, content, toolCalls }) => [role, toolCalls?.[0].function.arguments ?? content]),
  };
}

/** Each case's agent, and by client: the messages that it ends with, and the losses that the server reports. */
const CASES: Record<
  string,
  { agent(run): Promise<unknown>; said(version): unknown[]; lost(version): RegExp[] }
> = {
  text: {
    agent: (run) => run.text(["Good ", "morning"]),
    said: () => [["assistant", "Good morning"]],
    lost: () => [],
  },
  reasoning: {
    async agent(run) {
      await run.reasoning(["Let me ", "see"]);
      await run.text("Yes");
    },
    // 0.0.39 gives thinking to its subscribers, and keeps none of it.
    said: (version) => [...(version === "0.0.39" ? [] : [["reasoning", "Let me see"]]), ["assistant", "Yes"]],
    lost: (version) => (version === "0.0.39" ? [/the id and metadata of reasoning message/] : []),
  },
  "a tool result with parts": {
    async agent(run) {
      await run.toolResult(await run.toolCall("plot", "{}"), [{ type: "text", text: "It rose." }, image]);
    },
    said: () => [
      ["assistant", "{}"],
      ["tool", "It rose."],
    ],
    lost: () => [/the image, structure of message/],
  },
  "a frontend call": {
    agent: (run) => run.toolCall("confirm", ['{"day":', '"Monday"}']),
    said: () => [["assistant", '{"day":"Monday"}']],
    lost: () => [],
  },
  "an activity": {
    async agent(run) {
      const plan = { messageId: "plan", activityType: "plan" };
      await run.emit({ type: "ACTIVITY_SNAPSHOT", ...plan, content: { done: 0 } });
      await run.emit({
        type: "ACTIVITY_DELTA",
        ...plan,
        patch: [{ op: "replace", path: "/done", value: 1 }],
      });
      await run.text("Planned");
    },
    said: (version) => [
      ...(version === "0.0.39" ? [] : [["activity", { done: 1 }]]),
      ["assistant", "Planned"],
    ],
    lost: (version) => (version === "0.0.39" ? [/ACTIVITY_SNAPSHOT/, /ACTIVITY_DELTA/] : []),
  },
  "a subagent": {
    async agent(run) {
      await run.emit({ type: "SUBAGENT_STARTED", subagentRunId: "s", name: "scout" });
      await run.text("Found it", { subagentRunId: "s" });
      await run.emit({ type: "SUBAGENT_FINISHED", subagentRunId: "s" });
    },
    said: () => [["assistant", "Found it"]],
    lost: () => [/SUBAGENT_STARTED/, /SUBAGENT_FINISHED/],
  },
};

const succeeding = (agent) => (run) => agent(run).then(() => success);

describe.each(VERSIONS)("@ag-ui/client %s", (peerVersion) => {
  test.each(Object.entries(CASES))(
    "completes %s, and then a second turn",
    async (_, { agent, said, lost }) => {
      const { url, losses } = await serve(
        succeeding((run) => (run.input.runId === "second" ? run.text("More") : agent(run))),
        { peerVersion },
      );
      const old = connect(peerVersion, url);
      await old.run();
      expect(old.events.at(-1).type).toBe("RUN_FINISHED");
      expect(old.said()).toEqual(said(peerVersion));

      // The history that the client made of the first run is one that the server takes, with no further warning.
      await old.run({ runId: "second" });
      expect(old.said()).toEqual([...said(peerVersion), ["assistant", "More"]]);
      expect(losses).toEqual(lost(peerVersion).map((loss) => expect.stringMatching(loss)));
    },
  );

  test.each(Object.entries(CASES))("reads the replay of %s that a current client ran", async (_, item) => {
    const { url } = await serve(succeeding(item.agent), {
      store: memoryStore(),
      owner: () => "me",
      peerVersion: (_, { protocolVersion }) => protocolVersion ?? peerVersion,
    });
    const current = { ...input, messages: [question], tools, protocolVersion: PROTOCOL_VERSION };
    await eventsIn(await fetch(url, post(current)));

    const old = connect(peerVersion, `${url}connect`, []);
    await old.run();
    expect(old.events.at(-1).type).toBe("RUN_FINISHED");
    expect(old.said()).toEqual(item.said(peerVersion));
  });

  test("joins a run whose subagent is in the middle of its reasoning and its text", async () => {
    const [written, joined] = [deferred(), deferred()];
    async function agent(run) {
      const write = (type, fields) => run.emit({ type, subagentRunId: "s", ...fields });
      await write("SUBAGENT_STARTED", { name: "scout" });
      await write("REASONING_MESSAGE_START", { messageId: "why", role: "reasoning" });
      await write("REASONING_MESSAGE_CONTENT", { messageId: "why", delta: "Let me " });
      await write("TEXT_MESSAGE_START", { messageId: "m", role: "assistant" });
      await write("TEXT_MESSAGE_CONTENT", { messageId: "m", delta: "Found " });
      await joined.promise;
      await write("REASONING_MESSAGE_CONTENT", { messageId: "why", delta: "see" });
      await write("REASONING_MESSAGE_END", { messageId: "why" });
      await write("TEXT_MESSAGE_CONTENT", { messageId: "m", delta: "it" });
      await write("TEXT_MESSAGE_END", { messageId: "m" });
      await write("SUBAGENT_FINISHED", {});
    }
    const { url } = await serve(succeeding(agent), { store: memoryStore(), owner: () => "me", peerVersion });
    const [first, late] = [connect(peerVersion, url), connect(peerVersion, `${url}connect`, [])];
    const running = first.run({}, ({ delta }) => delta === "Found " && written.resolve());
    await written.promise;
    await Promise.all([running, late.run({}, ({ delta }) => delta === "Found " && joined.resolve())]);

    expect(late.events.at(-1).type).toBe("RUN_FINISHED");
    expect(late.events.map(({ delta = "" }) => delta).join("")).toBe("Let me Found seeit");
    expect(late.said()).toEqual(first.said());
    expect(late.said().at(-1)).toEqual(["assistant", "Found it"]);
  });
});

test("the version is never guessed: without it, the old clients fail half of these runs", async () => {
  const failed: string[] = [];
  for (const [name, { agent }] of Object.entries(CASES)) {
    const { url } = await serve(succeeding(agent), {});
    for (const version of VERSIONS) {
      await connect(version, url)
        .run()
        .catch(() => failed.push(`${name}: ${version}`));
    }
  }
  expect(failed).toEqual([
    "reasoning: 0.0.39",
    ...VERSIONS.map((version) => `a tool result with parts: ${version}`),
    "a frontend call: 0.0.57",
    "an activity: 0.0.39",
    ...VERSIONS.map((version) => `a subagent: ${version}`),
  ]);
});

describe("an interrupt", () => {
  const interrupts = [{ id: "i", reason: "approval", message: "Book the ferry?" }];
  async function asking(run) {
    if (!run.input.resume) return { type: "interrupt", interrupts };
    await run.text(`You said ${run.input.resume[0].payload}`);
    return success;
  }

  test.each(["0.0.39", "0.0.45"])("is an error for %s, live and replayed", async (peerVersion) => {
    const { url, losses } = await serve(asking, { store: memoryStore(), owner: () => "me", peerVersion });
    for (const old of [connect(peerVersion, url), connect(peerVersion, `${url}connect`)]) {
      await old.run();
      expect(old.events.map(({ type }) => type)).not.toContain("RUN_FINISHED");
      expect(old.events.at(-1)).toMatchObject({
        type: "RUN_ERROR",
        code: "interrupt-unsupported",
        message: expect.stringContaining("Book the ferry?"),
      });
      expect(losses.splice(0)).toEqual([expect.stringContaining('Dropped interrupt "i"')]);
    }
  });

  test("is answered by 0.0.57", async () => {
    const { url, losses } = await serve(asking, { peerVersion: "0.0.57" });
    const old = connect("0.0.57", url);
    await old.run();
    expect(old.client.pendingInterrupts).toEqual(interrupts);
    await old.run({ resume: [{ interruptId: "i", status: "resolved", payload: "yes" }] });
    expect([old.said(), losses]).toEqual([[["assistant", "You said yes"]], []]);
  });
});

test.each([
  ["0.9", "RUN_ERROR"],
  ["1.0", "RUN_FINISHED"],
  ["next", "RUN_FINISHED"],
  [undefined, "RUN_FINISHED"],
])(
  "with no option, a cancelled run ends for a client that states %j with %s",
  async (protocolVersion, type) => {
    const handler = createHandler(() => ({ type: "cancelled" }), { onDiagnostic() {} });
    const events = await eventsIn(await handler(request({ ...input, protocolVersion })));
    expect(events.at(-1).type).toBe(type);
  },
);

describe("the option", () => {
  const agent = succeeding(CASES["a subagent"]!.agent);

  test.each([
    ["0.0.57", false, ["era-loss", "era-translated", "era-loss"]],
    [undefined, true, []],
    [null, true, []],
    ["latest", true, ["unreadable-version"]],
  ])("as a function that gives %j", async (version, isCurrent, codes) => {
    const { types, diagnostics } = await play(agent, {}, { peerVersion: () => version });
    expect(types.includes("SUBAGENT_STARTED")).toBe(isCurrent);
    expect(diagnostics.map(({ code }) => code)).toEqual(codes);
  });

  test("as a function that throws leaves a durable thread free for the next run", async () => {
    const diagnostics: any[] = [];
    const handler = createHandler(agent, {
      store: memoryStore(),
      owner: () => "me",
      peerVersion: ({ headers }) => headers.get("x-version")!.trim(),
      onDiagnostic: (diagnostic) => void diagnostics.push(diagnostic),
    });
    for (const runId of ["first", "second"]) {
      const events = await eventsIn(await handler(request({ ...input, runId })));
      expect(events.at(-1)).toMatchObject({ type: "RUN_FINISHED", runId });
      expect(diagnostics.splice(0)).toMatchObject([
        { code: "unreadable-version", cause: expect.any(TypeError) },
      ]);
    }
  });

  test.each(["latest", "", 45])("is refused at once if it is %j", (peerVersion: any) => {
    expect(() => createHandler(agent, { peerVersion })).toThrow(/peerVersion is .*must be a version/);
  });

  test.each([
    ["0.0.57", SSE],
    ["1.0", BINARY],
  ])("at %s answers a request for protobuf with %s", async (peerVersion, type) => {
    const handler = createHandler(agent, { peerVersion, onDiagnostic() {} });
    const response = await handler(request(input, { accept: `${BINARY}, ${SSE}` }));
    expect(response.headers.get("content-type")).toBe(type);
    await response.arrayBuffer();
  });
});
