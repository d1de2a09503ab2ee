import { Thread } from "@runwire/client";
import { createHandler, memoryStore } from "@runwire/server";
import { expect, test } from "vitest";
import { createDemoAgent } from "../src/demo/index.js";

/** It is Tuesday, 11:00 in Oslo. */
const clock = {
  name: "get_local_time",
  description: "",
  execute: () => ({ now: "2031-03-04T10:00:00Z", timeZone: "Europe/Oslo" }),
};

function serve(durable = true) {
  const start = () =>
    createHandler(createDemoAgent({ pace: 0 }), {
      ...(durable && { store: memoryStore(), owner: () => "me" }),
      onDiagnostic() {},
    });
  let handler = start();
  const fetch = (url, init) => handler(new Request(url, init));
  return {
    open: () => new Thread<any>({ url: "http://localhost/", fetch, tools: [clock], durable }),
    restart() {
      handler = start();
    },
  };
}

function approve(thread: Thread, options = {}) {
  const interruptId = thread.getSnapshot().interrupts[0].id;
  return thread.continue({
    resume: [{ interruptId, status: "resolved", payload: { approved: true } }],
    ...options,
  });
}

const said = (thread: Thread) => thread.messages.findLast(({ role }) => role === "assistant")?.content;

test.each([
  ["Book a review", "Review", "2031-03-05 10:00", /^You are free/],
  ["Book a review at 3pm", "Review", "2031-03-05 15:00", /^You are free/],
  ["Book a review on Friday at 9:15.", "Review", "2031-03-07 09:15", /^You are free/],
  ["Book a review at 3 on Sunday", "Review", "2031-03-09 15:00", /^You are free/],
  ["Book a review today", "Review", "2031-03-04 14:00", /^You are free/],
  ["Plan lunch tomorrow at noon", "Lunch", "2031-03-05 12:00", /^You are free/],
  ["Book 2 rooms on 2031-04-01", "2 rooms", "2031-04-01 10:00", /^You are free/],
  ["Book a review today at 9am", "Review", "2031-03-05 09:00", /^The time .* has passed/],
  ["Book a review next week", "Review next week", "2031-03-05 10:00", /^I cannot read “next week”/],
  ["Book a review on 7 June", "Review on 7 June", "2031-03-05 10:00", /^I cannot read “on 7 June”/],
  ["Book a review at 25:00", "Review at 25:00", "2031-03-05 10:00", /^I cannot read “at 25:00”/],
  ["Book it on 2031-02-30", "It on 2031-02-30", "2031-03-05 10:00", /^I cannot read “on 2031-02-30”/],
])("%j pencils in %j for %s", async (request, title, when, words) => {
  const thread = serve().open();
  await thread.send(request);
  const [date, time] = when.split(" ");
  expect(thread.state.events).toMatchObject([{ title, date, time }]);
  expect(said(thread)).toMatch(words);
});

test("a time that overlaps a booking is said to be taken", async () => {
  const thread = serve().open();
  await thread.send("Book a review on Friday at 3pm");
  await approve(thread);
  await thread.send("Book a call on Friday at 15:30");
  expect(said(thread)).toMatch(/^The time that you asked for is taken.*Monday 10 March at 15:30/);
});

test("it books the call that was approved, and not what the state says by then", async () => {
  const thread = serve().open();
  await thread.send("Book a review");
  thread.setState(({ events }) => ({ events: [{ ...events[0], title: "Holiday" }] }));
  await approve(thread);
  expect(thread.state.events).toMatchObject([{ title: "Review", status: "booked" }]);
});

test("regenerating a booked turn confirms it again, and books nothing more", async () => {
  const thread = serve().open();
  await thread.send("Book a review");
  await approve(thread);
  expect(await thread.regenerate()).toMatchObject({ stop: "done" });
  expect(said(thread)).toMatch(/^Booked/);
  expect(thread.state.events).toMatchObject([{ status: "booked" }]);
});

test("an edit rubs out the proposal", async () => {
  const thread = serve().open();
  await thread.send("Book a review");
  await thread.edit(thread.messages[0].id, "help");
  expect(thread.state).toEqual({ events: [] });
});

test.each([
  ["with a store", true, /^That approval has lapsed/],
  ["without a store", false, /^I have no answer that I can act on/],
])("an approval that a server %s has forgotten books nothing, and it says so", async (_, durable, words) => {
  const server = serve(durable);
  const thread = server.open();
  await thread.send("Book a review");
  server.restart();
  await approve(thread);
  expect(said(thread)).toMatch(words);
  expect(JSON.stringify(thread.state)).not.toMatch("booked");
});

test("each conversation has its own failure", async () => {
  const { open } = serve();
  const threads = [open(), open()];
  for (const thread of threads) expect(await thread.send("fail")).toMatchObject({ stop: "error" });
  for (const thread of threads) expect(await thread.retry()).toMatchObject({ stop: "done" });
});
