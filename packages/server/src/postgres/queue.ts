// Bounds the statements that are under way, and so the connections, and sends what waits meanwhile as one.

interface Waiting<Item, Reply> {
  readonly item: Item;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

interface Terms<Item, Reply> {
  /** How many batches may be under way. */
  readonly lanes: number;
  readonly batchSize: number;
  /** Resolves to a reply for each item. */
  send(items: Item[]): Promise<Reply[]>;
}

export function createQueue<Item, Reply>(terms: Terms<Item, Reply>): (item: Item) => Promise<Reply> {
  const waiting: Waiting<Item, Reply>[] = [];
  let busyLanes = 0;

  async function work(): Promise<void> {
    busyLanes++;
    // Timers that fall due together fill one batch.
    if (terms.batchSize > 1) await new Promise((resolve) => setTimeout(resolve));
    while (waiting.length > 0) {
      const batch = waiting.splice(0, terms.batchSize);
      try {
        const replies = await terms.send(batch.map(({ item }) => item));
        for (const [index, { resolve }] of batch.entries()) resolve(replies[index] as Reply);
      } catch (error) {
        // In an outage, those behind would each wait for a timeout of their own.
        for (const { reject } of [...batch, ...waiting.splice(0)]) reject(error);
      }
    }
    busyLanes--;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (busyLanes < terms.lanes) void work();
    });
}
