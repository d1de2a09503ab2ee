// A posted run: it is started at most once, and posting it again replays it.
import { quote } from "@runwire/protocol/stream";
import type { Agent } from "../agent.js";
import { type Exchange, execute } from "../execute.js";
import { Refusal } from "../refusal.js";
import { openStream } from "../response.js";
import { createPipeline } from "../writer/pipeline.js";
import { judgeAnswers } from "./answers.js";
import { Recorder } from "./recorder.js";
import { cancelUnstarted, replay } from "./replay.js";
import { failure, type Loaded, load, type Scope } from "./scope.js";
import type { Change } from "./store.js";
import { noteName, StoredThread } from "./thread.js";
import { LEASE, pauseInBackground, RETRY } from "./timing.js";

/** A claim fails only if another request has changed the thread, which the next reading then explains. */
const MAX_CLAIMS = 5;

export async function startOrReplay(agent: Agent, scope: Scope, exchange: Exchange): Promise<Response> {
  const { runId, resume = [] } = exchange.input;
  const stopped = noteName("stopped", runId);
  const names = [stopped, ...resume.map(({ interruptId }) => noteName("closed", interruptId))];

  for (let attempt = 0; attempt < MAX_CLAIMS; attempt++) {
    const loaded = await load(scope, runId, names);
    const { thread } = loaded;
    if (loaded.end || thread?.isRunning(runId)) return replay(scope, exchange, loaded, runId);
    if (loaded.notes.has(stopped)) return cancelUnstarted(scope, exchange);
    const { input, skipped, ...interrupts } = judgeAnswers(exchange.input, loaded);
    if (thread?.isRunning()) break;

    const checkpoint = StoredThread.begin(input, interrupts, thread);
    const { threadSize } = scope.settings.limits;
    if (checkpoint.length > threadSize)
      throw new Refusal(413, "limit", `The thread exceeds limits.threadSize (${threadSize}).`);
    const begun = new StoredThread(checkpoint);
    const position = await claim(scope, loaded, { writer: begun.head.writer, unless: stopped, checkpoint });
    if (position === undefined) continue;

    if (skipped.length > 0) {
      const message = `Skipped ${skipped.length} of the resume entries, which answer no open interrupt. The first is for ${quote(skipped[0])}.`;
      scope.diagnose({ level: "warning", code: "unknown-interrupt", rule: "INT-5", message });
    }
    const stream = openStream(exchange, scope.settings);
    const recorder = new Recorder(scope, begun, { position, size: checkpoint.length }, stream);
    const pipeline = createPipeline(input, scope.settings.limits, recorder);
    void execute(
      agent,
      { ...exchange, input },
      { pipeline, abort: recorder.abort, ready: () => recorder.ready() },
    );
    return stream.response;
  }
  const message = "The thread has a run in progress. Connect to follow it, or stop it.";
  throw new Refusal(409, "thread-busy", message);
}

/** Takes the thread for a new run. Resolves to the run's first position, or to undefined if another was first. */
async function claim(
  scope: Scope,
  before: Loaded,
  change: Pick<Change, "writer" | "unless" | "checkpoint">,
): Promise<number | undefined> {
  // Counting from the clock keeps positions rising even if the store has lost the thread, so that no writer or
  // follower of a lost run takes a new run's entries for its own.
  const position = Math.max(before.position + 1, Date.now() * 1000);
  try {
    const entry = { position, text: "[]" };
    const result = await scope.store.write(scope.key, {
      ...change,
      after: before.position,
      entry,
      lease: LEASE,
    });
    return result === "written" ? position : undefined;
  } catch (error) {
    void withdraw(scope, before, change.writer, position);
    throw error;
  }
}

/**
 * A claim that got no answer may yet be made, with no agent behind it. This puts the thread back as it was, so
 * that the client can post the run again. If it cannot, the lease runs out and the run ends as a lost one.
 */
async function withdraw({ store, key }: Scope, before: Loaded, writer: string, after: number): Promise<void> {
  const entry = { position: after + 1, text: JSON.stringify([failure("store-unavailable")]) };
  const change = {
    after,
    writer,
    entry,
    checkpoint: before.thread?.checkpoint() ?? StoredThread.NONE,
    lease: 0,
  };
  for (const until = performance.now() + LEASE; performance.now() < until; await pauseInBackground(RETRY)) {
    const isAnswered = await store.write(key, change).then(
      () => true,
      () => false,
    );
    if (isAnswered) return;
  }
}
