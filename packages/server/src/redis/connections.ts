// The Redis store's connections: one that runs scripts on the primary, and one that listens.
import { RECOVERY, withTimeout } from "../durable/timing.js";
import { isSentinel, type RedisClient, type RedisSentinel, type Subscriber } from "./client.js";

/** A Redis that has answered nothing for this many milliseconds counts as down. */
const TIMEOUT = 3000;

type Listener = (message: string) => void;

export class Connections {
  readonly #client: RedisClient | RedisSentinel;
  readonly #notesChannel: string;
  readonly #onNote: Listener;
  readonly #hashes = new Map<string, string>();
  /** Those that were opened here. They are closed with the application's client. */
  readonly #own = new Set<RedisClient>();
  /** The application's client, until a failover leaves that on a replica. */
  #primary: RedisClient | RedisSentinel;
  #replaced: Promise<unknown> | undefined;
  #subscriber: Subscriber | undefined;
  #recoveredAt = 0;
  #replies = 0;

  constructor(client: RedisClient | RedisSentinel, notesChannel: string, onNote: Listener) {
    this.#client = client;
    this.#primary = client;
    this.#notesChannel = notesChannel;
    this.#onNote = onNote;
    let wasConnected = client.isReady;
    client.on("ready", () => {
      if (wasConnected) this.#noteRecovery();
      wasConnected = true;
    });
    // An error event that nobody hears ends the process. The operations that fail report an outage instead.
    client.on("error", ignore);
    client.on("end", () => {
      for (const connection of this.#own) this.#close(connection);
      this.#primary = client;
      this.#subscriber = undefined;
    });
  }

  get isRecovering(): boolean {
    return performance.now() < this.#recoveredAt;
  }

  async run(script: string, keys: string[], values: (string | number | undefined)[]): Promise<unknown> {
    const operands = [String(keys.length), ...keys, ...values.map((value) => String(value ?? ""))];
    const primary = this.#primary;
    try {
      return await this.#evaluate(script, operands);
    } catch (error) {
      // Sentinel finds the new primary by itself.
      if (isSentinel(primary) || !/\b(READONLY|MASTERDOWN)\b/.test((error as Error).message)) throw error;
      if (primary === this.#primary) this.#replace(primary);
      await this.#replaced;
      return this.#evaluate(script, operands);
    }
  }

  /** A message that this connection misses is only late: writers and followers also ask every few seconds. */
  listen(): Subscriber | undefined {
    const client = this.#client;
    if (!client.isOpen) return undefined;
    if (this.#subscriber?.isOpen) return this.#subscriber;
    this.#subscriber = isSentinel(client) ? client : this.#open(client).connection;
    this.#subscriber.subscribe(this.#notesChannel, this.#onNote).catch(ignore);
    return this.#subscriber;
  }

  /** Resolves to the way to unsubscribe. */
  async subscribe(channel: string, listener: Listener): Promise<() => void> {
    const subscriber = this.#primary.isReady && this.listen();
    if (!subscriber) return ignore;
    const subscribed = subscriber.subscribe(channel, listener);
    await withTimeout("Redis", TIMEOUT, subscribed).catch(ignore);
    return () => void subscribed.then(() => subscriber.unsubscribe(channel, listener)).catch(ignore);
  }

  /** Runs a script by its hash, and loads it whenever Redis does not know that, as after a restart. */
  async #evaluate(script: string, operands: string[]): Promise<unknown> {
    const primary = this.#primary;
    // The client would queue the command until Redis is back, long after its request was refused.
    if (!primary.isReady) throw new Error("The Redis client is not connected.");
    // The application may have told its client to give buffers in place of text.
    const options = { typeMapping: {} };
    const send = (command: string[]): Promise<unknown> =>
      isSentinel(primary)
        ? primary.sendCommand(false, command, options)
        : primary.sendCommand(command, options);

    const hash = this.#hashes.get(script);
    try {
      if (hash) return await this.#await(send(["EVALSHA", hash, ...operands]));
    } catch (error) {
      if (!(error as Error).message?.startsWith("NOSCRIPT")) throw error;
    }
    const asked = Promise.all([send(["SCRIPT", "LOAD", script]), send(["EVAL", script, ...operands])]);
    const [loaded, reply] = await this.#await(asked);
    this.#hashes.set(script, String(loaded));
    return reply;
  }

  /** Replies come in order, so while those to earlier commands arrive, Redis is only busy. */
  async #await<T>(asked: Promise<T>): Promise<T> {
    const reply = await withTimeout("Redis", TIMEOUT, asked, () => this.#replies);
    this.#replies++;
    return reply;
  }

  /** The address now leads to the new primary, but only for a new connection. The application's is left alone. */
  #replace(replica: RedisClient): void {
    const { connection, connected } = this.#open(replica);
    connection.on("ready", () => this.#noteRecovery());
    this.#primary = connection;
    this.#replaced = withTimeout("Redis", TIMEOUT, connected).catch(ignore);
    this.#close(replica);
  }

  #open(model: RedisClient): { connection: RedisClient; connected: Promise<unknown> } {
    const connection = model.duplicate();
    this.#own.add(connection);
    connection.on("error", ignore);
    connection.unref();
    return { connection, connected: connection.connect().catch(ignore) };
  }

  #close(connection: RedisClient): void {
    if (this.#own.delete(connection) && connection.isOpen) connection.destroy();
  }

  #noteRecovery(): void {
    this.#recoveredAt = performance.now() + RECOVERY;
  }
}

function ignore(): void {}
