import type {
  ActivityDeltaEvent,
  ActivitySnapshotEvent,
  JsonPatchOperation,
  Message,
} from "@runwire/protocol";
import { isObject, PatchTarget, quote } from "@runwire/protocol/stream";
import { collect, splitAdvice } from "../stage.js";
import { FORGOT, Recent } from "./recent.js";
import type { Scene, Watcher } from "./watcher.js";

/** Applies a patch, and says whether the target can still be trusted. */
function patch(
  scene: Scene,
  target: PatchTarget,
  operations: JsonPatchOperation[],
  rule: string,
  path: string,
  fix: string,
): boolean {
  scene.judged(rule);
  const report = collect((code, consumerRule, said) => {
    scene.breach({ rule, cause: code, message: splitAdvice(said)[0], fix, path, consumerRule });
  });
  return target.patch(operations, report);
}

/** Follows the state as a client would. After one failed patch the producer's copy differs, so the rest prove nothing. */
export function watchState(scene: Scene): Watcher {
  let state: PatchTarget | undefined;
  let isFirst = true;
  let lostBefore = 0;

  return {
    event(event): void {
      if (isFirst && scene.input) state = new PatchTarget(structuredClone(scene.input.state ?? {}));
      isFirst = false;
      if (event.type === "STATE_SNAPSHOT") {
        state = scene.isDamaged("snapshot") ? undefined : new PatchTarget(event.snapshot);
        lostBefore = scene.lost;
      } else if (event.type === "STATE_DELTA") {
        if (!state && !scene.input)
          scene.note(
            "Some state deltas were not applied, as the state before them is not known. Give the input.",
          );
        const fix =
          "Patch the state that the client has: at first the request's. When in doubt, send a STATE_SNAPSHOT.";
        const isSure = !scene.isDamaged("delta") && scene.lost === lostBefore;
        if (!state || !isSure || !patch(scene, state, event.delta, "STATE-2", "/delta", fix))
          state = undefined;
      }
    },
  };
}

interface Activity {
  /** Undefined once it is in doubt. */
  content: PatchTarget | undefined;
  readonly tag: string | undefined;
}

export function watchActivities(scene: Scene): Watcher {
  const activities = new Recent<Activity>(() => scene.note(FORGOT));
  let isUnsure = false;

  function remember(messages: readonly Message[] = []): void {
    for (const message of messages) {
      if (message.role !== "activity") continue;
      const activity = {
        content: new PatchTarget(structuredClone(message.content)),
        tag: message.subagentRunId,
      };
      activities.set(message.id, activity, scene.size / messages.length);
    }
  }

  function snapshot({ messageId: id, subagentRunId: tag, content, replace }: ActivitySnapshotEvent): void {
    isUnsure ||= scene.isDamaged("messageId");
    const held = activities.get(id);
    if (!held || replace !== false) {
      activities.set(
        id,
        { content: scene.isDamaged("content") ? undefined : new PatchTarget(content), tag },
        scene.size,
      );
      return;
    }
    scene.judged("ACT-3");
    if (tag === held.tag) return;
    const name = (owner: string | undefined): string =>
      owner === undefined ? "the root agent" : `subagent ${quote(owner)}`;
    const message = `A snapshot with replace: false comes from ${name(tag)}, but activity ${quote(id)} belongs to ${name(held.tag)}.`;
    scene.breach({
      rule: "ACT-3",
      cause: "tag",
      message,
      fix: "Tag the event as the activity's owner.",
      path: "/subagentRunId",
    });
  }

  function delta({ messageId: id, patch: operations, subagentRunId: tag }: ActivityDeltaEvent): void {
    const held = activities.get(id) ?? { content: undefined, tag };
    // A request never carries activities, so the client can hold one from an earlier turn.
    const couldBeHeld = scene.input?.messages.some(({ role }) => role === "assistant");
    if (!activities.get(id) && !couldBeHeld && !isUnsure && !activities.hasForgotten && scene.lost === 0) {
      const message = `ACTIVITY_DELTA for ${quote(id)}, which has had no snapshot. Clients skip it.`;
      scene.breach({
        rule: "ACT-5",
        cause: "no snapshot",
        message,
        fix: "Send an ACTIVITY_SNAPSHOT with that messageId first.",
        path: "/messageId",
        consumerRule: "ACT-6",
      });
    }
    activities.set(id, held, scene.size);

    const { content } = held;
    const fix =
      "Patch the content that the latest snapshot and deltas left, or send a new ACTIVITY_SNAPSHOT.";
    held.content = undefined;
    if (!content || scene.isDamaged("patch") || !patch(scene, content, operations, "ACT-5", "/patch", fix))
      return;
    // Reading the value costs a copy, and only an operation on the root can change its kind.
    if (operations.every(({ path }) => path !== "") || isObject(content.value)) held.content = content;
    else {
      const message = `The patch makes the content of activity ${quote(id)} something other than an object.`;
      scene.breach({
        rule: "ACT-5",
        cause: "no object",
        message,
        fix: "Keep the value inside an object.",
        path: "/patch",
      });
    }
  }

  remember(scene.input?.messages);

  return {
    event(event): void {
      if (event.type === "ACTIVITY_SNAPSHOT") snapshot(event);
      else if (event.type === "ACTIVITY_DELTA") delta(event);
      else if (event.type === "MESSAGES_SNAPSHOT") {
        isUnsure ||= scene.isDamaged("messages");
        remember(event.messages);
      }
    },
  };
}
