// Lanes that meet a fixture must also end alike, in what the fixture does not assert.
import { overridesFor } from "./expectation.js";
import type { Fixture } from "./fixture.js";
import type { LaneInfo, Observation } from "./lane.js";
import { difference, isRecord } from "./match.js";

/** Two lanes that both met the fixture, but ended differently. */
export interface Disagreement {
  lanes: [string, string];
  path: string;
  values: [unknown, unknown];
}

export interface Witness {
  lane: LaneInfo;
  observation: Observation;
}

const COMPARED = ["outcome", "messages", "state", "events"] as const;

/** An id that the fixture never mentions was invented by the client, so only its place can be compared. */
function comparable({ outcome, messages, state, events }: Observation, source: string): Observation {
  return {
    outcome,
    state,
    events: events?.map((event) => (isRecord(event) ? event.type : event)),
    messages: messages?.map((message) =>
      isRecord(message) && !source.includes(JSON.stringify(message.id))
        ? { ...message, id: "(invented)" }
        : message,
    ),
  };
}

function sameOverrides(fixture: Fixture, a: LaneInfo, b: LaneInfo): boolean {
  const [left, right] = [overridesFor(fixture, a), overridesFor(fixture, b)];
  return left.length === right.length && left.every((override, index) => override === right[index]);
}

/** An override is how a fixture says that a lane differs, so lanes under the same overrides must agree. */
export function disagreements(fixture: Fixture, witnesses: readonly Witness[]): Disagreement[] {
  // How much a client has read when its connection breaks is a matter of timing.
  if (fixture.response?.end === "reset") return [];
  const source = JSON.stringify(fixture);
  const views = witnesses.map(({ lane, observation }) => ({ lane, view: comparable(observation, source) }));
  return views.flatMap((second, index): Disagreement[] => {
    for (const field of COMPARED) {
      // Each lane is compared with the first that it must agree with, so one odd lane is not set against every other.
      const first = views
        .slice(0, index)
        .find(({ lane }) => lane.observes.includes(field) && sameOverrides(fixture, lane, second.lane));
      if (!first || !second.lane.observes.includes(field)) continue;
      const found = difference(first.view[field], second.view[field], "exact", field);
      if (found) {
        return [
          {
            lanes: [first.lane.name, second.lane.name],
            path: found.path,
            values: [found.expected, found.actual],
          },
        ];
      }
    }
    return [];
  });
}
