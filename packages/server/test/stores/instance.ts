// One server process on the database at the given URL. It tells its parent of all that must happen only once.
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { type Agent, createHandler } from "@runwire/server";
import { toNodeListener } from "@runwire/server/node";
import { postgresStore } from "@runwire/server/postgres";
import { redisStore } from "@runwire/server/redis";
import { onLoopback } from "@runwire/testkit/http";
import { Pool } from "pg";
import { createClient } from "redis";

const tell = (what: string, threadId: string) => process.send?.({ what, threadId });

/** Says `forwardedProps.words`, and waits at a `null` for word from the parent. Without words, it asks to pay. */
const agent: Agent = async (run) => {
  const { threadId, resume, forwardedProps } = run.input;
  tell("start", threadId);
  async function* speak(words: (string | null)[]) {
    for (const word of words) {
      if (word !== null) yield sleep(5, word);
      else await released;
    }
  }
  const released = new Promise((resolve) => process.once("message", resolve));

  if (resume) {
    tell("pay", threadId);
    await run.toolResult("call", "Paid.");
  }
  if (forwardedProps?.words) await run.text(speak(forwardedProps.words));
  else if (!resume) {
    const toolCallId = await run.toolCall("pay", "{}", { toolCallId: "call" });
    return { type: "interrupt", interrupts: [{ id: "pay?", reason: "approval", toolCallId }] };
  }
  return { type: "success" };
};

const address = process.argv[2] as string;
const handler = createHandler(agent, {
  store: address.startsWith("redis:")
    ? redisStore(await createClient({ url: address }).connect())
    : postgresStore(new Pool({ connectionString: address })),
  owner: (request) => request.headers.get("x-user"),
  onFinish: ({ threadId }) => tell("finish", threadId),
  onDiagnostic() {},
});

const { url } = await onLoopback(createServer(toNodeListener(handler)));
process.setMaxListeners(0).on("disconnect", () => process.exit());
process.on("SIGTERM", async () => {
  const drained = handler.drain();
  tell("drain", "");
  await drained;
  process.exit();
});
process.send?.({ url });
