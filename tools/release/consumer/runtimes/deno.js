// One turn against our handler on Deno's own server.
import { handler, turn } from "./turn.js";

const server = Deno.serve({ hostname: "127.0.0.1", port: 0 }, (request) => handler(request));
console.log(await turn(`http://127.0.0.1:${server.addr.port}/`));
await server.shutdown();
