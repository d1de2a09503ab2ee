// Sends cases to lanes over loopback HTTP, and counts them.
import { messageOf } from "../files.js";
import type { Fixture } from "../fixture.js";
import { type Lane, taskOf } from "../lane.js";
import { repliesOf } from "../reply.js";
import { outOfScope } from "../scope.js";
import type { FixtureServer } from "../server.js";
import type { Case } from "./case.js";
import { type Answer, compare, type Divergence, withoutInventions } from "./compare.js";

export type Pair = [Lane, Lane];

export class Bench {
  /** How many cases have been sent, to all lanes or to two. */
  sent = 0;

  constructor(private readonly server: FixtureServer) {}

  /** An answer from each lane, or `undefined` from one that cannot be asked or that declines. */
  ask(lanes: readonly Lane[], sent: Case): Promise<(Answer | undefined)[]> {
    this.sent++;
    return Promise.all(lanes.map((lane) => this.askOne(lane, sent)));
  }

  async test(pair: Pair, sent: Case): Promise<Divergence | undefined> {
    const [first, second] = await this.ask(pair, sent);
    return first && second && compare(first, second, sent);
  }

  /** As `test`, for a fixture. That is no part of the search, so it is not counted. */
  async testFixture(pair: Pair, sent: Case): Promise<Divergence | undefined> {
    this.sent--;
    return this.test(pair, sent);
  }

  private async askOne(lane: Lane, sent: Case): Promise<Answer | undefined> {
    const fixture: Fixture = { name: "explored", ...sent, expect: { outcome: "completed" } };
    const replies = repliesOf(fixture, lane.info.encoding);
    if ("notCarried" in replies || outOfScope(fixture, lane.info)) return undefined;
    const { url, requests, release } = this.server.serve(fixture, replies);
    try {
      const observation = await lane.run(taskOf(fixture, url));
      if (observation.declined) return undefined;
      return withoutInventions(
        { lane: lane.info, observation, hasCrashed: false, request: requests[0]?.body },
        sent,
      );
    } catch (error) {
      const observation = { error: { message: messageOf(error) } };
      return { lane: lane.info, observation, hasCrashed: true, request: undefined };
    } finally {
      release();
    }
  }
}
