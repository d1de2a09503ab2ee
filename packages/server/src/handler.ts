// The handler: learns who is asking, reads the request, and passes it to its route.
import type { Agent } from "./agent.js";
import { AskingMemory } from "./approvals/memory.js";
import { refuseConnect, route } from "./durable/routes.js";
import { createThreads, type Threads } from "./durable/threads.js";
import { toExchange } from "./execute.js";
import { type HandlerOptions, requireAmounts, resolveOptions, type Settings } from "./options.js";
import { Refusal } from "./refusal.js";
import { readJson } from "./request.js";
import { type Finishes, runStateless } from "./stateless.js";

/** A web-standard request handler, which Hono, Next.js, Bun and Deno can mount as it is. */
export type Handler = (request: Request) => Promise<Response>;

/** A handler, and what an application can ask of it outside a request. */
export interface AgentHandler extends Handler {
  /** Needs a `store`. */
  readonly threads: Threads;
  /**
   * Takes no new run, and resolves when the live ones are stored and their `onFinish` has settled. Those still
   * going after `timeout` milliseconds, 20,000 by default, end with the error `shutdown` and keep their text.
   */
  drain(options?: { timeout?: number }): Promise<void>;
}

/** Serves an agent as a web-standard handler. Without a `store`, it remembers only the questions that it has asked. */
export function createHandler(agent: Agent, options: HandlerOptions = {}): AgentHandler {
  if (typeof agent !== "function") throw new TypeError("createHandler needs the agent, a function.");
  const settings = resolveOptions(options);
  const { store } = settings;
  const askings = new AskingMemory();
  const finishes: Finishes = new Map();
  const threads = createThreads(settings);

  async function handler(request: Request): Promise<Response> {
    try {
      const owner = await ownerOf(request, settings);
      const json = await readJson(request, settings.maxBodySize);
      if (store) return await route({ agent, store, settings, threads }, request, owner as string, json);
      refuseConnect(request, json);
      return runStateless(agent, toExchange(request, owner, json, settings), settings, askings, finishes);
    } catch (error) {
      if (error instanceof Refusal) return error.toResponse();
      throw error;
    }
  }

  async function drain({ timeout = 20_000 } = {}): Promise<void> {
    if (timeout !== 0) requireAmounts({ timeout });
    await settings.background.drain(timeout);
  }

  return Object.assign(handler, { threads, drain });
}

/** Asked before the body is read, so that a stranger's body never is. */
async function ownerOf(request: Request, settings: Settings): Promise<string | undefined> {
  if (!settings.owner) return undefined;
  const owner: unknown = await settings.owner(request);
  if (!owner) throw new Refusal(401, "no-owner", "The request does not say whose thread this is. Sign in.");
  // As text, every object would be one and the same owner.
  if (typeof owner !== "string") {
    throw new TypeError(
      `owner must give a string, such as the user's id, and gave a value of type ${typeof owner}.`,
    );
  }
  return owner;
}
