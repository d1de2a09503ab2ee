// An agent that passes each run on to an A2A agent.
import { GetTaskRequest, type Part } from "@a2a-js/sdk";
import type { Client } from "@a2a-js/sdk/client";
import type { Agent, Outcome, Run } from "@runwire/server";
import { createDrop, type Drop } from "../../diagnose.js";
import { valuePart } from "../parts.js";
import { Contexts } from "./context.js";
import { cancel, follow } from "./follow.js";
import { earlierTurns, readInput, toRequest, type Waiting } from "./request.js";
import { isAsking, TaskReader } from "./task-reader.js";

/** Serves the A2A agent that `client` talks to. A thread is one of its contexts, and a turn is a task. */
export function fromA2A(client: Client): Agent {
  if (typeof client?.sendMessageStream !== "function") {
    throw new TypeError("fromA2A needs a Client, such as await new ClientFactory().createFromUrl(url).");
  }
  const contexts = new Contexts();

  async function send(run: Run, parts: Part[], contextId: string | undefined): Promise<Outcome> {
    const known = contextId ?? (await contexts.find(run));
    const told = known === undefined ? [...parts, ...earlierTurns(run.input)] : parts;
    const request = toRequest(told, { contextId: known }, run.input);
    return follow(client, run, new TaskReader(run, contexts), request);
  }

  async function answer(run: Run, waiting: Waiting, parts: Part[], drop: Drop): Promise<Outcome> {
    const { taskId, contextId, shown, entry } = waiting;
    const task = await client.getTask(GetTaskRequest.fromJSON({ id: taskId }), { signal: run.signal });
    const reader = new TaskReader(run, contexts);
    const isStillAsking = isAsking(task);
    reader.content.assumeShown(task.artifacts, shown ?? (isStillAsking ? undefined : {}));
    await reader.read({ payload: { $case: "task", value: task } });
    if (isStillAsking) {
      reader.doubtStatus();
      const answered = [valuePart(entry.payload ?? ""), ...parts];
      return follow(client, run, reader, toRequest(answered, { contextId, taskId }, run.input));
    }

    // A task goes on by itself once the user has signed in (A2A 7.6.1), or has had this answer in a run that broke.
    drop("an answer to a task that no longer waited for one", "notice");
    const outcome = await follow(client, run, reader);
    if (parts.length === 0) return outcome;
    if (outcome.type !== "interrupt") return send(run, parts, contextId);
    drop("a message to a task that had another question");
    return outcome;
  }

  return async (run) => {
    const drop = createDrop(run);
    const { waiting, parts } = readInput(run, drop);
    if (waiting?.entry.status === "resolved") return answer(run, waiting, parts, drop);
    if (waiting) await cancel(client, waiting.taskId, run);
    if (parts.length > 0) return send(run, parts, waiting?.contextId);
    if (waiting) return { type: "cancelled" };
    return { type: "error", code: "nothing-to-send", message: "The thread has no user message to send." };
  };
}
