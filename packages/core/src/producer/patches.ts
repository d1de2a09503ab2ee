// A patch applies to what the client holds: the state (STATE-2), or an activity that has had a snapshot (ACT-5).
import type {
  ActivityDeltaEvent,
  ActivitySnapshotEvent,
  JsonPatchOperation,
  StateDeltaEvent,
} from "@runwire/protocol";
import { isObject } from "../stream/json.js";
import { PatchTarget } from "../stream/patch.js";
import { collectProblems, quote } from "../stream/problem.js";
import type { Held } from "./held.js";
import type { Breach, Scene, Topic } from "./scene.js";

type Blame = Pick<Breach, "rule" | "path" | "fix">;

const STATE: Blame = {
  rule: "STATE-2",
  path: "/delta",
  fix: "Patch the state that the client has: at first the request's. When in doubt, send a STATE_SNAPSHOT.",
};
const ACTIVITY: Blame = {
  rule: "ACT-5",
  path: "/patch",
  fix: "Patch the content that the latest snapshot and deltas left, or send a new ACTIVITY_SNAPSHOT.",
};

function ownerName(tag: string | undefined): string {
  return tag === undefined ? "the root agent" : `subagent ${quote(tag)}`;
}

/**
 * After one failed patch the producer's copy differs from the client's, so later ones prove nothing, and the
 * value is dropped. The writer never gets that far: its scene throws.
 */
export function patchRules(scene: Scene, held: Held): Topic {
  let lostBeforeSnapshot = 0;

  function applies(target: PatchTarget, operations: JsonPatchOperation[], blame: Blame): boolean {
    scene.judged(blame.rule);
    const report = collectProblems(({ code, rule, fault }) =>
      scene.breach({ ...blame, code, cause: code, message: fault, consumerRule: rule }),
    );
    return target.patch(operations, report, scene.limits?.depth, scene.limits?.stateSize);
  }

  function patchState({ delta }: StateDeltaEvent): void {
    if (!held.state && !scene.input)
      scene.note(
        "Some state deltas were not applied, as the state before them is not known. Give the input.",
      );
    const isSure = !scene.isDamaged("delta") && scene.lost === lostBeforeSnapshot;
    if (held.state && !(isSure && applies(held.state, delta, STATE))) held.state = undefined;
    held.isStateAssumed = false;
  }

  function patchActivity({ messageId: id, patch }: ActivityDeltaEvent): void {
    const activity = held.messages.get(id);
    if (!activity?.content) return;
    // Only an operation on the root can change the content's kind. That is tried on a copy, which can be dropped.
    const touchesRoot = patch.some(({ path }) => path === "");
    const target = touchesRoot ? new PatchTarget(activity.content.value) : activity.content;
    let isSound = !scene.isDamaged("patch") && applies(target, patch, ACTIVITY);
    if (isSound && touchesRoot && !isObject(target.value)) {
      const message = `The patch makes the content of activity ${quote(id)} something other than an object.`;
      const fix = "Keep the value inside an object.";
      scene.breach({ ...ACTIVITY, code: "patch-failed", cause: "no object", message, fix });
      isSound = false;
    }
    activity.content = isSound ? target : undefined;
    held.messages.set(id, activity, scene.size);
  }

  function checkTarget({ messageId: id }: ActivityDeltaEvent): void {
    const target = held.messages.get(id);
    const isActivity = target?.role === "activity";
    if (isActivity ? held.has(target) : held.mayHaveMissed) return;
    const missing = {
      rule: "ACT-5",
      code: "missing-target",
      cause: "no snapshot",
      message: `ACTIVITY_DELTA for ${quote(id)}, which ${isActivity ? "has been removed" : "has had no snapshot"}. Clients skip it.`,
      fix: "Send an ACTIVITY_SNAPSHOT with that messageId first.",
      path: "/messageId",
      consumerRule: "ACT-6",
    };
    // A request never carries activities, so the client can hold one from an earlier turn.
    const followsSnapshot = isActivity || scene.input?.messages.some(({ role }) => role === "assistant");
    if (followsSnapshot) scene.hazard(missing);
    else scene.breach(missing);
  }

  /** A snapshot that replaces nothing must come from the activity's owner (ACT-3). */
  function checkOwner({ messageId: id, subagentRunId: tag, replace }: ActivitySnapshotEvent): void {
    const activity = held.messages.get(id);
    if (replace !== false || activity?.role !== "activity" || !held.has(activity)) return;
    scene.judged("ACT-3");
    if (tag === activity.subagentRunId) return;
    const message = `A snapshot with replace: false comes from ${ownerName(tag)}, but activity ${quote(id)} belongs to ${ownerName(activity.subagentRunId)}.`;
    const fix = "Tag the event as the activity's owner.";
    scene.breach({
      rule: "ACT-3",
      code: "owner-mismatch",
      cause: "tag",
      message,
      fix,
      path: "/subagentRunId",
    });
  }

  return {
    check: { ACTIVITY_SNAPSHOT: checkOwner, ACTIVITY_DELTA: checkTarget },
    record: {
      STATE_SNAPSHOT({ snapshot }): void {
        held.state = scene.isDamaged("snapshot") ? undefined : new PatchTarget(snapshot);
        held.isStateAssumed = false;
        lostBeforeSnapshot = scene.lost;
      },
      STATE_DELTA: patchState,
      ACTIVITY_DELTA: patchActivity,
    },
  };
}
