export type { Agent, Diagnostic, Outcome, Run, TextSource, WritableEvent } from "./agent.js";
export { type MemoryStoreOptions, memoryStore } from "./durable/memory.js";
export type { Store } from "./durable/store.js";
export type { FinishedRun } from "./ending.js";
export { createHandler, type Handler } from "./handler.js";
export type { HandlerOptions } from "./options.js";
export { WriterError } from "./writer/error.js";
