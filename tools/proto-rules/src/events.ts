// An event is three declarations that must agree: an EventType value, a message, and an arm of the envelope.
import {
  childrenOf,
  type Entries,
  type Entry,
  type Finding,
  localName,
  ownerOf,
} from "@runwire/guard/internal";

const TYPES = "ag_ui.EventType";
const ENVELOPE = "ag_ui.Event";
const BASE = "ag_ui.BaseEvent";

function messageNameOf(type: string): string {
  return `${type.toLowerCase().replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase())}Event`;
}

export function checkEvents(current: Entries): Finding[] {
  const findings: Finding[] = [];
  const report = ({ at }: Entry, problem: string, instead: string): void => {
    findings.push({ ...at, problem, instead });
  };
  const arms = childrenOf(ENVELOPE, "field", current);
  const nextArm = Math.max(0, ...arms.map(({ traits }) => Number(traits.number))) + 1;

  for (const value of childrenOf(TYPES, "value", current)) {
    const type = localName(value);
    const message = messageNameOf(type);
    if (current.has(`${ENVELOPE}.${type.toLowerCase()}`)) continue;
    const arm = `${message} ${type.toLowerCase()} = ${nextArm}; to the oneof of Event`;
    if (current.has(`ag_ui.${message}`))
      report(value, `${value.name} has no envelope arm.`, `Append ${arm}.`);
    else {
      const instead = `Write message ${message} { BaseEvent base_event = 1; } and append ${arm}.`;
      report(value, `${value.name} has no message and no envelope arm.`, instead);
    }
  }

  for (const arm of arms) {
    const type = localName(arm).toUpperCase();
    const message = messageNameOf(type);
    const base = current.get(`${arm.traits.type}.base_event`)?.traits;
    if (!current.has(`${TYPES}.${type}`)) {
      report(arm, `The arm ${arm.name} has no EventType value.`, `Append ${type} to EventType.`);
    } else if (arm.traits.presence !== "oneof:event") {
      report(arm, `${arm.name} is outside the envelope's oneof.`, "Move it into the oneof `event`.");
    } else if (arm.traits.type?.toLowerCase() !== `ag_ui.${message.toLowerCase()}`) {
      const problem = `The arm ${arm.name} carries ${arm.traits.type}, so ${type} has no message of its own.`;
      report(arm, problem, `Have it carry a message named ${message}.`);
    } else if (base?.type !== BASE || base.number !== "1" || base.presence !== "explicit") {
      const problem = `${arm.traits.type} has no base event in field 1.`;
      report(current.get(arm.traits.type) ?? arm, problem, "Begin it with BaseEvent base_event = 1;");
    }
  }

  const carried = new Set(arms.map(({ traits }) => traits.type));
  // Where a value lacks its arm, that finding already names the message.
  const awaited = new Set(
    childrenOf(TYPES, "value", current).map((v) => `ag_ui.${messageNameOf(localName(v))}`),
  );
  for (const field of current.values()) {
    const message = current.get(ownerOf(field));
    if (field.traits.type !== BASE || !message || carried.has(message.name) || awaited.has(message.name))
      continue;
    const instead = "Append its value to EventType, and an arm named as that value in lower case to Event.";
    report(message, `${message.name} has no EventType value and no envelope arm.`, instead);
  }
  return findings;
}
