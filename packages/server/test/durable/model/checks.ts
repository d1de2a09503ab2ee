// What must hold after each step. A number names one of the six guarantees of a thread's life, and a letter
// one of the promises of a stored thread in docs/applications/durable.md.
import { isDeepStrictEqual } from "node:util";
import { Device } from "./device.js";
import { callsIn, pass, type Site, serialOf } from "./site.js";
import type { Intent } from "./steps.js";

export type Breach = (kind: string, example: unknown) => void;

const isApprovedResult = ({ role, content }) =>
  role === "tool" && /^Paid|may have taken effect/.test(content);
const outline = (messages) =>
  messages.map(({ id, role, content, toolCalls }) => [id, role, content, toolCalls?.map(serialOf)].join(" "));

/** `held` is what the device had on its screen when it took the step. */
export function checkNothingErased(before, after, device: Device, held, breach: Breach) {
  const lastUser = before.findLastIndex(({ role }) => role === "user");
  const approved = before.findLastIndex(isApprovedResult) + 1;
  const holds = ({ id }) => held.some((message) => message.id === id) || device.dropped.has(id);
  let safe = device.rewinds.length > 0 ? Math.max(lastUser + 1, approved) : before.length;
  for (const rewind of device.rewinds) {
    const edited = before.findIndex(({ id }) => id === rewind);
    const hasSeenTurns = before.slice(edited).every((message) => message.role !== "user" || holds(message));
    if (edited >= 0 && hasSeenTurns && device.isDurable) safe = Math.min(safe, edited);
    if (edited >= 0 && edited === lastUser) safe = Math.min(safe, Math.max(edited, approved));
  }

  for (const message of before.slice(0, safe)) {
    const now = after.find(({ id }) => id === message.id);
    if (isDeepStrictEqual(now, message)) continue;
    const kind = now ? "A. A stored message is changed" : `A. A stored ${message.role} message is erased`;
    breach(kind, { message, before: outline(before), after: outline(after) });
  }
  if (/Forged|"serial\\":-1/.test(JSON.stringify(after))) breach("A. A forgery is stored", outline(after));
}

/** Each device writes ever higher numbers under its own name. */
export function checkNotesStay(before, after, breach: Breach) {
  if (["laptop", "phone"].some((name) => (after[name] ?? -1) < (before[name] ?? -1)))
    breach("E. A stored change to the state is undone", { before, after });
}

export function checkRecord({ messages, isLive }, site: Site, breach: Breach) {
  messages.forEach((message, index) => {
    const [call] = callsIn([message]);
    if (isLive || !call || !site.paid.includes(serialOf(call))) return;
    const result = messages[index + 1];
    if (!result || !isApprovedResult(result)) breach("C. A payment is not on record", outline(messages));
  });
}

export function checkProviderAccepts({ messages, resume }, breach: Breach) {
  const turns = messages.filter(({ role }) => role !== "reasoning");
  const lastCall = turns.findLastIndex(({ toolCalls }) => toolCalls);
  turns.forEach(({ role, content, toolCalls }, index) => {
    const hasResult = turns[index + 1]?.role === "tool" || (resume && index === lastCall);
    if (toolCalls && !hasResult) breach("4. A call has no result", outline(messages));
    if (role === "tool" && !turns[index - 1]?.toolCalls) breach("4. A result has no call", outline(messages));
    if (role === "assistant" && !content && !toolCalls) breach("4. A message is empty", outline(messages));
  });
}

export function checkDevice({ thread, executed }: Device, breach: Breach) {
  const hasTwins = (list) => new Set(list).size < list.length;
  const { messages } = thread;
  const marks = messages.flatMap(
    ({ content }) => String(content).match(/^(Answer|Paid|Found|Thought) \d+/)?.[0] ?? [],
  );
  if (hasTwins(executed)) breach("1. A tool executes twice", executed);
  if (hasTwins(messages.map(({ id }) => id)) || hasTwins(marks))
    breach("6. Something is held twice", outline(messages));
}

/** The device's call has ended, and nothing else has happened meanwhile. */
export function checkEnded(device: Device, intent: Intent, stored, site: Site, breach: Breach) {
  const { thread, ended, isDurable, bodies } = device;
  const { result, error } = ended!;
  const { typed, ticket } = intent;
  const places = [...stored.messages, ...thread.messages, error?.unsent];
  if (typed && !places.some((message) => message?.content === typed))
    breach("2. What was typed is lost", error);

  const wasHeard = site.heard.some(({ payload }) => payload?.ticket === ticket);
  if (ticket && !wasHeard && result && result.outcome.type !== "error")
    breach("C. An unused answer is not told of", result);
  if (!isDurable || !result?.runId || stored.isLive || thread.getSnapshot().status === "failed") return;

  // A result that no run has taken to the server yet is the only thing that the device may have besides.
  const shown = thread.messages.filter(
    (message) => !/^Brest/.test(message.content) || stored.messages.some(({ id }) => id === message.id),
  );
  const isSettled = thread.getSnapshot().runId === result.runId;
  if (isSettled && !isDeepStrictEqual(outline(shown), outline(stored.messages))) {
    breach("C. The user does not see what is stored", {
      shown: outline(shown),
      stored: outline(stored.messages),
    });
  }
  const { runwire, messages } = bodies.at(-1);
  if (runwire?.revision && messages.some(({ role }) => role === "assistant"))
    breach("F. Old messages are uploaded", messages);
}

export function checkReload(device: Device, site: Site, breach: Breach) {
  if (!device.ended) return;
  const twin = new Device("twin", device.isDurable, site, JSON.stringify(device.thread));
  const [left, right] = [device, twin].map(({ thread }) => {
    const { messages, state, interrupts, stored } = JSON.parse(JSON.stringify(thread));
    return { messages, state, interrupts, stored };
  });
  if (!isDeepStrictEqual(left, right)) breach("5. A reload changes the thread", { left, right });
}

/** On copies of the store and the device, a user who declines what is asked and sends a message gets an answer. */
export async function checkWayOn(device: Device, site: Site, breach: Breach) {
  const copy = await site.copy();
  const user = new Device("twin", device.isDurable, copy, JSON.stringify(device.thread));
  const ends: unknown[] = [];
  const isAnswered = () => copy.inputs.some(({ messages }) => messages.at(-1)?.content === "say hello");
  for (let tries = 0; tries < 3 && !isAnswered(); tries++) {
    user.start((thread, options) => thread.send("say hello", { ...options, ...user.answers(false) }));
    await pass(600);
    ends.push(user.ended?.error?.message ?? user.ended);
  }
  if (!isAnswered()) breach("3, D. There is no way on", ends);
  for (const input of copy.inputs) checkProviderAccepts(input, breach);
  user.close();
  copy.close();
}
