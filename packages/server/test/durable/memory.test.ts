import { memoryStore } from "@runwire/server";
import { testContract } from "./contract.js";

testContract((options) => {
  const store = memoryStore(options);
  return [store, store];
});
