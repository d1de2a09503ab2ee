import { Store } from "@runwire/client/internal";
import type { ExpandedEvent } from "@runwire/protocol/stream";
import { Reporter } from "../errors.js";
import { copy } from "../helpers/copy.js";
import type { AgentStateMutation } from "../subscriber.js";
import type { Message, State } from "../types/index.js";
import type { Draft } from "./consult.js";

/** Writable copies of the store's frozen messages. One that has not changed keeps its copy. */
class Mirror {
  private originals: readonly Message[] = [];
  private copies: Message[] = [];

  /** A new array each time, which its receiver may change. */
  reflect(frozen: readonly Message[]): Message[] {
    // V8 indexes a frozen array several times more slowly than it copies one.
    const messages = [...frozen];
    const { originals, copies } = this;
    let index = 0;
    while (index < originals.length && messages[index] === originals[index]) index++;
    // Nearly every event changes the last message alone, and needs no table.
    const rest = originals.length - index > 1 ? originals.slice(index) : undefined;
    const moved = rest && new Map(rest.map((message, offset) => [message, copies[index + offset]]));
    const last = originals.at(-1);
    const lastCopy = copies.at(-1);
    copies.length = index;
    for (; index < messages.length; index++) {
      const message = messages[index] as Message;
      copies.push((message === last ? lastCopy : moved?.get(message)) ?? copy(message));
    }
    this.originals = messages;
    return copies.slice();
  }
}

/** The events that count as a change whenever they apply, even if they leave every value as it was. */
const ALWAYS_CHANGES: Partial<Record<ExpandedEvent["type"], "messages" | "state">> = {
  TEXT_MESSAGE_CONTENT: "messages",
  REASONING_MESSAGE_CONTENT: "messages",
  TOOL_CALL_ARGS: "messages",
  MESSAGES_SNAPSHOT: "messages",
  ACTIVITY_SNAPSHOT: "messages",
  STATE_DELTA: "state",
};

/**
 * A run's private messages and state. The store freezes whatever it is given, and programs written for
 * @ag-ui/client change whatever they are given, so all that goes in or out is copied. Event callbacks and
 * the agent get separate copies: an edit to `agent.messages` is no more seen by the run than it is there.
 */
export class Workspace implements Draft {
  private readonly report = new Reporter();
  readonly store: Store = new Store(this.report, this.report.limits);
  /** By the id of each call that this run has started: whether it has sent any of its arguments. */
  readonly hasDelta: Map<string, boolean> = new Map();
  private readonly forCallbacks = new Mirror();
  private readonly forAgent = new Mirror();
  private shown: AgentStateMutation = {};
  /** Since `takeChanges` was last called. */
  readonly changed = { messages: false, state: false };

  constructor(messages: Message[], state: State) {
    this.store.setMessages(copy(messages));
    this.store.setState(copy(state));
  }

  get messages(): Message[] {
    this.shown.messages ??= this.forCallbacks.reflect(this.store.messages);
    return this.shown.messages;
  }

  get state(): State {
    if (this.shown.state === undefined) this.shown.state = copy(this.store.state);
    return this.shown.state;
  }

  setMessages(messages: Message[]): void {
    this.store.setMessages(copy(messages));
    this.touch("messages");
  }

  setState(state: State): void {
    this.store.setState(copy(state));
    this.touch("state");
  }

  /** The default update. */
  apply(event: ExpandedEvent): void {
    if (event.type === "STATE_SNAPSHOT") return this.setState(event.snapshot);
    const { store, report, hasDelta } = this;
    if (event.type === "RUN_STARTED") hasDelta.clear();
    else if (event.type === "TOOL_CALL_ARGS") hasDelta.set(event.toolCallId, true);
    else if (event.type === "TOOL_CALL_START" && !hasDelta.has(event.toolCallId))
      hasDelta.set(event.toolCallId, false);
    const { messages } = store;
    const { warnings } = report;
    const isFlat = "delta" in event && typeof event.delta === "string" && !event.metadata;
    store.apply(isFlat ? event : copy(event));
    const always = ALWAYS_CHANGES[event.type];
    if (always && report.warnings === warnings) this.touch(always);
    else if (store.messages !== messages || (event.type === "RUN_STARTED" && event.input))
      this.touch("messages");
  }

  /** What has changed since the last call, for the agent to keep. */
  takeChanges(): AgentStateMutation | undefined {
    const { changed, store } = this;
    if (!changed.messages && !changed.state) return undefined;
    const mutation: AgentStateMutation = {};
    if (changed.messages) mutation.messages = this.forAgent.reflect(store.messages);
    if (changed.state) mutation.state = copy(store.state);
    changed.messages = changed.state = false;
    return mutation;
  }

  private touch(part: "messages" | "state"): void {
    this.changed[part] = true;
    this.shown[part] = undefined;
  }
}
