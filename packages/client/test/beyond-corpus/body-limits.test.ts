// The limits on a response's bytes, and on how long they may take.
import { expect, test } from "vitest";
import {
  bodyOf,
  custom,
  expectAdmitted,
  expectRefused,
  finished,
  play,
  run,
  started,
  text,
} from "./support.js";

const ping = custom("x".repeat(60));
const within = (frameSize: number) => ({ limits: { frameSize } });

test("limits.frameSize counts a binary frame with its prefix", async () => {
  expectAdmitted(await play(run(ping), within(85), "protobuf"), run(ping));
  const refused = await play(run(ping), within(84), "protobuf");
  expectRefused(refused, [started], "PB-8", "limits.frameSize", "85", "84");
});

test("a prefix that claims 4 GB is refused at once, as the length is unsigned", async () => {
  const refused = await play([started, Uint8Array.of(255, 255, 255, 255, 0)], {}, "protobuf");
  expectRefused(refused, [started], "PB-8", "limits.frameSize", "10485760");
});

test("limits.frameSize counts the characters of an SSE line", async () => {
  expectAdmitted(await play(run(ping), within(113)), run(ping));
  expectRefused(await play(run(ping), within(112)), [started], "SSE-8", "limits.frameSize");
});

test("the lines of an SSE frame count together", async () => {
  const frame = `data: {"type":"CUSTOM","name":"acme.ping","value":\ndata: "${"x".repeat(70)}"}\n\n`;
  expectRefused(await play([started, frame, finished], within(100)), [started], "SSE-8", "limits.frameSize");
});

test("the limit is on each frame, and not on a read or on the body", async () => {
  const events = run(...text("m1"));
  const body = bodyOf(events);
  const reads = [body.subarray(0, 150), body.subarray(150, 300), body.subarray(300)];
  expectAdmitted(await play(reads, within(100)), events);
});

test("a line that never ends is refused as soon as it is over the limit", async () => {
  const reads = [started, `data: "${"x".repeat(90)}`, "x".repeat(90)];
  expectRefused(await play({ reads, stalls: true }, within(150)), [started], "SSE-8", "limits.frameSize");
});

test("a page that goes on and on with no event is refused without waiting for its end", async () => {
  const reads = Array(3).fill("<p>Please sign in</p>\n".repeat(3));
  const { error } = await play({ reads, contentType: "text/html", stalls: true }, within(60));
  expect(error).toMatchObject({ code: "no-events", rule: "RUN-10" });
  expect(error?.message).toContain("Please sign in");
});

test("heartbeats may fill three frames before the first event, and any number after it", async () => {
  const beats = (count: number) => ": keep-alive..\n".repeat(count);
  expectAdmitted(await play([beats(20), started, beats(30), finished], within(100)), run());
});

test("a server that goes silent fails the run after limits.idleTimeout, and no end is made up", async () => {
  const reads = [started, ...text("m1").slice(0, 2)];
  const { error, events } = await play({ reads, stalls: true }, { limits: { idleTimeout: 300 } });
  expect(error).toMatchObject({ code: "idle-timeout", rule: "RUN-10" });
  expect(events).toEqual(reads);
});

test("no more of a refusal is kept than limits.errorBody, however its reads fall", async () => {
  const reply = { reads: ["12345", "6789", "0abc", "defghijklmnop"], status: 500, contentType: "text/plain" };
  const { error } = await play(reply, { limits: { errorBody: 10 } });
  expect(error).toMatchObject({ code: "http-status", rule: "SSE-5", status: 500, body: "1234567890" });
});

test("a refusal whose body never ends is reported with what has come of it", async () => {
  const reply = { reads: ["Bad gateway"], status: 502, contentType: "text/plain", stalls: true };
  const { error } = await play(reply, { limits: { idleTimeout: 5000 } });
  expect(error).toMatchObject({ code: "http-status", rule: "SSE-5", status: 502, body: "Bad gateway" });
});

test("an empty read between a CR and its LF does not make two line ends of them", async () => {
  const frame = ['data: {"type":"CUSTOM","name":"acme.ping",\r', "", '\ndata: "value":1}\r\n\r\n'];
  expectAdmitted(await play([started, ...frame, finished]), run(custom(1)));
});

test("an error quotes no more than 80 characters of an id", async () => {
  const messageOf = async (messageId: string) =>
    (await play(run({ type: "TEXT_MESSAGE_END", messageId }))).error?.message;
  const id = "x".repeat(80);
  expect(await messageOf(id)).toContain(`"${id}"`);
  expect(await messageOf(`${id}y`)).toContain(`"${id}…"`);
});
