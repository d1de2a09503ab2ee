// Text by key, in the application's storage or in a bounded memory of the process.

/** Where conversations are kept, as JSON text. A `Map` is one, and so is a client of the `redis` package. */
export interface ThreadStorage {
  get(key: string): string | null | undefined | Promise<string | null | undefined>;
  set(key: string, value: string): unknown;
}

/** Characters that the default storage holds before it forgets what was written longest ago. */
const MEMORY_SIZE = 64 * 2 ** 20;

export function memoryStorage(): ThreadStorage {
  const values = new Map<string, string>();
  let size = 0;
  function forget(key: string): void {
    const value = values.get(key);
    if (value !== undefined) size -= key.length + value.length;
    values.delete(key);
  }
  return {
    get: (key) => values.get(key),
    set(key: string, value: string): void {
      forget(key);
      for (const oldest of values.keys()) {
        if (size + key.length + value.length <= MEMORY_SIZE) break;
        forget(oldest);
      }
      values.set(key, value);
      size += key.length + value.length;
    },
  };
}
