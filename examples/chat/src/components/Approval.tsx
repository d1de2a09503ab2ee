import type { Interrupt } from "@runwire/client";
import type { ReactNode } from "react";
import { Icon } from "./Icon.js";

export function Approval(props: { question: Interrupt; onAnswer(approved: boolean): void }): ReactNode {
  return (
    <section className="approval" aria-label="Approval">
      <h3>Needs your approval</h3>
      <p>{props.question.message ?? props.question.reason}</p>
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
