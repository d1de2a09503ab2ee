export type { Agent, Diagnostic, Outcome, Run, TextSource, WritableEvent } from "./agent.js";
export { createHandler, type Handler, type HandlerOptions } from "./handler.js";
export { WriterError } from "./writer/error.js";
