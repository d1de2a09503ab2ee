/** What keeps a faulty stream from exhausting whoever folds it. */
export interface FoldLimits {
  /** Levels of nesting in what patches build. */
  readonly depth: number;
  /** What patches may add to the state, or to all activities. */
  readonly stateSize: number;
  /** Messages, calls, steps and subagents that are open at once. */
  readonly open: number;
}
