export type { Agent, Diagnostic, Outcome, Run, TextSource, WritableEvent } from "./agent.js";
export { createHandler, type Handler } from "./handler.js";
export type { HandlerOptions } from "./options.js";
export { WriterError } from "./writer/error.js";
