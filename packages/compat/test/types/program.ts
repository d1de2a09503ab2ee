// Written for @ag-ui/client. types.test.ts compiles it against that package and against ours.
import {
  AbstractAgent,
  type AGUIEventOf,
  type AgentCapabilities,
  type AgentConfig,
  type AgentStateMutation,
  type AgentSubscriber,
  type AssistantMessage,
  type BaseEvent,
  buildResumeArray,
  type CustomEvent,
  contentToText,
  type EventPayloadOf,
  EventType,
  FilterToolCallsMiddleware,
  HttpAgent,
  type HttpAgentConfig,
  type InputContent,
  type Message,
  Middleware,
  type MiddlewareFunction,
  type RunAgentInput,
  type RunAgentParameters,
  type RunAgentResult,
  type RunFinishedEvent,
  randomUUID,
  runHttpRequest,
  type StateSnapshotEvent,
  type TextMessageContentEvent,
  type ToolCallStartEventProps,
  transformChunks,
  transformHttpEventStream,
  verifyEvents,
} from "@ag-ui/client";
import { EventEncoder } from "@ag-ui/encoder";
import { filter, map, Observable, of } from "rxjs";

interface EchoConfig extends AgentConfig {
  prefix: string;
}

class Echo extends AbstractAgent {
  prefix: string;

  constructor({ prefix, ...config }: EchoConfig) {
    super(config);
    this.prefix = prefix;
  }

  override get maxProtocolVersion() {
    return "0.0.57";
  }

  run({ threadId, runId, messages, tools, state, forwardedProps }: RunAgentInput) {
    const last = messages.at(-1);
    const delta = `${last?.role === "user" ? contentToText(last.content) : ""}${state.count}${forwardedProps.a.b}`;
    const content: TextMessageContentEvent = {
      type: EventType.TEXT_MESSAGE_CONTENT,
      messageId: randomUUID(),
      delta,
    };
    return new Observable<BaseEvent>((observer) => {
      observer.next({ type: EventType.RUN_STARTED, threadId, runId });
      observer.next(content);
      observer.next({
        type: EventType.CUSTOM,
        name: "tools",
        value: tools.map((tool) => tool.parameters.properties),
      } as CustomEvent);
      observer.next({ type: EventType.RUN_FINISHED, threadId, runId } satisfies RunFinishedEvent);
    });
  }

  override async getCapabilities(): Promise<AgentCapabilities> {
    return { identity: { name: "echo" }, transport: { streaming: true }, custom: { a: 1 } };
  }

  override clone(): Echo {
    const clone = super.clone() as Echo;
    clone.prefix = this.prefix;
    return clone;
  }

  protected override async onInitialize(input: RunAgentInput, subscribers: AgentSubscriber[]) {
    this.pendingInterrupts = [];
    this.debugLogger?.lifecycle("ECHO", "Starting", { count: this.middlewares.length });
    return super.onInitialize(input, subscribers);
  }
}

class Remote extends HttpAgent {
  protected override requestInit(input: RunAgentInput): RequestInit {
    return { ...super.requestInit(input), credentials: "include" };
  }

  protected override connect(input: RunAgentInput): Observable<BaseEvent> {
    const response$ = runHttpRequest(() => this.fetch(`${this.url}/connect`, this.requestInit(input)));
    return transformHttpEventStream(response$).pipe(transformChunks(this.debugLogger), verifyEvents(false));
  }

  override runAgent(parameters?: RunAgentParameters, subscriber?: AgentSubscriber): Promise<RunAgentResult> {
    return super.runAgent({ ...parameters, abortController: new AbortController() }, subscriber);
  }
}

class Redact extends Middleware {
  run(input: RunAgentInput, next: AbstractAgent): Observable<BaseEvent> {
    return this.runNextWithState(input, next).pipe(
      map(({ event, state }) =>
        event.type === EventType.STATE_SNAPSHOT
          ? { ...event, snapshot: { ...(event as StateSnapshotEvent).snapshot, n: state.n } }
          : event,
      ),
    );
  }
}

const dropRaw: MiddlewareFunction = (input, next) =>
  next.run(input).pipe(filter((event) => event.type !== EventType.RAW));

const subscriber: AgentSubscriber = {
  onRunInitialized: ({ messages }) => ({ messages: [...messages] }),
  async onEvent({ event, state }): Promise<AgentStateMutation> {
    return { state: { ...state, last: event.type, by: event.metadata?.vendor.name } };
  },
  onTextMessageContentEvent: ({ event, textMessageBuffer }) => console.log(textMessageBuffer + event.delta),
  onToolCallArgsEvent: ({ partialToolCallArgs, toolCallBuffer }) =>
    console.log(partialToolCallArgs.city, toolCallBuffer.length),
  onToolCallEndEvent: ({ toolCallName, toolCallArgs }) => ({
    stopPropagation: toolCallName === toolCallArgs.name,
  }),
  onCustomEvent: ({ event }) => console.log(event.value.anything),
  onActivityDeltaEvent: ({ activityMessage }) => console.log(activityMessage?.content.steps[0]),
  onRunFinishedEvent(params) {
    if (params.outcome === "interrupt") console.log(params.interrupts[0]?.reason);
    else if (params.outcome === "success") console.log(params.pendingToolCallIds.join());
  },
  onRunFailed: ({ error }) => console.log(error.message),
  onNewToolCall: ({ toolCall, input }) => console.log(toolCall.function.name, input?.runId),
  // @ts-expect-error: the messages of a callback are read-only
  onMessagesChanged: ({ messages }) => void messages.pop(),
  // @ts-expect-error: a step has no delta
  onStepStartedEvent: ({ event }) => console.log(event.delta),
};

export async function main(config: HttpAgentConfig, content: InputContent[]) {
  const agent = new Remote(config).use(
    new Redact(),
    dropRaw,
    new FilterToolCallsMiddleware({ allowedToolCalls: ["a"] }),
  );
  const { unsubscribe } = agent.subscribe(subscriber);
  agent.debug = { events: true };
  agent.threadId = "t";
  agent.headers.Authorization = "Bearer x";
  agent.addMessage({ id: "u", role: "user", content });
  // @ts-expect-error: a tool message needs its call's id
  agent.addMessage({ id: "t", role: "tool", content: "" });

  const resume = buildResumeArray(agent.pendingInterrupts, { i: { status: "resolved", payload: true } });
  const { result, newMessages } = await agent.runAgent({
    resume,
    tools: [{ name: "a", description: "", parameters: {} }],
  });
  const answers = newMessages.filter((message): message is AssistantMessage => message.role === "assistant");
  const copies: Message[] = new Echo({ prefix: result.prefix, initialMessages: answers }).clone().messages;
  agent.messages.push(...copies);
  agent.state.count++;
  unsubscribe();

  const payload: EventPayloadOf<EventType.STEP_STARTED> = { stepName: "a" };
  const step: AGUIEventOf<EventType.STEP_STARTED> = { type: EventType.STEP_STARTED, ...payload };
  const props: ToolCallStartEventProps = { toolCallId: "c", toolCallName: "a" };
  const encoder = new EventEncoder({ accept: "text/event-stream" });
  return of(step, { ...props, type: EventType.TOOL_CALL_START }).pipe(
    map((event): string => encoder.encode(event)),
  );
}
