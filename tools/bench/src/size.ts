// Weighs what each client adds to a page.
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.js";
import type { ClientName } from "./contestant.js";

export type BundleName = ClientName | "events";

/** What an application imports to run an agent over HTTP. The reference has protobuf in its one entry. */
const imports: Partial<Record<BundleName, string>> = {
  runwire: '{ Thread } from "@runwire/client"',
  "runwire-protobuf":
    '{ Thread } from "@runwire/client"; export { protobuf } from "@runwire/client/protobuf"',
  events: '{ streamEvents } from "@runwire/client/events"',
  compat: '{ HttpAgent } from "@runwire/compat"',
  reference: '{ HttpAgent } from "@ag-ui/client"',
  tanstack: '{ ChatClient, fetchServerSentEvents } from "@tanstack/ai-client"',
};

type Size = { minified: number; gzipped: number };
export type Sizes = Partial<Record<BundleName, Size>>;

/** Bytes in a browser bundle, dependencies included. */
export async function measureSizes(names: BundleName[]): Promise<Sizes> {
  const sizes: Sizes = {};
  for (const name of names.filter((name) => name in imports)) {
    const code = await bundle(`export ${imports[name]};`, { platform: "browser", minify: true });
    sizes[name] = { minified: code.length, gzipped: gzipSync(code).length };
  }
  return sizes;
}
