import { memoryStore } from "@runwire/server";
import { testContract } from "./contract/index.js";

testContract((options) => {
  const store = memoryStore(options);
  return [store, store];
});
