import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { createDemoAgent } from "@runwire/cli/demo";
import { createModelAgent } from "./model.js";
import { createChatServer } from "./server.js";

const { OPENAI_BASE_URL: baseUrl, OPENAI_MODEL: model, OPENAI_API_KEY: key, PORT = "3000" } = process.env;

try {
  if (baseUrl && !model) throw new Error("OPENAI_BASE_URL is set, so set OPENAI_MODEL to a model there.");
  const agent = baseUrl && model ? createModelAgent(baseUrl, model, key) : createDemoAgent();
  const server = createChatServer(agent);
  await once(server.listen(Number(PORT), "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  console.log(`The chat is at http://127.0.0.1:${port}/, on ${baseUrl ? model : "a scripted agent"}.`);
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException;
  console.error(code ? `${message}\nSet PORT to a free port.` : message);
  process.exitCode = 2;
}
