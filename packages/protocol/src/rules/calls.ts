// The text of Runwire's own rules for calls whose ids repeat, and for replays. The protocol is silent on both.
import type { Section } from "./rule.js";

export const calls: Section = {
  title: "Which call is meant",
  byId: {
    "CALL-1": [
      "CHOICE",
      "consumer",
      "Providers reuse ids, so an id means the last call that has it. In a list of messages, a result answers the closest call above it that has none. A call is the same across snapshots if it is the same use of its id after the same user message.",
    ],
    "CALL-2": [
      "CHOICE",
      "consumer",
      "A call is over once it has a result, or an earlier run of the same stream completed it and did not end in an interrupt. START opens a new call if its id means none, or one that is over. Otherwise it restates that call, unless it only reopens it (TOOL-2) with the name and parent that this run gave it. A later run's START also restates a call of its name in the message that it names, unless a later call has that parent too.",
    ],
    "CALL-3": [
      "CHOICE",
      "consumer",
      "Restated arguments take effect at END, so a cut changes nothing, and neither does a restatement without any. They replace the held ones, with a warning if this run had started the call. But a call that is over does not change: if they differ from its own as JSON, they make a new call.",
    ],
    "CALL-4": [
      "CHOICE",
      "consumer",
      "The derived pending calls (TOOL-12) are those that the run started, and then those after the last user message that were new in one of its snapshots. A call with a result is not pending, and a cancelled or failed run has none.",
    ],
    "CALL-5": [
      "CHOICE",
      "consumer",
      "A turn executes a pending call's tool once. If a stream drops the result and leaves the call with the same arguments, that result is put back. If the agent answers a frontend call itself, the tool does not run, and there is a warning.",
    ],
    "CALL-6": [
      "CHOICE",
      "consumer",
      "Before a turn's next request, a call that has no result and that no interrupt holds gets an error whose id starts with `unanswered-`. The agent's result or interrupt for that call takes its place. Arguments that are not JSON are sent as `{}`.",
    ],
    "CALL-7": [
      "MAY",
      "consumer",
      "The result is unspecified if two calls of one id lack a result at once, if an event is for a call whose result came ahead of it, or if an activity takes the id of a result or of a call's message. The client still does not crash, hang or execute a call twice.",
    ],
  },
};

export const replays: Section = {
  title: "Replays",
  byId: {
    "REPLAY-1": [
      "CHOICE",
      "consumer",
      "A replay (`connect`) is an ordinary stream on an empty history, and meets the held history once, when it ends. If it had a messages snapshot, it replaces that history, but for what SNAP-2 spares. Otherwise it updates what it tells again, adds what is new, and removes nothing. An event stream that is empty changes nothing, and is no failure.",
    ],
    "REPLAY-2": [
      "CHOICE",
      "consumer",
      "A replayed message is the held one of its id, which keeps its text if only the end of that is replayed. Where the client made up the id, it is the next held one with the same call or reasoning. A call is also known by its result, or as the last of its id if that has none. A result is that of its call.",
    ],
    "REPLAY-3": [
      "CHOICE",
      "consumer",
      "A replay that is cut removes and shortens nothing. The state stays as it was held, or as it stood at the replay's last new result.",
    ],
    "REPLAY-4": [
      "CHOICE",
      "consumer",
      "A replay that finishes a run says which interrupts are open. But it does not reopen one that a result has closed (INT-7), or raise one about a call whose result only the thread holds.",
    ],
  },
};
