/** A version 4 UUID. Plain-HTTP pages lack `crypto.randomUUID`, and React Native lacks `crypto`. */
export function randomId(): string {
  if (globalThis.crypto?.randomUUID) return globalThis.crypto.randomUUID();
  const hexDigit = (): string => Math.floor(Math.random() * 16).toString(16);
  return "xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx".replace(/x/g, hexDigit);
}
