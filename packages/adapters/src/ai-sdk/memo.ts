// What the SDK needs back in a later run, and the protocol has no field for. It travels as the `encryptedValue`
// of a message or a call, which every client returns unchanged (REAS-3). The adapter does not encrypt it.
import { isObject, parseJson } from "@runwire/protocol/stream";
import type { Run } from "@runwire/server";
import type { ProviderMetadata } from "ai";

export interface Memo {
  /** The provider's id for a call that the client knows by another. */
  providerId?: string;
  /** The provider's own data, such as the signature of its reasoning. */
  providerOptions?: ProviderMetadata;
  /** The provider runs this call itself, and takes its result back as part of the assistant's turn. */
  providerExecuted?: boolean;
  needsApproval?: boolean;
  /** The input that an approval's signature covers, where the tool's schema changed what the model wrote. */
  signedInput?: unknown;
}

export async function sendMemo(
  run: Run,
  subtype: "message" | "tool-call",
  entityId: string,
  memo: Memo,
): Promise<void> {
  const encryptedValue = JSON.stringify(memo);
  if (encryptedValue === "{}") return;
  await run.emit({ type: "REASONING_ENCRYPTED_VALUE", subtype, entityId, encryptedValue });
}

/** The value may be another producer's, or a client's invention, so whatever has the wrong shape is ignored. */
export function readMemo({ encryptedValue = "" }: { encryptedValue?: string }): Memo {
  const memo = parseJson(encryptedValue);
  if (!isObject(memo)) return {};
  const { providerOptions } = memo;
  const isByProvider = isObject(providerOptions) && Object.values(providerOptions).every(isObject);
  return {
    providerId: typeof memo.providerId === "string" ? memo.providerId : undefined,
    providerOptions: isByProvider ? (providerOptions as ProviderMetadata) : undefined,
    providerExecuted: memo.providerExecuted === true || undefined,
    needsApproval: memo.needsApproval === true,
    signedInput: memo.signedInput,
  };
}
