export type {
  Agent,
  Answer,
  AskedCall,
  Diagnostic,
  Outcome,
  Run,
  TextSource,
  WritableEvent,
} from "./agent.js";
export type { ThreadSummary } from "./durable/listing.js";
export { type MemoryStoreOptions, memoryStore } from "./durable/memory.js";
export type { Store } from "./durable/store.js";
export type { ThreadContents, ThreadPage, Threads } from "./durable/threads.js";
export type { FinishedRun } from "./ending.js";
export { type AgentHandler, createHandler, type Handler } from "./handler.js";
export type { HandlerOptions } from "./options.js";
export { WriterError } from "./writer/error.js";
