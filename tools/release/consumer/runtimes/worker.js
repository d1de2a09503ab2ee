// A POST reaches the agent. A GET makes the worker a client of itself, so that both halves run in workerd.
import { handler, turn } from "./turn.js";

export default {
  async fetch(request) {
    return request.method === "POST" ? handler(request) : new Response(await turn(request.url));
  },
};
