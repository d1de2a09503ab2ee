import type { RunOptions } from "@runwire/client";
import { type ReactNode, useRef, useSyncExternalStore } from "react";
import { useSavedThread } from "../thread.js";
import { Approval } from "./Approval.js";
import { Calendar } from "./Calendar.js";
import { Composer } from "./Composer.js";
import { Icon } from "./Icon.js";
import { Transcript } from "./Transcript.js";

const SUGGESTIONS = ["Book a design review", "Plan lunch with the team", "How does this work?"];

/** A failed turn is in the snapshot too, and the page draws it from there. */
function start(turn: Promise<unknown>): void {
  turn.catch(() => {});
}

export function App(): ReactNode {
  const [thread, reset] = useSavedThread();
  const snapshot = useSyncExternalStore(thread.subscribe, thread.getSnapshot, thread.getServerSnapshot);
  const scroller = useRef<HTMLDivElement>(null);
  const { messages, status, interrupts, outcome, error } = snapshot;
  const isBusy = status === "running" || status === "executing";
  const isBroken = !isBusy && (status === "failed" || status === "disconnected" || error !== undefined);
  const needsApproval = interrupts.length > 0 && !isBusy;

  function send(text: string): void {
    start(thread.send(text));
    // In a reversed column, 0 is the end.
    scroller.current?.scrollTo({ top: 0 });
  }

  function answer(approved: boolean): void {
    const resume = interrupts.map(({ id }) => ({
      interruptId: id,
      status: "resolved" as const,
      payload: { approved },
    }));
    start(isBroken ? retry({ resume }) : thread.continue({ resume }));
  }

  /** A turn that was stopped between two runs has no failed run to go back to. */
  function retry(options?: RunOptions): Promise<unknown> {
    return thread.retry(options).catch((cause) => {
      if (cause.code !== "nothing-to-retry") throw cause;
      return thread.continue(options);
    });
  }

  function trouble(): string {
    if (error?.code === "aborted") return "You stopped the reply.";
    if (status === "disconnected" || error?.code === "network") return "The connection was lost.";
    return error?.message ?? (outcome?.type === "error" ? outcome.message : "The run failed.");
  }

  return (
    <div className="app">
      <header>
        <img src="/icon.svg" alt="" width={28} height={28} />
        <h1>
          Runwire <span>scheduling demo</span>
        </h1>
        <button type="button" className="quiet" onClick={reset} disabled={messages.length === 0}>
          <Icon name="plus" /> New chat
        </button>
      </header>

      <main>
        <div className="scroller" ref={scroller}>
          {messages.length === 0 ? (
            <section className="welcome">
              <h2>What shall we make time for?</h2>
              <p>A scripted agent finds a free hour, and books it once you approve. It needs no API key.</p>
              <div className="suggestions">
                {SUGGESTIONS.map((text) => (
                  <button type="button" key={text} onClick={() => send(text)}>
                    {text}
                  </button>
                ))}
              </div>
            </section>
          ) : (
            <div className="log" role="log" aria-busy={isBusy}>
              <Transcript thread={thread} snapshot={snapshot} />
              {isBroken && (
                <div className="trouble" role="alert">
                  <p>{trouble()}</p>
                  {!needsApproval && (
                    <button type="button" onClick={() => start(retry())}>
                      <Icon name="retry" /> Retry
                    </button>
                  )}
                </div>
              )}
              {needsApproval && <Approval interrupts={interrupts} onAnswer={answer} />}
            </div>
          )}
        </div>
        <Composer isBusy={isBusy} isBlocked={needsApproval} onSend={send} onStop={thread.stop} />
      </main>

      <Calendar state={snapshot.state} />
    </div>
  );
}
