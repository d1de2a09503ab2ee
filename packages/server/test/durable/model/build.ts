// The client and the server under test: these sources, or those built in the checkout that MODEL_BUILD names.
import { pathToFileURL } from "node:url";

const { MODEL_BUILD } = process.env;
const built = (name: string) => import(pathToFileURL(`${MODEL_BUILD}/packages/${name}/dist/index.js`).href);

export const { Thread } = await (MODEL_BUILD ? built("client") : import("@runwire/client"));
export const { createHandler, memoryStore } = await (MODEL_BUILD
  ? built("server")
  : import("@runwire/server"));
