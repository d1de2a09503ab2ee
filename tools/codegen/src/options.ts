import {
  type DescEnum,
  type DescExtension,
  type DescField,
  type DescFile,
  type DescMessage,
  getOption,
} from "@bufbuild/protobuf";

// The messages of proto/ag_ui/options.proto, where each field is explained.

export interface UnionOption {
  name: string;
  tag: string;
  variants: { when: string; name: string; doc: string }[];
}

export interface TypeOptions {
  name: string;
  flatten: boolean;
  oneofTag: string;
  flatUnion?: UnionOption;
  open: boolean;
}

export interface FieldOptions {
  key: string;
  required: boolean;
  requiredIn: string[];
  optionalIn: string[];
  group?: UnionOption;
  inGroup: string;
  empty: number;
  oneOf: string[];
  constant: string;
  pointer: boolean;
  nonNegative: boolean;
  minItems: number;
  object: boolean;
  nullIsAbsent: boolean;
}

export const EMPTY_IS_ABSENT = 0;
export const EMPTY_IS_DEFAULT = 2;

export const typeOptions = (message: DescMessage): TypeOptions => option(message, "json_type") as TypeOptions;

export const fieldOptions = (field: DescField): FieldOptions => option(field, "json") as FieldOptions;

export const isJsonOnly = (file: DescFile): boolean => option(file, "json_only") === true;

/** The JSON spelling of each value, by number. */
export function enumNames(type: DescEnum): Map<number, string> {
  const lower = option(type, "json_lower_case") === true;
  return new Map(type.values.map(({ number, name }) => [number, lower ? name.toLowerCase() : name]));
}

const extensions = new Map<string, DescExtension>();

/** Takes the options' own descriptors from the request, so the plugin needs no generated code to start. */
export function loadOptions(files: readonly DescFile[]): void {
  for (const extension of files.flatMap((file) => file.extensions)) {
    extensions.set(extension.typeName, extension);
  }
}

/** `getOption` decodes the bytes on each call, and a field is asked about dozens of times. An element has one option. */
const decoded = new WeakMap<object, unknown>();

function option(element: DescField | DescMessage | DescEnum | DescFile, name: string): unknown {
  const extension = extensions.get(`ag_ui.${name}`);
  if (!extension) throw new Error(`ag_ui/options.proto does not declare the option ${name}.`);
  if (!decoded.has(element)) decoded.set(element, getOption(element, extension));
  return decoded.get(element);
}
