// The entry for React. It is a subpath of its own so that nobody else needs React installed.
import { useEffect, useInsertionEffect, useState, useSyncExternalStore } from "react";
import { type Chat, ChatStore } from "./chat.js";
import { LatestOptions, type UseThreadOptions } from "./options.js";

export type { Chat } from "./chat.js";
export type { UseThreadOptions } from "./options.js";

/**
 * Holds a thread for a component, and renders it at each change. A new `id`, `url` or `storageKey` opens
 * another thread. `headers`, `context`, `forwardedProps`, the listeners and each tool's `execute` are those of
 * the latest render, and the other options are read once. A turn goes on, and is saved, after an unmount.
 */
export function useThread<State = unknown, Schemas extends readonly unknown[] = readonly unknown[]>(
  options: UseThreadOptions<State, Schemas>,
): Chat<State> {
  const identity = JSON.stringify([options.id, options.url, options.storageKey]);
  const [held, setHeld] = useState(() => open(identity, options));
  // React discards this render, and starts again with the new state.
  if (held.identity !== identity) setHeld(open(identity, options));
  const { store, latest } = held;

  // It comes ahead of every other effect, any of which may start a turn.
  useInsertionEffect(() => {
    latest.current = options;
  });
  useEffect(() => store.mount(), [store]);
  return useSyncExternalStore(store.subscribe, store.getSnapshot, store.getServerSnapshot) as Chat<State>;
}

/** It touches neither storage nor the network, because React may render on a server, or twice. */
function open(
  identity: string,
  options: UseThreadOptions,
): { identity: string; latest: LatestOptions; store: ChatStore } {
  const latest = new LatestOptions(options);
  return { identity, latest, store: new ChatStore(latest.forThread()) };
}
