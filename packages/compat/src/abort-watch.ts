// Tells a run that was aborted from one that was cut short.
interface Abortable {
  abortRun(...args: unknown[]): unknown;
}

/** By wrapper and not by agent, which may be reached through a proxy. */
const tallies = /* @__PURE__ */ new WeakMap<Abortable["abortRun"], { calls: number }>();

/**
 * Gives a function that says whether `abortRun` has been called since. Many subclasses override it, never
 * call `super`, and just complete their stream. That is an abort and must resolve, where the same ending
 * unasked is truncation. So the call is counted on the instance, in front of whatever overrides it.
 * An agent is watched from its creation, because a program may bind the method before any run.
 */
export function watchAborts(agent: Abortable): () => boolean {
  const tally = tallies.get(agent.abortRun) ?? wrap(agent);
  const before = tally.calls;
  return () => tally.calls > before;
}

function wrap(agent: Abortable): { calls: number } {
  const tally = { calls: 0 };
  const own = Object.hasOwn(agent, "abortRun") ? agent.abortRun : undefined;
  function abortRun(this: Abortable | undefined, ...args: unknown[]): unknown {
    tally.calls++;
    return (own ?? (Object.getPrototypeOf(agent) as Abortable).abortRun).apply(this ?? agent, args);
  }
  tallies.set(abortRun, tally);
  Object.defineProperty(agent, "abortRun", { value: abortRun, configurable: true, writable: true });
  return tally;
}
