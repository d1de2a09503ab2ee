// The text of the rules for what events carry beside messages, such as state and metadata.
import type { Section } from "./rule.js";

export const state: Section = {
  title: "State",
  byId: {
    "STATE-1": [
      "MUST",
      "consumer",
      "`STATE_SNAPSHOT` discards the state and sets the JSON value that it carries, of whatever type, also after a patch has failed.",
    ],
    "STATE-2": [
      "MUST",
      "both",
      "`STATE_DELTA` applies a JSON Patch (RFC 6902) to the state as it stands, which at first is the input's. The next input carries the state that the run ended with.",
    ],
    "STATE-3": [
      "MUST",
      "consumer",
      "A patch is fatal if it is no array, or if an operation lacks a member, has one of the wrong type, or has a malformed pointer. An operation with an unknown `op` is removed with a warning, and the others are applied.",
    ],
    "STATE-4": [
      "MUST",
      "consumer",
      "When a well-formed patch does not fit the state, because a path is missing or a `test` fails, none of it takes effect and a warning says so. The run may go on.",
      "In Runwire it does.",
    ],
    "STATE-5": [
      "SHOULD",
      "producer",
      "A producer that is unsure of the consumer's state sends a snapshot. It puts no secrets in state or messages.",
    ],
  },
};

export const snapshots: Section = {
  title: "Messages snapshot",
  byId: {
    "SNAP-1": [
      "MUST",
      "consumer",
      "`MESSAGES_SNAPSHOT` replaces each held message that it lists by its own copy, entirely and in the same place.",
    ],
    "SNAP-2": [
      "MUST",
      "consumer",
      "Held messages that the snapshot does not list are removed. Activities are spared if it lists no activity at all, and reasoning messages if it lists none of those.",
    ],
    "SNAP-3": [
      "MUST",
      "consumer",
      "Messages that are new go to the end, in the snapshot's order, and those already held keep theirs.",
    ],
    "SNAP-4": [
      "CHOICE",
      "consumer",
      "`authoritativeActivityTypes`, under a snapshot's metadata key `@ag-ui/client`, overrides SNAP-2 on which omitted activities are removed: all for `null`, the listed types for a list of strings, and none for another value or if that key holds no object.",
    ],
    "SNAP-5": [
      "CHOICE",
      "consumer",
      "After a snapshot, results are brought next to their calls. Any message but a tool, activity or reasoning message is a barrier. A result stays if the closest barrier above it has an unanswered call with its id. The remaining results that come after an unanswered call are matched, from the last one back, each to the closest such call. The first result that comes before any call of its id is matched if there is just one such call and it is unanswered. Matched results move, in their order, to just before the next barrier after their call, but ahead of the first reasoning message among any activity and reasoning messages that end that stretch.",
    ],
    "SNAP-6": [
      "CHOICE",
      "consumer",
      "A snapshot does not close explicitly opened items: their further deltas go to its copy. If it lists an id more than once, a held message becomes the last copy, and for a new id every copy is appended. If calls in two listed messages share an id, each new message goes just ahead of the next held one in the list, since only the order says which result is whose. If the stream is then rejected or cut, a consumer may leave the snapshot applied; Runwire's thread puts back what it removed or shortened.",
    ],
  },
};

export const activity: Section = {
  title: "Activity",
  specPage: "/spec/1.0/events/activity",
  byId: {
    "ACT-1": [
      "MUST",
      "consumer",
      "`ACTIVITY_SNAPSHOT` for an id that is not held appends a message with the role `activity` and the event's `activityType`, `content` and tag. The type can be any string.",
    ],
    "ACT-2": [
      "MUST",
      "consumer",
      "For a held activity, the snapshot sets `content`, `activityType` and the tag anew, so an untagged one removes the tag. Metadata is merged into what was there.",
    ],
    "ACT-3": [
      "MUST",
      "both",
      "`replace: false` leaves a held activity's content, type and tag as they are. The producer still tags the event with the activity's owner.",
    ],
    "ACT-4": [
      "MUST",
      "consumer",
      "`ACTIVITY_DELTA` applies its patch to the activity's `content` as STATE-3 and STATE-4 describe, and updates `activityType`.",
    ],
    "ACT-5": [
      "MUST",
      "producer",
      "An activity gets a snapshot before any delta, and no delta turns its `content` into something other than an object.",
    ],
    "ACT-6": [
      "MUST",
      "consumer",
      "A delta whose id is unknown, or is not that of an activity, is passed over and does not fail the run. A warning is advised.",
      "Runwire gives one.",
    ],
    "ACT-7": [
      "CHOICE",
      "consumer",
      "An activity event's metadata is merged even if `replace: false` or a failed patch leaves the content alone. A failed patch leaves the type alone too. A snapshot with the id of another kind of message takes that message's place without a warning, except with `replace: false`.",
    ],
  },
};

export const passthrough: Section = {
  title: "Passthrough",
  byId: {
    "PASS-1": [
      "MUST",
      "consumer",
      "`RAW` and `CUSTOM` can come at any point of a run. `RAW` changes nothing that the protocol keeps track of, and a `CUSTOM` event whose `name` the consumer does not know is passed over without a warning.",
    ],
    "PASS-2": ["MUST", "producer", "What a standard event can say is not sent as `CUSTOM` instead."],
    "PASS-3": [
      "SHOULD",
      "producer",
      "`RAW` is sent beside standard events and not in their place. The name of a `CUSTOM` event starts with a vendor's prefix, because plain names are reserved.",
    ],
  },
};

export const metadata: Section = {
  title: "Metadata",
  byId: {
    "META-1": [
      "MUST",
      "both",
      "Where `metadata` is present it is an object, and `null` in its place is fatal. All its keys are kept, and a key whose value is `null` holds that value instead of being removed.",
    ],
    "META-2": [
      "MUST",
      "consumer",
      "Metadata is merged one top-level key at a time, in the order of the events. The newer value of a key replaces the older entirely.",
    ],
    "META-3": [
      "MUST",
      "consumer",
      "Text and reasoning message events merge their metadata into their message, `TOOL_CALL_START`, `TOOL_CALL_ARGS` and `TOOL_CALL_END` into the call and not its message, a result into its tool message, and activity events into the activity. The metadata of other events is not stored.",
    ],
    "META-4": [
      "SHOULD",
      "producer",
      "Metadata keys start with a vendor's prefix. The key `ag-ui` belongs to the protocol.",
    ],
  },
};
