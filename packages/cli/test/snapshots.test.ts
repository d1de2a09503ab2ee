import { Thread } from "@runwire/client";
import { expect, test } from "vitest";
import { Inspector, sharedPaths } from "../src/conformance/snapshots.js";

const sound = new Thread({ state: { list: [1] } }).getSnapshot();

function faults(snapshot, getters = snapshot) {
  const inspector = new Inspector();
  inspector.snapshot(snapshot, getters);
  return [...inspector.faults];
}

const withState = (state) => Object.freeze({ ...sound, state: Object.freeze(state) });

test("each broken promise of a snapshot is named, with its place", () => {
  expect(faults(sound)).toEqual([]);
  expect(faults({ ...sound })).toEqual(["the snapshot is not frozen"]);
  expect(faults(withState({ list: [] }))).toEqual(["state.list is not frozen"]);
  expect(faults(withState({ name: undefined }))).toEqual(["state.name is undefined"]);
  expect(faults(sound, { ...sound, messages: [] })).toEqual(["thread.messages is not the snapshot's object"]);
});

test("an event need not be frozen, but holds no undefined", () => {
  const inspector = new Inspector();
  inspector.event({ type: "CUSTOM", value: {}, metadata: undefined });
  expect([...inspector.faults]).toEqual(["event.metadata is undefined"]);
});

test("only the same object is shared, not an equal one", () => {
  const kept = { inner: {} };
  expect(sharedPaths({ a: [kept, {}], n: 1 }, { a: [kept, {}], n: 1 })).toEqual(["a.0"]);
});
