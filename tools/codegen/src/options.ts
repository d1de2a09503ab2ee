// Reads the custom options of proto/ag_ui/options.proto, where each field is explained.
import {
  type DescEnum,
  type DescExtension,
  type DescField,
  type DescFile,
  type DescMessage,
  getOption,
} from "@bufbuild/protobuf";

export interface UnionOption {
  name: string;
  tag: string;
  variants: { when: string; name: string; doc: string; since: string }[];
}

export interface TypeOptions {
  name: string;
  flatten: boolean;
  oneofTag: string;
  flatUnion?: UnionOption;
  open: boolean;
  since: string;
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
  since: string;
}

export interface FamilyOption {
  name: string;
  idKey: string;
  opens: string;
  continues: string[];
  closes: string[];
  chunk: string;
  stands: string[];
}

export const EMPTY_IS_ABSENT = 0;
export const EMPTY_IS_DEFAULT = 2;

export const typeOptions = (message: DescMessage): TypeOptions => option(message, "json_type") as TypeOptions;

export const fieldOptions = (field: DescField): FieldOptions => option(field, "json") as FieldOptions;

export const isJsonOnly = (file: DescFile): boolean => option(file, "json_only") === true;

export const protocolVersion = (file: DescFile): string => option(file, "protocol_version") as string;

export const familyOptions = (file: DescFile): FamilyOption[] => option(file, "family") as FamilyOption[];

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

type Element = DescField | DescMessage | DescEnum | DescFile;

/** `getOption` decodes the bytes on each call, and a field is asked about dozens of times. */
const decoded = new WeakMap<Element, Map<string, unknown>>();

function option(element: Element, name: string): unknown {
  const extension = extensions.get(`ag_ui.${name}`);
  if (!extension) throw new Error(`ag_ui/options.proto does not declare the option ${name}.`);
  const known = decoded.get(element) ?? new Map<string, unknown>();
  decoded.set(element, known);
  if (!known.has(name)) known.set(name, getOption(element, extension));
  return known.get(name);
}
