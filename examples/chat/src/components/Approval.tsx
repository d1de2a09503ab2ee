import type { Snapshot } from "@runwire/client";
import type { ReactNode } from "react";
import { Icon } from "./Icon.js";

export function Approval(props: {
  interrupts: Snapshot["interrupts"];
  onAnswer(approved: boolean): void;
}): ReactNode {
  return (
    <section className="approval" aria-label="Approval">
      <h3>Needs your approval</h3>
      {props.interrupts.map((interrupt) => (
        <p key={interrupt.id}>{interrupt.message ?? interrupt.reason}</p>
      ))}
      <div className="actions">
        <button type="button" className="primary" onClick={() => props.onAnswer(true)}>
          <Icon name="check" /> Approve
        </button>
        <button type="button" onClick={() => props.onAnswer(false)}>
          Decline
        </button>
      </div>
    </section>
  );
}
