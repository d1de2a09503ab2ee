interface Abortable {
  abortRun(...args: unknown[]): unknown;
}

const counts = /* @__PURE__ */ new WeakMap<Abortable, number>();
const watchers = /* @__PURE__ */ new WeakSet<Abortable["abortRun"]>();

/**
 * Gives a function that says whether `abortRun` has been called since. Many subclasses override it, never
 * call `super`, and just complete their stream. That is an abort and must resolve, where the same ending
 * unasked is truncation. So the call is counted on the instance, in front of whatever overrides it.
 */
export function watchAborts(agent: Abortable): () => boolean {
  const count = (): number => counts.get(agent) ?? 0;
  if (!watchers.has(agent.abortRun)) {
    const own = Object.hasOwn(agent, "abortRun") ? agent.abortRun : undefined;
    const value = (...args: unknown[]): unknown => {
      counts.set(agent, count() + 1);
      return (own ?? (Object.getPrototypeOf(agent) as Abortable).abortRun).apply(agent, args);
    };
    watchers.add(value);
    Object.defineProperty(agent, "abortRun", { value, configurable: true, writable: true });
  }
  const before = count();
  return () => count() > before;
}
