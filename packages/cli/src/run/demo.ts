// What `runwire run` talks to when it is given no URL.
import { defineTool, type ThreadOptions } from "@runwire/client";
import { createHandler } from "@runwire/server";
import { createDemoAgent } from "../demo/agent.js";
import type { Printer } from "./printer.js";

/** Connects a thread to the demo agent in this process, and gives it the frontend tool that the agent calls. */
export function demoOptions(printer: Printer, isWatched: boolean): ThreadOptions {
  const handler = createHandler(createDemoAgent(isWatched ? {} : { pace: 0 }));
  const localTime = defineTool({
    name: "get_local_time",
    description: "The user's clock and time zone",
    execute(): string {
      const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
      const clock = JSON.stringify({ now: new Date(), timeZone });
      printer.note("result", clock);
      return clock;
    },
  });
  return {
    url: "http://localhost/",
    fetch: (url, init) => handler(new Request(url, init)),
    tools: [localTime],
  };
}
