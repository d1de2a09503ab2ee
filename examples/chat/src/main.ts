import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { createDemoAgent } from "@runwire/cli/demo";
import { createChatServer } from "./server.js";

const server = await createChatServer(createDemoAgent());
try {
  await once(server.listen(Number(process.env.PORT ?? 3000), "127.0.0.1"), "listening");
  console.log(`The chat is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`);
} catch (error) {
  console.error(`${(error as Error).message}\nSet PORT to a free port.`);
  process.exitCode = 2;
}
