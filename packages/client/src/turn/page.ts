// What a browser tells of the network. Other runtimes tell nothing.

/** Calls the listener when the browser comes online or the tab is shown, until the function that it returns is called. */
export function onComingBack(listener: () => void): () => void {
  const { document } = globalThis;
  function onVisibility(): void {
    if (document.visibilityState === "visible") listener();
  }
  globalThis.addEventListener?.("online", listener);
  document?.addEventListener("visibilitychange", onVisibility);
  return () => {
    globalThis.removeEventListener?.("online", listener);
    document?.removeEventListener("visibilitychange", onVisibility);
  };
}
