// Tells subscribers of what happens around a run's events: its beginning and end, and changes to the thread.
import { consult, logSubscriberError, perform } from "./apply/consult.js";
import { callsOf } from "./helpers/calls.js";
import { copy } from "./helpers/copy.js";
import type { AgentStateMutation, Holder, Subscriber } from "./subscriber.js";
import type { Message, RunAgentInput, State } from "./types/index.js";

/** Keeps a mutation on the agent, and tells the subscribers without waiting for them. */
export function publish(
  agent: Holder,
  input: RunAgentInput,
  subscribers: readonly Subscriber[],
  { messages, state }: AgentStateMutation,
): void {
  if (messages) {
    agent.messages = messages;
    for (const each of subscribers) each.onMessagesChanged?.({ messages, state: agent.state, agent, input });
  }
  if (state !== undefined) {
    agent.state = state;
    for (const each of subscribers) each.onStateChanged?.({ messages: agent.messages, state, agent, input });
  }
}

/** Calls a callback of the run's beginning or end, and gives what the subscribers made of the thread. */
export async function consultLifecycle(
  agent: Holder,
  input: RunAgentInput,
  subscribers: readonly Subscriber[],
  name: "onRunInitialized" | "onRunFailed" | "onRunFinalized",
  extra?: { error: Error },
): Promise<AgentStateMutation> {
  const mutation: AgentStateMutation = {};
  if (!subscribers.some((subscriber) => subscriber[name])) return mutation;
  const draft = {
    messages: copy(agent.messages),
    state: copy(agent.state),
    setMessages(messages: Message[]): void {
      draft.messages = copy(messages);
      mutation.messages = draft.messages;
    },
    setState(state: State): void {
      draft.state = copy(state);
      mutation.state = draft.state;
    },
  };
  mutation.stopPropagation = await perform(consult({ subscribers, agent, input, draft }, name, extra));
  return mutation;
}

type News = [name: "onNewMessage" | "onNewToolCall" | "onMessagesChanged" | "onStateChanged", extra?: object];

/** What adding these messages is news of. */
export function newsOf(messages: readonly Message[]): News[] {
  const news = messages.flatMap((message): News[] => {
    const calls = callsOf(message).map((toolCall): News => ["onNewToolCall", { toolCall }]);
    return [["onNewMessage", { message }], ...calls];
  });
  return [...news, ["onMessagesChanged"]];
}

/** Tells of a change made outside a run: the first subscriber at once, and each later one when that is done. */
export async function tellInBackground(agent: Holder, news: readonly News[]): Promise<void> {
  for (const [name, extra] of news) {
    for (const subscriber of agent.subscribers) {
      try {
        await subscriber[name]?.({ messages: agent.messages, state: agent.state, agent, ...extra } as never);
      } catch (error) {
        logSubscriberError(error);
      }
    }
  }
}
