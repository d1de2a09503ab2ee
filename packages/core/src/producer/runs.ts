// A run's version (VER-1, VER-2), its ids (RUN-3, PROC-13) and its outcome (RUN-8, INT-1).
import type { RunFinishedEvent, RunStartedEvent } from "@runwire/protocol";
import { PROTOCOL_VERSION } from "@runwire/protocol/internal";
import { quote } from "../stream/problem.js";
import type { Scene, Topic } from "./scene.js";

type Ids = { readonly threadId?: string; readonly runId?: string };

const COPY_IDS = "Copy threadId and runId from the request into RUN_STARTED and RUN_FINISHED.";

export function runRules(scene: Scene): Topic {
  const runIds = scene.table<true>();
  /** Of the latest RUN_STARTED. */
  let started: Ids = {};
  /** A RUN_FINISHED after the end belongs to a run whose start is missing, so its ids prove nothing. */
  let isEnded = false;

  function checkVersion({ protocolVersion }: RunStartedEvent): void {
    const fix = `Send protocolVersion: "${PROTOCOL_VERSION}" in every RUN_STARTED.`;
    const path = "/protocolVersion";
    scene.judged("VER-1");
    if (protocolVersion === undefined) {
      const message =
        "RUN_STARTED has no protocolVersion, so clients accept it as from before 1.0. A producer that claims 1.0 must send it.";
      scene.breach({ rule: "VER-1", level: "SHOULD", cause: "absent", message, fix, path });
      return;
    }
    scene.judged("VER-2");
    if (!/^\d+\.\d+$/.test(protocolVersion)) {
      const message = `The protocolVersion ${quote(protocolVersion)} is not of the form MAJOR.MINOR.`;
      scene.breach({
        rule: "VER-2",
        cause: "form",
        message,
        fix: `${fix} It is not the SDK's version.`,
        path,
      });
    } else if (protocolVersion !== PROTOCOL_VERSION) {
      scene.note(
        `The producer declares version ${quote(protocolVersion)}, and was judged by ${PROTOCOL_VERSION}.`,
      );
    }
  }

  function readableIds({ threadId, runId }: RunStartedEvent): Ids {
    return {
      threadId: scene.isDamaged("threadId") ? undefined : threadId,
      runId: scene.isDamaged("runId") ? undefined : runId,
    };
  }

  /** Every run is on the request's thread, and has an id of its own. Only the last must have the request's. */
  function checkOpeningIds({ threadId, runId }: Ids): void {
    const thread = scene.input?.threadId ?? started.threadId;
    const asked = scene.input?.runId;
    const whose = scene.input?.threadId === undefined ? "the run before" : "the request";
    const otherRun = differ(runId, asked) && `runId ${quote(runId)} where the request has ${quote(asked)}`;
    if (asked !== undefined) scene.judged("RUN-3");

    const foreign = { rule: "RUN-3", cause: "foreign", fix: COPY_IDS };
    if (differ(threadId, thread)) {
      const message = `RUN_STARTED has threadId ${quote(threadId)} where ${whose} has ${quote(thread)}${otherRun ? `, and ${otherRun}` : ""}.`;
      scene.breach({ ...foreign, message, path: "/threadId" });
    } else if (otherRun) {
      scene.breachIfRequested({
        ...foreign,
        message: `The last RUN_STARTED has ${otherRun}.`,
        path: "/runId",
      });
    }

    if (started.runId !== undefined) scene.judged("PROC-13");
    if (runId !== undefined && runIds.get(runId)) {
      const message = `A second run has the runId ${quote(runId)}.`;
      scene.breach({
        rule: "PROC-13",
        cause: "runId",
        message,
        fix: "Give each run an id of its own.",
        path: "/runId",
      });
    }
  }

  /** A run finishes under the ids that it started with. */
  function checkClosingIds(event: RunFinishedEvent): void {
    for (const key of ["threadId", "runId"] as const) {
      const expected = started[key] ?? scene.input?.[key];
      if (expected !== undefined) scene.judged("RUN-3");
      // If this is the request's id, then the fault was RUN_STARTED's, and has been told.
      if (!differ(event[key], expected) || event[key] === scene.input?.[key] || scene.isDamaged(key))
        continue;
      const message = `RUN_FINISHED has ${key} ${quote(event[key])}, but the run's is ${quote(expected)}.`;
      scene.breach({ rule: "RUN-3", cause: "finished", message, fix: COPY_IDS, path: `/${key}` });
      break;
    }
  }

  function checkOutcome({ outcome, result }: RunFinishedEvent): void {
    if (outcome?.type === "cancelled") {
      scene.judged("RUN-8");
      const message = "A cancelled run has a result.";
      if (result !== undefined)
        scene.breach({ rule: "RUN-8", cause: "result", message, fix: "Leave result out.", path: "/result" });
    }
    if (outcome?.type === "interrupt") {
      scene.judged("INT-1");
      const seen = new Set<string>();
      for (const [index, { id }] of outcome.interrupts.entries()) {
        if (seen.has(id)) {
          const fix = "Give each interrupt its own id: a resume entry names the one that it answers.";
          const path = `/outcome/interrupts/${index}/id`;
          scene.breach({
            rule: "INT-1",
            code: "id-reused",
            cause: "ids",
            message: `Two interrupts have the id ${quote(id)}.`,
            fix,
            path,
          });
        }
        seen.add(id);
      }
    }
  }

  function endRun(): void {
    isEnded = true;
  }

  return {
    check: {
      RUN_STARTED(event): void {
        checkVersion(event);
        checkOpeningIds(readableIds(event));
      },
      RUN_FINISHED(event): void {
        if (!isEnded) checkClosingIds(event);
        checkOutcome(event);
      },
    },
    record: {
      RUN_STARTED(event): void {
        started = readableIds(event);
        if (started.runId !== undefined) runIds.set(started.runId, true);
        isEnded = false;
      },
      RUN_FINISHED: endRun,
      RUN_ERROR: endRun,
    },
  };
}

/** An id that is not known differs from nothing. */
function differ(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && a !== b;
}
