import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { createDemoAgent } from "@runwire/cli/demo";
import { postgresStore } from "@runwire/server/postgres";
import { openDatabase } from "./database.js";
import { createModelAgent } from "./model.js";
import { createChat } from "./server.js";

const {
  OPENAI_BASE_URL: baseUrl,
  OPENAI_MODEL: model,
  OPENAI_API_KEY: key,
  CHAT_DATA = fileURLToPath(new URL("../data", import.meta.url)),
  PORT = "3000",
} = process.env;

try {
  if (baseUrl && !model) throw new Error("OPENAI_BASE_URL is set, so set OPENAI_MODEL to a model there.");
  const agent = baseUrl && model ? createModelAgent(baseUrl, model, key) : createDemoAgent();
  const database = await openDatabase(CHAT_DATA);
  const { server, handler } = createChat(agent, postgresStore(database));
  await once(server.listen(Number(PORT), "127.0.0.1"), "listening");

  let closing: Promise<void> | undefined;
  /** An answer that is not finished in time keeps its text, and can be retried after the restart. */
  async function close(): Promise<void> {
    server.close();
    await handler.drain({ timeout: 2000 });
    await database.close();
    process.exit();
  }
  // Under `npm run`, one Ctrl-C can arrive twice.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => (closing ??= close()));

  const { port } = server.address() as AddressInfo;
  console.log(`The chat is at http://127.0.0.1:${port}/, on ${baseUrl ? model : "a scripted agent"}.`);
} catch (error) {
  const { message, syscall } = error as NodeJS.ErrnoException;
  console.error(syscall === "listen" ? `${message}\nSet PORT to a free port.` : message);
  process.exit(2);
}
