// One bad attachment costs a thread that attachment, and nothing more.
import { fromAiSdk } from "@runwire/adapters/ai-sdk";
import { DownloadError, streamText, tool } from "ai";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { providers, scriptedApi } from "./providers.js";
import { answer, serve } from "./support.js";

const file = (filename, mimeType, value = "iVBORw0KGgo=") => ({
  type: mimeType.startsWith("image") ? "image" : "document",
  source: { type: value.startsWith("http") ? "url" : "data", value, mimeType },
  metadata: { filename },
});
const skippedIn = ({ messages }) =>
  messages
    .filter(({ activityType }) => activityType === "runwire.skipped-attachment")
    .map(({ content }) => content.filename);

/** The real Anthropic package, on an API that refuses with `refusal` each request that has the bytes "BAD0". */
async function start({ refusal = "Could not process image", responses = [], ...options }: any = {}) {
  let refusedCount = 0;
  const refusing = {
    ...providers.anthropic,
    connect: (fetch) =>
      providers.anthropic.connect(async (url, init) => {
        if (!init.body.includes("BAD0")) return fetch(url, init);
        refusedCount++;
        const error = { type: "invalid_request_error", message: refusal };
        return Response.json({ type: "error", error }, { status: 400 });
      }),
  };
  const { model, requests } = scriptedApi(refusing, responses);
  const server = await serve(
    fromAiSdk((request) => streamText({ ...request, model, onError() {}, ...options })),
  );
  const filesSent = () =>
    requests
      .at(-1)
      .messages.flatMap(({ content }) => content.flatMap(({ source }) => source?.data ?? source?.url ?? []));
  return { thread: server.thread(), server, filesSent, refusedCount: () => refusedCount };
}

test("a type that the provider does not take is left out, in that turn and in later ones", async () => {
  const { thread, server, filesSent } = await start();
  for (const content of [[file("a.csv", "text/csv", "YSxi"), file("b.png", "image/png")], "And now?"]) {
    expect((await thread.send(content)).outcome.type).toBe("success");
    expect(skippedIn(thread)).toEqual(["a.csv"]);
    expect(filesSent()).toEqual(["iVBORw0KGgo="]);
  }
  expect(server.codes()).toEqual(["attachment-skipped", "attachment-skipped"]);
});

const url = "http://127.0.0.1/a.png?signature=1";
test.for([
  ["the SDK's error", new DownloadError({ url, statusCode: 403, statusText: "Forbidden" })],
  ["the application's own", new Error("Not allowed")],
])("a URL that can no longer be downloaded is left out, after %s", async ([, error]) => {
  let hasExpired = false;
  async function experimental_download(wanted) {
    if (hasExpired && wanted.length > 0) throw error;
    return wanted.map(() => ({ data: new Uint8Array([0, 0, 0]), mediaType: "image/png" }));
  }
  const { thread, filesSent } = await start({ experimental_download });
  await thread.send([file("a.png", "image/png", url)]);
  expect([filesSent(), skippedIn(thread)]).toEqual([["AAAA"], []]);
  hasExpired = true;
  expect((await thread.send("And now?")).outcome.type).toBe("success");
  expect([filesSent(), skippedIn(thread)]).toEqual([[], ["a.png"]]);
});

test("a file that the provider refuses without naming it is found, and tried first in the next turn", async () => {
  const { thread, filesSent, refusedCount } = await start();
  await thread.send([
    file("a.png", "image/png", "BAD0"),
    file("b.png", "image/png", "AAAA"),
    file("c.png", "image/png", "BBBB"),
  ]);
  expect([filesSent(), skippedIn(thread), refusedCount()]).toEqual([["AAAA", "BBBB"], ["a.png"], 3]);
  await thread.send("And now?");
  expect([filesSent(), skippedIn(thread), refusedCount()]).toEqual([["AAAA", "BBBB"], ["a.png"], 4]);
  await thread.send([file("d.png", "image/png", "BAD0")]);
  expect([filesSent(), skippedIn(thread)]).toEqual([
    ["AAAA", "BBBB"],
    ["a.png", "d.png"],
  ]);
});

test("a refusal that names no cause at all is tried without the file", async () => {
  const { thread } = await start({ refusal: "Request contains an invalid argument." });
  expect((await thread.send([file("a.png", "image/png", "BAD0")])).outcome.type).toBe("success");
  expect(skippedIn(thread)).toEqual(["a.png"]);
});

test("a refusal that is not about a file is not tried again", async () => {
  const { thread, refusedCount } = await start({ refusal: "max_tokens is too large" });
  expect((await thread.send([file("a.png", "image/png", "BAD0")])).outcome.code).toBe("model-failed");
  expect([refusedCount(), skippedIn(thread)]).toEqual([1, []]);
});

test("the second try does not make an approved call again", async () => {
  const execute = vi.fn(() => "Paid.");
  const { thread, refusedCount } = await start({
    tools: { pay: tool({ inputSchema: z.object({}), needsApproval: true, execute }) },
    responses: [{ blocks: [{ kind: "call", id: "a", name: "pay", args: "{}" }] }],
  });
  const { outcome } = await thread.send([file("a.png", "image/png", "BAD0")]);
  expect((await thread.continue(answer(outcome.interrupts[0], { approved: true }))).outcome.type).toBe(
    "success",
  );
  expect([execute.mock.calls.length, refusedCount()]).toEqual([1, 2]);
});
