// Generated from proto/ by `npm run generate`. Do not edit.

import type { ClientRow, ServerRow } from "../row.js";

export const generatedClientRows: ClientRow[] = [];

export const generatedServerRows: ServerRow[] = [];
