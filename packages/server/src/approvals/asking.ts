// One raising of an interrupt, and whether a request answers that one. Agents use ids again.

import { isEqual, isObject, parseJson } from "@runwire/core";
import { type Pair, pairsOf } from "@runwire/core/fold";
import type { Interrupt, Message, ResumeEntry } from "@runwire/protocol";
import type { Answer, AskedCall } from "../agent.js";

export interface PlacedCall extends AskedCall {
  /** The id of the message that has the call. */
  readonly messageId: string;
}

export interface Asking {
  readonly interrupt: Interrupt;
  /** The call that the interrupt names, as the agent made it. */
  readonly call?: PlacedCall;
}

function place({ call, message }: Pair): PlacedCall {
  return { id: call.id, name: call.function.name, arguments: call.function.arguments, messageId: message.id };
}

export function placedCalls(messages: readonly Message[]): PlacedCall[] {
  return pairsOf(messages).map(place);
}

/** The calls that have no result. */
export function openCalls(messages: readonly Message[]): PlacedCall[] {
  return pairsOf(messages).flatMap((pair) => (pair.result ? [] : place(pair)));
}

/** Some clients parse arguments, and write them out in their own way. */
export function isSameCall(left: AskedCall, right: AskedCall): boolean {
  if (left.id !== right.id || left.name !== right.name) return false;
  if (left.arguments === right.arguments) return true;
  const parsed = parseJson(left.arguments);
  return parsed !== undefined && isEqual(parsed, parseJson(right.arguments));
}

/** A client mends arguments that are not JSON, so those cannot be compared. */
export function isCopyOf(call: AskedCall, copy: AskedCall): boolean {
  return isSameCall(call, copy) || (call.id === copy.id && parseJson(call.arguments) === undefined);
}

/**
 * Whether a client that holds the calls `held` has seen `call`, and not only one of its `rivals`: the other
 * calls of that id. A client may give the message an id of its own, and a turn that is run again may repeat every
 * id. So the arguments must tell, unless the call's interrupt has been raised only once.
 */
export function holdsCall(
  held: readonly PlacedCall[],
  call: PlacedCall,
  rivals: readonly PlacedCall[],
  isAskedOnce: boolean,
): boolean {
  const isInPlace = ({ messageId }: PlacedCall): boolean => messageId === call.messageId;
  if (isAskedOnce && rivals.length === 0 && held.some((copy) => copy.id === call.id && isInPlace(copy)))
    return true;
  const alike = held.filter((copy) => isCopyOf(call, copy));
  return rivals.some((rival) => isSameCall(rival, call)) ? alike.some(isInPlace) : alike.length > 0;
}

/** The agent is free to change what it is given. */
export function toAnswer(entry: ResumeEntry, { interrupt, call }: Asking): Answer {
  const asked = call && { id: call.id, name: call.name, arguments: call.arguments };
  return { ...entry, interrupt: structuredClone(interrupt), ...(asked && { call: asked }) };
}

/** Whether an answer may lead to its call being made. Only the agent can read a payload that does not say. */
export function isGranted({ status, payload }: ResumeEntry): boolean {
  return status === "resolved" && !(isObject(payload) && payload.approved === false);
}
