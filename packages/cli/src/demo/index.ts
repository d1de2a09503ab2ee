export { createDemoAgent } from "./agent.js";
export { serveDemo } from "./serve.js";
