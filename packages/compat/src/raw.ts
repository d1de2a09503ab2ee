// Carries a framework's own objects through the stages, which would refuse what is not JSON.
import { isNode, isObject } from "@runwire/core";
import type { BaseEvent } from "./types/index.js";

/** Shows no member, so no stage walks what is in it. */
class Wrapped {
  readonly #value: unknown;

  constructor(value: unknown) {
    this.#value = value;
  }

  open(): unknown {
    return this.#value;
  }
}

/**
 * A shallow copy of an event, since an in-process agent may reuse its object while a subscriber is at work.
 * Such an agent also passes on its framework's own objects, cycles and all, as `rawEvent` or in `RAW`.
 * Nothing stores those, so they are wrapped while the event is judged.
 */
export function wrapRaw(event: BaseEvent): BaseEvent {
  if (!isObject(event)) return event;
  const result = { ...event };
  if (isNode(event.rawEvent)) result.rawEvent = new Wrapped(event.rawEvent);
  if (event.type === "RAW" && isNode(event.event)) result.event = new Wrapped(event.event);
  return result;
}

/** Undoes the wrapping, in place. */
export function unwrapRaw(event: BaseEvent): BaseEvent {
  if (event.rawEvent instanceof Wrapped) event.rawEvent = event.rawEvent.open();
  if (event.type === "RAW" && event.event instanceof Wrapped) event.event = event.event.open();
  return event;
}
