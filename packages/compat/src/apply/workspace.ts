// Stands between the fold, whose data is frozen, and programs that expect to edit theirs.
import { clone } from "@runwire/client/internal";
import type { ExpandedEvent } from "@runwire/core";
import { Fold } from "@runwire/core/fold";
import { Reporter } from "../errors.js";
import { copy, copyWith, freezable } from "../helpers/copy.js";
import type { AgentStateMutation } from "../subscriber.js";
import type { Message, State } from "../types/index.js";
import type { Completion } from "./completion.js";
import type { Draft } from "./consult.js";
import { Mirror } from "./mirror.js";

/** A copy of an event for the fold to keep, without what it has no use for, which may be anything. */
function storable(event: ExpandedEvent): ExpandedEvent {
  switch (event.type) {
    case "RAW":
    case "CUSTOM":
      return event;
    case "STATE_DELTA":
      return { type: event.type, delta: copyWith(event.delta, clone) };
    case "ACTIVITY_DELTA":
      return copyWith({ ...event, rawEvent: undefined }, clone);
    case "RUN_FINISHED":
    case "SUBAGENT_FINISHED":
      return freezable({ ...event, rawEvent: undefined, result: undefined });
    default: {
      // A delta holds only strings, and is most of a stream, so it is spared the copy.
      const isFlat = "delta" in event && !event.metadata;
      return isFlat ? event : freezable({ ...event, rawEvent: undefined });
    }
  }
}

/** Events can be applied without having been enforced, and then a reasoning START need not say its one role. */
export function withImpliedRole<E extends { type: string }>(event: E): E {
  return event?.type === "REASONING_MESSAGE_START" ? { ...event, role: "reasoning" } : event;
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
 * A run's private messages and state. The fold freezes whatever it is given, and programs written for
 * @ag-ui/client change whatever they are given, so all that goes in or out is copied. Event callbacks and
 * the agent get separate copies: an edit to `agent.messages` is no more seen by the run than it is there.
 */
export class Workspace implements Draft {
  private readonly report = new Reporter();
  readonly fold: Fold = new Fold(this.report, this.report.limits);
  /** By call id, for as long as only deltas change the call. */
  readonly completions: Map<string, Completion> = new Map();
  private readonly forCallbacks = new Mirror();
  private readonly forAgent = new Mirror();
  /** What callbacks were last given, until it changes. */
  private shown: AgentStateMutation = {};
  /** The state as it was given, which need not be JSON. It goes to the fold, as JSON, for its first patch. */
  private unpatched?: { readonly state: State };
  /** Since `takeChanges` was last called. */
  readonly changed = { messages: false, state: false };

  constructor(messages: Message[], state: State) {
    this.fold.setMessages(messages.map(freezable));
    this.unpatched = { state: copy(state) };
  }

  get messages(): Message[] {
    this.shown.messages ??= this.forCallbacks.reflect(this.fold.messages);
    return this.shown.messages;
  }

  get state(): State {
    if (this.shown.state === undefined) this.shown.state = this.copyState();
    return this.shown.state;
  }

  copyState(): State {
    return copy((this.unpatched ?? this.fold).state);
  }

  setMessages(messages: Message[]): void {
    this.fold.setMessages(messages.map(freezable));
    this.completions.clear();
    this.touch("messages");
  }

  setState(state: State): void {
    this.unpatched = { state: copy(state) };
    this.touch("state");
  }

  /** The default update. */
  apply(event: ExpandedEvent): void {
    if (event.type === "STATE_SNAPSHOT") return this.setState(event.snapshot);
    const { fold, report } = this;
    const { messages } = fold;
    const { warnings } = report;
    if (event.type === "MESSAGES_SNAPSHOT") this.completions.clear();
    if (event.type === "TOOL_CALL_START" || event.type === "TOOL_CALL_END")
      this.completions.delete(event.toolCallId);
    if (event.type === "STATE_DELTA" && this.unpatched) {
      fold.setState(clone(this.unpatched.state));
      this.unpatched = undefined;
    }
    fold.apply(storable(withImpliedRole(event)));

    // The fold warns of an event that it could not apply.
    const hasApplied = report.warnings === warnings;
    const part = hasApplied ? ALWAYS_CHANGES[event.type] : undefined;
    const echoesInput = event.type === "RUN_STARTED" && event.input;
    if (part) this.touch(part);
    else if (fold.messages !== messages || echoesInput) this.touch("messages");
  }

  /** What has changed since the last call, for the agent to keep. */
  takeChanges(): AgentStateMutation | undefined {
    const { changed, fold } = this;
    if (!changed.messages && !changed.state) return undefined;
    const mutation: AgentStateMutation = {};
    if (changed.messages) mutation.messages = this.forAgent.reflect(fold.messages);
    if (changed.state) mutation.state = this.copyState();
    changed.messages = false;
    changed.state = false;
    return mutation;
  }

  private touch(part: "messages" | "state"): void {
    this.changed[part] = true;
    this.shown[part] = undefined;
  }
}
