// What a durable handler promises, on any store.
import { describe } from "vitest";
import { testAnswers } from "./answers.js";
import { testConversations } from "./conversations.js";
import { testDeploys } from "./deploys.js";
import { testHistory } from "./history.js";
import { testKeeping } from "./keeping.js";
import { testOwners } from "./owners.js";
import { testReleased } from "./released.js";
import { testRuns } from "./runs.js";
import { testStop } from "./stop.js";
import { testThreads } from "./threads.js";

/** `open(options)` gives two stores with the same, empty, content: one for each instance. */
export function testContract(open) {
  describe("runs and replays", () => testRuns(open));
  describe("answers to interrupts", () => testAnswers(open));
  describe("the stored history", () => testHistory(open));
  describe("threads in format 1", () => testReleased(open));
  describe("stop", () => testStop(open));
  describe("owners", () => testOwners(open));
  describe("what is kept", () => testKeeping(open));
  describe("threads", () => testThreads(open));
  describe("deploys", () => testDeploys(open));
  describe("conversations", () => testConversations(open));
}
