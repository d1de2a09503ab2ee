// The default downgrades: one row for each addition and each place in a pipeline where it can turn up.
import { type Addition, findAdditions, type Route } from "./additions.js";
import type { Model } from "./model.js";

export interface Downgrade {
  /** The name of the row, and of its draft fixture. */
  name: string;
  place: "downgrade" | "request" | "response";
  cutoff: string;
  addition: Addition;
  routes: Route[];
}

/** Every version before `since`: 1.0.x for 1.1, and 1.x for 2.0. */
function cutoffBelow(since: string): string {
  const [major = 0, minor = 0] = since.split(".").map(Number);
  return minor > 0 ? `${major}.${minor - 1}.x` : `${major - 1}.x`;
}

export function downgradesOf(model: Model): Downgrade[] {
  return findAdditions(model).flatMap((addition) => {
    const { name, since, inEvents, inRequests } = addition;
    const shared = { addition, cutoff: cutoffBelow(since) };
    const downgrades: Downgrade[] = [
      { ...shared, name: `omit-${name}`, place: "request", routes: inRequests },
      { ...shared, name: `drop-${name}`, place: "downgrade", routes: inEvents },
      { ...shared, name: `withhold-${name}`, place: "response", routes: inEvents },
    ];
    return downgrades.filter(({ routes }) => routes.length > 0);
  });
}
