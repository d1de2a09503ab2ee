// One turn against our handler on Bun's own server.
import { handler, turn } from "./turn.js";

const server = Bun.serve({ hostname: "127.0.0.1", port: 0, fetch: (request) => handler(request) });
console.log(await turn(server.url.href));
await server.stop(true);
