import { config } from "zod";

// zod otherwise probes for `new Function` when a schema is made, which the page's policy forbids and reports.
config({ jitless: true });

export * from "zod";
