// Generated from proto/ by `npm run generate`. Do not edit.

/** By family: the keys of a chunk that go to the event of each role. A later chunk may only repeat those in `fixed`. */
export const CHUNK_FIELDS = {
  "text message": {
    opens: ["role", "name"],
    fixed: ["role", "name"],
    continues: [],
    closes: [],
  },
  "tool call": {
    opens: ["toolCallName", "parentMessageId"],
    fixed: ["toolCallName", "parentMessageId"],
    continues: [],
    closes: [],
  },
  "reasoning message": {
    opens: [],
    fixed: [],
    continues: [],
    closes: [],
  },
} as const;

/** By event type, and then by a message's role or `call`: the keys that the event sets there. */
export const CARRIED_FIELDS: Readonly<Record<string, Readonly<Record<string, readonly string[]>>>> = {
  ACTIVITY_SNAPSHOT: {
    activity: ["activityType"],
  },
  ACTIVITY_DELTA: {
    activity: ["activityType"],
  },
  REASONING_ENCRYPTED_VALUE: {
    developer: ["encryptedValue"],
    system: ["encryptedValue"],
    assistant: ["encryptedValue"],
    user: ["encryptedValue"],
    tool: ["encryptedValue"],
    reasoning: ["encryptedValue"],
    call: ["encryptedValue"],
  },
};
