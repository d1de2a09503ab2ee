import { defineTool, Thread } from "@runwire/client";
import { useEffect, useState } from "react";
import * as z from "./zod.js";

const STORAGE_KEY = "runwire-chat";

const localTime = defineTool({
  name: "get_local_time",
  description: "The user's clock and time zone",
  parameters: z.object({}),
  execute: () => ({
    now: new Date().toISOString(),
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  }),
});

const options = { url: "/agent", tools: [localTime] };

/** This tab's thread, which outlasts a reload, and a function that starts a new one. */
export function useSavedThread(): [thread: Thread, reset: () => void] {
  // The server cannot see the tab's storage, so both sides first render an empty thread.
  const [thread, setThread] = useState(() => new Thread(options));

  useEffect(() => {
    const saved = sessionStorage.getItem(STORAGE_KEY);
    try {
      if (saved) setThread(Thread.restore(JSON.parse(saved), options));
    } catch (error) {
      console.warn("The saved chat could not be opened.", error);
    }
  }, []);

  useEffect(() => {
    const save = (): void => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(thread));
    // Saving costs as much as the thread holds, so it waits for a pause in the run or for the page to go.
    const unsubscribe = thread.subscribe(() => {
      if (thread.getSnapshot().status !== "running") save();
    });
    addEventListener("pagehide", save);
    return () => {
      unsubscribe();
      removeEventListener("pagehide", save);
    };
  }, [thread]);

  function reset(): void {
    thread.stop();
    setThread(new Thread(options));
  }

  return [thread, reset];
}
