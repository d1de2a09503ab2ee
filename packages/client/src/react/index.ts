// The entry for React. It is a subpath of its own so that nobody else needs React installed.
import { useEffect, useInsertionEffect, useState, useSyncExternalStore } from "react";
import type { Chat } from "./chat.js";
import { credentialsOf, identityOf, type UseThreadOptions } from "./options.js";
import { ChatStore } from "./store.js";
import { type ThreadList, ThreadListStore, type UseThreadsOptions } from "./thread-list.js";

export type { Chat } from "./chat.js";
export type { UseThreadOptions } from "./options.js";
export type { QueuedMessage, UnsentMessage } from "./outbox.js";
export type { SaveError } from "./shelf.js";
export type { ThreadList, ThreadSummary, UseThreadsOptions } from "./thread-list.js";

/**
 * Holds a thread for a component, and renders it as it changes. A new `id`, `url`, `durable` or `storageKey` opens
 * another thread, `messages` and `state` are what a new thread begins with, and all other options are those of the
 * latest render. A turn goes on after an unmount, and a component that comes back to its thread shows it.
 */
export function useThread<State = unknown, Schemas extends readonly unknown[] = readonly unknown[]>(
  options: UseThreadOptions<State, Schemas>,
): Chat<State> {
  const store = useStore(identityOf(options), () => new ChatStore(options));
  // It comes ahead of every other effect, any of which may start a turn.
  useInsertionEffect(() => store.setOptions(options));
  useEffect(() => store.mount(), [store]);
  return useSyncExternalStore(store.subscribe, store.getSnapshot, store.getServerSnapshot) as Chat<State>;
}

/** Lists and deletes the user's threads on a handler that has a store. It keeps up with the page's `useThread`. */
export function useThreads(options: UseThreadsOptions): ThreadList {
  // Other headers may be another user's, who must not see this list.
  const identity = JSON.stringify([options.url, options.limit, credentialsOf(options)]);
  const store = useStore(identity, () => new ThreadListStore(options));
  useInsertionEffect(() => {
    store.options = options;
  });
  useEffect(() => store.mount(), [store]);
  return useSyncExternalStore(store.subscribe, store.getSnapshot, store.getServerSnapshot);
}

/** Keeps one store for as long as the identity stays the same. */
function useStore<Store>(identity: string, create: () => Store): Store {
  const [held, setHeld] = useState(() => ({ identity, store: create() }));
  // React discards this render, and starts again with the new state.
  if (held.identity !== identity) setHeld({ identity, store: create() });
  return held.store;
}
