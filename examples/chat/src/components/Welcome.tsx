import { type ReactNode, useRef } from "react";

const SUGGESTIONS = ["Book a design review", "Plan lunch with the team", "How does this work?"];

export function Welcome({ onChoose }: { onChoose(text: string): void }): ReactNode {
  // The second half of a double click can come before the render that takes these buttons away.
  const hasChosen = useRef(false);
  function choose(text: string): void {
    if (hasChosen.current) return;
    hasChosen.current = true;
    onChoose(text);
  }

  return (
    <section className="welcome">
      <h2>What shall we make time for?</h2>
      <p>The agent finds a free hour, and books it once you approve.</p>
      <div className="suggestions">
        {SUGGESTIONS.map((text) => (
          <button type="button" key={text} onClick={() => choose(text)}>
            {text}
          </button>
        ))}
      </div>
    </section>
  );
}
