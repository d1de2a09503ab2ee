/** A version 4 UUID. Plain-HTTP pages lack `crypto.randomUUID`, and React Native lacks `crypto`. */
export function randomId(): string {
  return (
    globalThis.crypto?.randomUUID?.() ??
    "xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx".replace(/x/g, () => Math.floor(Math.random() * 16).toString(16))
  );
}
