// Generated from proto/ by `npm run generate`. Do not edit.

/** The version that each side declares as its own. */
export const PROTOCOL_VERSION = "1.0";

/** By a type's name, or by `Type.key`: the version that appended it. */
export const SINCE: Readonly<Record<string, string>> = {};
