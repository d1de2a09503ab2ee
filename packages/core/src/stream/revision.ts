// What our client and our server tell each other about a stored thread. The protocol has no place for it, so
// it travels in an event's metadata, and beside the fields of an input.

/** The key in an event's metadata. The client is where the revision says once it has applied that event. */
export const REVISION_KEY = "runwire.revision";

/** The header in which `connect` gives a revision for a thread that is not stored, and so has no event to carry it. */
export const REVISION_HEADER = "runwire-revision";

/** The key in the metadata of a snapshot that spares nothing, not even reasoning or activities (SNAP-2). */
export const WHOLE_KEY = "runwire.whole";

/** The key in the metadata of a stored answer whose run was stopped or failed. */
export const CUT_KEY = "runwire.cut";

/** The key in a result's metadata that says what became of its approval, so that a page need not read the result. */
export const APPROVAL_KEY = "runwire.approval";

/** How a client's copy stands to the stored thread. It is the member `runwire` of a request's body. */
export interface Standing {
  /** The last one that the client was told. With one, `messages` and `state` have only what is new. */
  readonly revision?: string;
  /** The runs that the client has asked for since. */
  readonly runIds?: readonly string[];
  /** The id of the last stored message that the client holds. */
  readonly after?: string;
  /** The client has dropped what followed that message. */
  readonly isRewound?: boolean;
  /** Its copy differs in another way, which the server will not take: by the application's doing, or its own. */
  readonly changedBy?: "application" | "client";
  /** The top-level keys of the state that it has changed. One that `state` lacks has been removed. See `WHOLE_STATE`. */
  readonly keys?: readonly string[];
}
