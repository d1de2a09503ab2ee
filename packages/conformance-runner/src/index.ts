export { type AssertionName, type Encoding, type Fixture, noKillReason } from "./fixture.js";
