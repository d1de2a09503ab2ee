// The `debug` option of an agent, and the logger that it turns on.
export type AgentDebugConfig = boolean | { events?: boolean; lifecycle?: boolean; verbose?: boolean };
export type ResolvedAgentDebugConfig = Record<"enabled" | "events" | "lifecycle" | "verbose", boolean>;
export type DebugLoggerInput = DebugLogger | boolean | null | undefined;

export class DebugLogger {
  constructor(private readonly config: ResolvedAgentDebugConfig) {}

  get enabled(): boolean {
    return this.config.enabled;
  }

  get eventsEnabled(): boolean {
    return this.config.events;
  }

  get lifecycleEnabled(): boolean {
    return this.config.lifecycle;
  }

  /** Logs all of `data` if verbose, and otherwise its summary. */
  event(prefix: string, label: string, data: unknown, summary?: Record<string, unknown>): void {
    if (!this.config.events) return;
    const text = (): string => (typeof data === "string" ? data : JSON.stringify(data));
    console.debug(`[${prefix}] ${label}`, this.config.verbose ? text() : (summary ?? data));
  }

  lifecycle(prefix: string, label: string, data?: Record<string, unknown>): void {
    if (this.config.lifecycle) console.debug(`[${prefix}] ${label}`, ...(data ? [data] : []));
  }
}

export function resolveAgentDebugConfig(debug: AgentDebugConfig | undefined): ResolvedAgentDebugConfig {
  if (!debug) return { enabled: false, events: false, lifecycle: false, verbose: false };
  if (debug === true) return { enabled: true, events: true, lifecycle: true, verbose: true };
  const { events = true, lifecycle = true, verbose = false } = debug;
  return { enabled: events || lifecycle, events, lifecycle, verbose };
}

export function createDebugLogger(config: ResolvedAgentDebugConfig): DebugLogger | undefined {
  return config.enabled ? new DebugLogger(config) : undefined;
}

export function resolveDebugLogger(input: DebugLoggerInput): DebugLogger | undefined {
  if (input === true) return createDebugLogger(resolveAgentDebugConfig(true));
  return input || undefined;
}
