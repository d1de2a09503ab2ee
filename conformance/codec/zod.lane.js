// Our generated validators, as a codec.
import { EventSchema, RunAgentInputSchema } from "@runwire/protocol";
import { serveCodec } from "./stdio.js";

await serveCodec({
  event: (value) => EventSchema.parse(value),
  input: (value) => RunAgentInputSchema.parse(value),
});
