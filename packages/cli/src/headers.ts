// The `--header` option of each command that sends a request.
import { InvalidArgumentError, Option } from "commander";

/** `--header "Name: value"`, repeatable. The parsed option is a record, or undefined if it was not given. */
export function headerOption(): Option {
  return new Option("-H, --header <header>", 'send a header, as "Name: value" (repeatable)').argParser(
    addHeader,
  );
}

function addHeader(text: string, earlier: Record<string, string> | undefined): Record<string, string> {
  const headers = new Headers(earlier);
  const [, name = "", value = ""] = /^([^:]*):(.*)$/s.exec(text) ?? [];
  try {
    headers.append(name.trim(), value);
  } catch {
    throw new InvalidArgumentError('Write it as "Name: value", on one line and in Latin-1 characters.');
  }
  return Object.fromEntries(headers);
}
