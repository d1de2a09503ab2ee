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
    try {
      const saved = sessionStorage.getItem(STORAGE_KEY);
      if (saved) setThread(Thread.restore(JSON.parse(saved), options));
    } catch (error) {
      console.warn("The saved chat could not be opened.", error);
    }
  }, []);

  useEffect(() => {
    function save(): void {
      try {
        sessionStorage.setItem(STORAGE_KEY, JSON.stringify(thread));
      } catch (error) {
        console.warn("The chat could not be saved: storage is full or blocked.", error);
      }
    }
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
