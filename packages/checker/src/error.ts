/** The check could not be made. A breach by the producer is never one of these: it is a finding. */
export class CheckError extends Error {
  override readonly name = "CheckError";

  constructor(
    readonly code:
      | "unreadable"
      | "newer-recording"
      | "invalid-option"
      | "invalid-input"
      | "network"
      | "timeout"
      | "http-status",
    message: string,
  ) {
    super(message);
  }
}
