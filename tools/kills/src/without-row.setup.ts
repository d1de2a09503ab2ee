// Runs before the test file of without-row.config.ts, in the same instance of the modules.
import * as table from "@runwire/shims";
import { removeRow } from "./rows.js";

removeRow(table, process.env.RUNWIRE_WITHOUT_ROW ?? "");
