// The entry by which examples and tests reach the demo agent.
export { createDemoAgent } from "./agent.js";
export { serveDemo } from "./serve.js";
