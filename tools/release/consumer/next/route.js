// A route of Next.js whose agent is still at work when its client has left.
import { setTimeout as sleep } from "node:timers/promises";
import { createHandler } from "@runwire/server";
import { postgresStore } from "@runwire/server/postgres";
import { after } from "next/server";
import { Pool } from "pg";

async function agent(run) {
  await run.emit({ type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: "Half" });
  await sleep(4000);
  await run.emit({ type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta: " and the rest." });
  return { type: "success" };
}

const handler = createHandler(agent, {
  store: postgresStore(new Pool({ connectionString: process.env.DATABASE_URL })),
  owner: () => "ann",
  waitUntil: process.env.WITHOUT_AFTER ? undefined : after,
  async onFinish({ owner, threadId }) {
    await sleep(200);
    await handler.threads.put(owner, threadId, { title: "Saved" });
  },
});

export const POST = handler;
