// Emits gen/mapping.ts. It reads the descriptors and not the model, because it needs their numbers.
import type { DescEnum, DescField, DescFile, DescMessage } from "@bufbuild/protobuf";
import { armsOf, isFlattened, isImplicit, keyOf, refuse, variantsOf, wireType } from "../fields.js";
import { EMPTY_IS_ABSENT, enumNames, fieldOptions, isJsonOnly, typeOptions } from "../options.js";
import { block, literal, moduleOf } from "./text.js";

/** The tables that packages/protocol/src/codec walks, for every message that an event can hold. */
export function emitMapping(files: readonly DescFile[]): string {
  const declarations = new Map<object, string>();

  const declareMessage = (message: DescMessage): string => {
    const name = localName(message);
    if (declarations.has(message)) return name;
    if (isJsonOnly(message.file)) refuse(message, "it is JSON only, so no event can hold it.");
    const { name: jsonName, oneofTag, flatUnion } = typeOptions(message);
    const tags = new Map(oneofTag ? armsOf(message).map(({ field, when }) => [field, when]) : []);
    const fields = message.fields
      .toSorted((a, b) => a.number - b.number)
      .map((field) => `${declareField(field, tags.get(field) ?? keyOf(field))},`);
    const union = flatUnion && { tag: flatUnion.tag, variants: flatUnion.variants.map(({ when }) => when) };
    const options = trailing({ oneofTag: code(oneofTag), union: code(union) });
    const table = `${literal(jsonName || message.name)}, ${block(fields, "[]")}${options}`;
    declarations.set(message, `const ${name} = message(${table});`);
    return name;
  };

  const declareField = (field: DescField, key: string): string => {
    const type = wireType(field);
    const options = flagsOf(field);
    if (typeof type !== "string" && type.kind === "message") options.message = declareMessage(type);
    if (typeof type !== "string" && type.kind === "enum") {
      options.names = localName(type);
      const names = [...enumNames(type)].map(([no, name]) => `${no < 0 ? `[${no}]` : no}: ${literal(name)},`);
      declarations.set(type, `const ${options.names} = ${block(names)};`);
    }
    const kind = typeof type === "string" ? type : isFlattened(field) ? "flattened" : type.kind;
    const name = isFlattened(field) ? field.name : key;
    return `field(${field.number}, ${literal(name)}, ${literal(kind)}${trailing(options)})`;
  };

  const event = files.flatMap((file) => file.messages).find(({ name }) => name === "Event");
  if (!event) throw new Error("The proto has no Event.");
  const envelope = declareMessage(event);
  return moduleOf([
    'import { field, type MessageMapping, message } from "../codec/mapping.js";',
    ...declarations.values(),
    `export const envelope: MessageMapping = ${envelope};`,
  ]);
}

/** As source text, by the keys of FieldMapping. */
function flagsOf(field: DescField): Record<string, string | undefined> {
  const { required, requiredIn, empty, group, inGroup, object } = fieldOptions(field);
  const siblings = field.parent.fields;
  const repeated = field.fieldKind === "list";
  // As the codec's `Variants` has it: everywhere (true), nowhere (false), or in the listed variants.
  let whereRequired: boolean | string[] = required;
  if (!required && requiredIn.length > 0) whereRequired = requiredIn;
  const whereUsed = variantsOf(field).length > 0 ? variantsOf(field) : true;
  const hasRival = siblings.some(
    (other) => other !== field && keyOf(other) === keyOf(field) && fieldOptions(other).inGroup === inGroup,
  );
  const tag = siblings.find(({ name }) => name === inGroup);
  // The decoder fills fields in by number, and needs the object before its members.
  if (tag && tag.number > field.number) refuse(field, `its number must be above that of ${tag.name}.`);
  return {
    repeated: code(repeated),
    implicit: code(isImplicit(field)),
    nullable: code(wireType(field) === "value" && !repeated && !object && whereRequired !== false),
    keepEmpty: code(repeated && (empty !== EMPTY_IS_ABSENT || whereRequired)),
    required: code(repeated && whereRequired),
    carrier: code(hasRival && whereUsed),
    groupTag: code(group?.tag),
    inGroup: code(tag?.number),
  };
}

const localName = ({ typeName, file }: DescMessage | DescEnum): string =>
  typeName.slice(file.proto.package.length + 1).replaceAll(".", "_");

/** A value as source text, or undefined for one that is the default and need not be written. */
const code = (value: unknown): string | undefined => (value ? literal(value) : undefined);

/** A last argument of options, if any is set. */
function trailing(options: Record<string, string | undefined>): string {
  const set = Object.entries(options).filter(([, value]) => value !== undefined);
  return set.length > 0 ? `, { ${set.map(([key, value]) => `${key}: ${value}`).join(", ")} }` : "";
}
