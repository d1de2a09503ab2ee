// The validators of the published @ag-ui/core, as a codec.
import { EventSchema, RunAgentInputSchema } from "@ag-ui/core/schemas";
import { serveCodec } from "./stdio.js";

await serveCodec({
  event: (value) => EventSchema.parse(value),
  input: (value) => RunAgentInputSchema.parse(value),
});
