// One turn against our handler on Node's own server.
import { once } from "node:events";
import { createServer } from "node:http";
import { toNodeListener } from "runwire/server/node";
import { handler, turn } from "./turn.js";

const server = createServer(toNodeListener(handler));
await once(server.listen(0, "127.0.0.1"), "listening");
console.log(await turn(`http://127.0.0.1:${server.address().port}/`));
server.close().closeAllConnections();
