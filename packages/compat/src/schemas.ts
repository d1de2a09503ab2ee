// The validators of @ag-ui/core/schemas, which CopilotKit imports by name. Most are the protocol's own. The
// rest are older names for those, or parts of them, so nothing here restates the proto.
import * as protocol from "@runwire/protocol";
import * as z from "zod/mini";
import type * as types from "./types/index.js";

export { PROTOCOL_VERSION } from "@runwire/core";
export * from "@runwire/protocol";
export {
  AudioPartSchema as AudioInputContentSchema,
  AudioPartSchema as AudioInputPartSchema,
  ContentPartSchema as InputContentSchema,
  DataSourceSchema as InputContentDataSourceSchema,
  DocumentPartSchema as DocumentInputContentSchema,
  DocumentPartSchema as DocumentInputPartSchema,
  EventSchema as EventSchemas,
  ImagePartSchema as ImageInputContentSchema,
  ImagePartSchema as ImageInputPartSchema,
  PartSourceSchema as InputContentSourceSchema,
  TextPartSchema as TextInputContentSchema,
  UrlSourceSchema as InputContentUrlSourceSchema,
  VideoPartSchema as VideoInputContentSchema,
  VideoPartSchema as VideoInputPartSchema,
} from "@runwire/protocol";

/** The protocol declares its validators by what they accept, which hides their fields from the compiler. */
function fieldsOf(schema: z.ZodMiniType): Record<string, z.ZodMiniType> {
  return (schema as z.ZodMiniObject<Record<string, z.ZodMiniType>>).shape;
}

/** The validator of a field's value, where the field is present. */
function valueOfField<T>(schema: z.ZodMiniType, key: string): z.ZodMiniType<T> {
  const field = fieldsOf(schema)[key];
  return (field instanceof z.ZodMiniOptional ? field.def.innerType : field) as z.ZodMiniType<T>;
}

const { content: _, ...messageFields } = fieldsOf(protocol.DeveloperMessageSchema);
const messageVariants = (protocol.MessageSchema as z.ZodMiniUnion<z.ZodMiniType[]>).def.options;

export const BaseMessageSchema = z.looseObject({
  ...messageFields,
  role: z.string(),
}) as z.ZodMiniType as z.ZodMiniType<types.BaseMessage>;
export const RoleSchema: z.ZodMiniType<types.Role> = z.union(
  messageVariants.map((variant) => valueOfField<types.Role>(variant, "role")),
);
export const TextMessageRoleSchema = valueOfField<types.TextMessageRole>(
  protocol.TextMessageStartEventSchema,
  "role",
);
export const ReasoningEncryptedValueSubtypeSchema = valueOfField<types.ReasoningEncryptedValueSubtype>(
  protocol.ReasoningEncryptedValueEventSchema,
  "subtype",
);
export const SubagentRunIdSchema = valueOfField<types.SubagentRunId>(
  protocol.SubagentStartedEventSchema,
  "subagentRunId",
);
export const AttributableSchema: z.ZodMiniType<types.Attributable> = z.looseObject({
  subagentRunId: z.optional(SubagentRunIdSchema),
});
export const MetadataSchema = valueOfField<types.Metadata>(protocol.BaseEventSchema, "metadata");
export const OptionalMetadataSchema: z.ZodMiniType<types.Metadata | undefined> = z.optional(MetadataSchema);
export const JsonPatchSchema = valueOfField<types.JsonPatch>(protocol.StateDeltaEventSchema, "delta");
export const JsonPointerSchema = valueOfField<types.JsonPointer>(protocol.AddOperationSchema, "path");
export const StateSchema: z.ZodMiniType<types.State> = z.any();
