// The clients that the Redis store works with, and how it refuses the others.
import { quote } from "@runwire/core";

export interface Subscriber {
  readonly isOpen: boolean;
  readonly isReady: boolean;
  subscribe(channel: string, listener: (message: string) => void): Promise<unknown>;
  unsubscribe(channel: string, listener: (message: string) => void): Promise<unknown>;
  on(event: "error" | "end" | "ready", listener: () => void): unknown;
}

/** What is used of a client that `createClient` of the `redis` package has made. */
export interface RedisClient extends Subscriber {
  sendCommand(command: string[], options?: { typeMapping?: object }): Promise<unknown>;
  duplicate(): RedisClient;
  connect(): Promise<unknown>;
  destroy(): void;
  unref(): void;
}

/** What is used of one that `createSentinel` has made. */
export interface RedisSentinel extends Subscriber {
  sendCommand(isReadonly: boolean, command: string[], options?: { typeMapping?: object }): Promise<unknown>;
  getMasterNode(): unknown;
}

export function isSentinel(client: RedisClient | RedisSentinel): client is RedisSentinel {
  return "getMasterNode" in client;
}

export function requireUsable(client: RedisClient | RedisSentinel, prefix: string): void {
  const given: Record<string, unknown> = Object(client);
  if ("masters" in given) {
    throw new TypeError(
      "redisStore does not work on Redis Cluster. Use one Redis, Sentinel, or postgresStore.",
    );
  }
  // A client of ioredis has the methods, and takes other arguments. A pool has no Pub/Sub.
  if (typeof given.isReady !== "boolean" || !("sendCommand" in given && "subscribe" in given)) {
    throw new TypeError(
      "redisStore needs a client of the redis package, not ioredis or a pool: await createClient().connect().",
    );
  }
  // The client prefixes no script's keys and no channel. To do it here would hide the threads that are stored.
  const keyPrefix = String(given._keyPrefix ?? "");
  if (!prefix.startsWith(keyPrefix)) {
    throw new TypeError(
      `The client's keyPrefix does not reach redisStore's keys. Start the store's prefix with it, ${quote(keyPrefix + prefix)}, or pass a client without one.`,
    );
  }
}
