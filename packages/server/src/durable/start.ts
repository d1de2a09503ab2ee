// A posted run: it is started at most once, and posting it again replays it.

import { type ExpandedEvent, randomId } from "@runwire/core";
import { mendForProvider } from "@runwire/core/fold";
import type { RunAgentInput } from "@runwire/protocol";
import type { Agent } from "../agent.js";
import { UNHEARD } from "../ending.js";
import { type Exchange, execute } from "../execute.js";
import { Refusal } from "../refusal.js";
import { createPipeline } from "../writer/pipeline.js";
import { stateChange } from "../writer/state.js";
import { type Admitted, admit } from "./admit.js";
import { answeredBefore } from "./answers.js";
import { cancelUnstarted, catchUpEvents, turnBack } from "./catch-up.js";
import { listingOf } from "./listing.js";
import { type Loaded, load, NO_THREAD, threadOf } from "./load.js";
import { Recorder } from "./recorder.js";
import { replay } from "./replay.js";
import { deleted, requireOwnCopy, revisionOf } from "./revision.js";
import { failure, type Scope, stopNote, write } from "./scope.js";
import type { Reading } from "./store.js";
import type { LogItem, StoredThread } from "./thread.js";
import { LEASE, pauseInBackground, RETRY } from "./timing.js";

/** A claim fails only if another request has changed the thread, which the next reading then explains. */
const MAX_CLAIMS = 5;

export function busy(): Refusal {
  return new Refusal(
    409,
    "thread-busy",
    "The thread has a run in progress. Connect to follow it, or stop it.",
  );
}

export async function startOrReplay(agent: Agent, scope: Scope, exchange: Exchange): Promise<Response> {
  const { input, standing } = exchange;
  const { runId } = input;
  const { background } = scope.settings;

  for (let attempt = 0; attempt < MAX_CLAIMS; attempt++) {
    const loaded = await load(scope, stopNote(runId));
    const { thread, reading } = loaded;
    requireOwnCopy(scope, thread, standing);
    const version = thread.versionOf(runId);
    if (version && !version.end && !thread.isRunning(runId)) throw deleted();
    if (version) return replay(scope, exchange, loaded, runId);
    if (reading.isNoted) return cancelUnstarted(scope, exchange);
    if (thread.isRunning()) throw whyBusy(thread, input);

    const admitted = await admit(thread, input, standing);
    if ("reason" in admitted) return turnBack(scope, exchange, thread, admitted);
    const revision = revisionOf(scope, thread);
    if (exchange.request.signal.aborted) return cancelUnstarted(scope, exchange);
    background.requireServing();
    const claiming = claim(scope, loaded, runId, admitted);
    background.keep(claiming, scope.diagnose);
    const position = await claiming;
    if (position === undefined) continue;

    for (const diagnostic of admitted.diagnostics) scope.diagnose(diagnostic);
    const opening = { events: catchUpEvents(thread, admitted.catchUp), revision };
    const recorder = new Recorder(scope, exchange, thread, position, opening);
    const whole = inputOf(thread, input, admitted);
    const pipeline = createPipeline(whole, scope.settings.limits, recorder);
    const output = { pipeline, stopping: recorder.stopping, ready: (): Promise<void> => recorder.ready() };
    void execute(agent, { ...exchange, input: whole }, admitted.answers, output);
    return recorder.response;
  }
  throw busy();
}

function whyBusy({ head }: StoredThread, { resume = [] }: RunAgentInput): Refusal {
  const askedIds = new Set(head.askedIds);
  const late = resume.find(({ interruptId }) => askedIds.has(interruptId));
  return late ? answeredBefore(late.interruptId) : busy();
}

/** The agent gets the stored thread, as a model provider accepts it, and is free to change its copy. */
function inputOf(thread: StoredThread, sent: RunAgentInput, { resume }: Admitted): RunAgentInput {
  const { resume: _unchecked, ...rest } = sent;
  const history = thread.messages.filter(({ role }) => role !== "activity");
  const contents = { messages: mendForProvider(history, UNHEARD), state: thread.state ?? undefined };
  return { ...rest, ...structuredClone(contents), ...(resume.length > 0 && { resume }) };
}

/**
 * Takes the thread for a new run, and uses up the run's approvals. Resolves to the run's first position, or to
 * undefined if another request was first.
 */
async function claim(
  scope: Scope,
  { thread, reading }: Loaded,
  runId: string,
  { change, state, catchUp: { shared } }: Admitted,
): Promise<number | undefined> {
  const writer = randomId();
  const stateEvent = stateChange(thread.state, state) as ExpandedEvent | undefined;
  const items: LogItem[] = [
    { type: "begin", writer, runId, shared, ...change },
    ...(stateEvent ? [stateEvent] : []),
  ];
  const text = JSON.stringify(items);
  // The thread freezes what it is given, and the request may have to be judged again.
  for (const item of JSON.parse(text)) thread.apply(item);

  const { threadSize } = scope.settings.limits;
  const checkpoint = thread.isCheckpointDue(text.length, threadSize) ? thread.checkpoint() : undefined;
  if (checkpoint !== undefined && checkpoint.length > threadSize) {
    throw new Refusal(413, "limit", `The thread exceeds limits.threadSize (${threadSize}).`);
  }
  thread.noteStored(text, checkpoint);

  // Counting from the clock keeps positions rising even if the store has lost the thread, so that no writer or
  // follower of a lost run takes a new run's entries for its own.
  const position = Math.max(reading.position + 1, Date.now() * 1000);
  try {
    const result = await write(scope, {
      after: reading.position,
      writer,
      unless: stopNote(runId),
      entry: { position, text: checkpoint === undefined ? text : "[]" },
      checkpoint,
      listing: listingOf(scope, thread),
      lease: LEASE,
    });
    return result === "written" ? position : undefined;
  } catch (error) {
    scope.settings.background.keep(withdraw(scope, reading, writer, position), scope.diagnose);
    throw error;
  }
}

/**
 * A claim that got no answer may yet be made, with no agent behind it. This puts the thread back as it was, so
 * that the client can post the run again. If it cannot, the lease runs out and the run ends as a lost one.
 */
async function withdraw(scope: Scope, before: Reading, writer: string, after: number): Promise<void> {
  const thread = threadOf(before);
  const change = {
    after,
    writer,
    entry: { position: after + 1, text: JSON.stringify([failure("store-unavailable")]) },
    checkpoint: thread.latest ? thread.checkpoint() : NO_THREAD,
    listing: thread.exists ? undefined : null,
    lease: 0,
  };
  for (const until = performance.now() + LEASE; performance.now() < until; await pauseInBackground(RETRY)) {
    const isAnswered = await write(scope, change).then(
      () => true,
      () => false,
    );
    if (isAnswered) return;
  }
}
