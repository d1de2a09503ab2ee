// Keeps a thread that its server stores. The server orders tabs and devices, so there are no locks here. The save
// is only a copy, and is shown only once the server has agreed that it is this user's.
import { type ExpandedEvent, memberOf, REVISION_HEADER, randomId } from "@runwire/core";
import type { RunwireError } from "../error.js";
import { isResting } from "../life/phase.js";
import type { Snapshot } from "../life/snapshot.js";
import type { Thread } from "../thread.js";
import { onComingBack } from "../turn/page.js";
import { type Action, Keeper } from "./keeper.js";
import { credentialsOf, sessionOf, type UseThreadOptions } from "./options.js";
import { announce, ask, onAnnounced } from "./server.js";
import type { News, Save } from "./shelf.js";

/** A `connect` of the hook's own. */
interface Connection {
  readonly leaving: AbortController;
  /** It never rejects. */
  ended?: Promise<void>;
  /** What the page goes on showing, until the server says that a run is live. */
  before: Snapshot | undefined;
}

function revisionOf(thread: Thread): string | undefined {
  return sessionOf(thread).stored.revision;
}

function unlessAborted(promise: Promise<void>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    promise.then(resolve);
  });
}

export class DurableKeeper extends Keeper {
  /** A save whose owner the server has yet to check. Meanwhile `thread` is an empty one of the same id. */
  #copy: Pick<News, "thread" | "save"> | undefined;
  /** Whether the thread is from a save that names no owner, as those of the first release do. */
  #isInherited = false;
  /** What the server gave for the thread while it had none. It only marks the owner of a first message. */
  #blankRevision: string | undefined;
  #hasLoaded = this.options.current.id === undefined && !this.shelf;
  #loadError: RunwireError | undefined;
  #connection: Connection | undefined;
  #saved: Snapshot | undefined;

  get isLoading(): boolean {
    return !this.#hasLoaded && !this.#loadError;
  }

  override get snapshot(): Snapshot {
    const own = super.snapshot;
    const before = this.#connection?.before;
    if (before) return { ...before, state: own.state };
    return this.#loadError ? { ...own, status: "failed", error: this.#loadError } : own;
  }

  /** Following a run is no work of this page's. */
  override get isAtWork(): boolean {
    return this.#connection ? this.isWaiting : super.isAtWork;
  }

  /** The message of a turn that has failed may never have reached the server. */
  override get isWorthKeeping(): boolean {
    return super.isWorthKeeping || (this.#hasLoaded && this.thread.getSnapshot().status === "failed");
  }

  override isFor(options: UseThreadOptions): boolean | Promise<boolean> {
    const revision = revisionOf(this.#copy?.thread ?? this.thread) ?? this.#blankRevision;
    // A page that sends and at once changes its route has had no answer yet.
    if (revision === undefined) return this.isAtWork && super.isFor(options);
    const input = { threadId: this.thread.id, runId: randomId(), messages: [], runwire: { revision } };
    return ask(options, "connect", input)
      .then((response) => response.body?.cancel())
      .then(
        () => true,
        () => false,
      );
  }

  override setOptions(options: UseThreadOptions): void {
    const mayBeAnotherUser = credentialsOf(options) !== credentialsOf(this.options.current);
    super.setOptions(options);
    // React allows no update in the effect that brings the options.
    if (mayBeAnotherUser && this.isMounted) queueMicrotask(() => this.#reconnect());
  }

  override retryLoading(): Promise<void> | undefined {
    return this.#loadError && this.#connect();
  }

  override stop(): void {
    // A connection that only looks for news is no turn. Stopping it would stop whichever run another device has.
    if (this.#connection?.before) this.stopWaiting();
    else super.stop();
    this.changed();
  }

  override reset(): void {
    super.reset();
    this.#forget();
    this.#connect();
  }

  protected load(): void {
    const hasSave = this.#takeSave(true);
    // There is nothing to wait for under an id that has only just been drawn.
    if (!hasSave && this.options.current.id === undefined) this.#hasLoaded = true;
    this.#connect();
  }

  protected watch(signal: AbortSignal): void {
    // A thread that has lost its own run takes that turn up at the same event, and must come first.
    const stopListening = onComingBack(() => setTimeout(() => signal.aborted || this.#refresh()));
    const stopHearing = onAnnounced(this.options.current, ({ id, isDeleted }) => {
      if (!isDeleted || id !== this.thread.id) return;
      this.#forget();
      super.reset();
    });
    signal.addEventListener("abort", () => {
      stopListening();
      stopHearing();
      this.#connection?.leaving.abort();
    });
    this.#refresh();
  }

  protected async admit<T>({ signal, needsLatest, work }: Action<T>): Promise<T> {
    this.#takeSave();
    if (needsLatest || this.#copy) this.#connect();
    // The server catches up a thread that is behind, so a turn need not wait for mere news.
    else if (this.#hasLoaded && this.#connection?.before) this.#connection.leaving.abort();
    while (this.#connection?.ended) await unlessAborted(this.#connection.ended, signal);
    if (this.#copy) throw this.#loadError;
    this.#loadError = undefined;
    this.#hasLoaded = true;
    this.#markOwner();
    try {
      return await work();
    } finally {
      announce(this.options.current, { id: this.thread.id, isDeleted: false });
    }
  }

  protected save(): void {
    const { shelf, thread } = this;
    const snapshot = thread.getSnapshot();
    if (!shelf || this.#copy || snapshot === this.#saved) return;
    // Another tab may have begun a new thread under the key.
    const news = shelf.readNews();
    if (news?.save && news.thread.id !== thread.id) return;
    this.#saved = snapshot;
    // If the copy does not fit, the id is enough to find the thread again.
    if (!shelf.write(this.toSave()) && revisionOf(thread) !== undefined)
      shelf.write(this.options.create(thread.id).toJSON());
  }

  /** A revision begins with it. While a copy is unchecked, the user is not known. */
  protected override get ownerMark(): string | undefined {
    return this.#copy ? undefined : (revisionOf(this.thread) ?? this.#blankRevision)?.split(".")[0];
  }

  protected override toSave(): Save {
    const save = super.toSave();
    if (save.stored?.revision !== undefined) return save;
    if (this.#isInherited) return { ...save, stored: undefined };
    return save.runId === undefined
      ? save
      : { ...save, stored: { ...save.stored, revision: this.#blankRevision } };
  }

  protected override hold(thread: Thread, save?: Save): void {
    if (thread.id !== this.thread.id) this.#blankRevision = undefined;
    super.hold(thread, save);
    this.#isInherited = save !== undefined && save.stored === undefined;
    this.#saved = thread.getSnapshot();
  }

  protected override noteResponse({ headers }: Response): void {
    this.#blankRevision = headers?.get(REVISION_HEADER) ?? this.#blankRevision;
  }

  protected override noteEvent(event: ExpandedEvent): void {
    super.noteEvent(event);
    if (event.type === "RUN_STARTED" && !this.#connection)
      announce(this.options.current, { id: this.thread.id, isDeleted: false });
  }

  #forget(): void {
    this.#connection?.leaving.abort();
    this.#connection = this.#copy = this.#loadError = undefined;
    this.#hasLoaded = true;
  }

  /** Takes up the save if this page has just opened, or if another tab has begun a new thread under the key. */
  #takeSave(isFirst = false): boolean {
    const news = this.shelf?.readNews();
    if (!news) return false;
    this.shelf?.accept(news);
    const { save, thread } = news;
    if (!save || (!isFirst && thread.id === this.thread.id)) return false;
    this.#forget();
    this.#hasLoaded = false;
    if (thread.id !== this.thread.id) this.hold(this.options.create(thread.id));
    // Without a revision, nothing says whose messages these are.
    if (save.stored === undefined || save.stored.revision !== undefined) this.#copy = news;
    if (!isFirst) this.#connect();
    return true;
  }

  /** Gives an owner to messages that the server has never taken, so that it refuses them from any other user. */
  #markOwner(): void {
    const { phase, stored } = sessionOf(this.thread);
    const hasMessages = phase.runId !== undefined || this.#isInherited;
    if (!hasMessages || !this.#blankRevision || stored.revision !== undefined || this.#copy) return;
    stored.reach(this.#blankRevision, phase.runId);
    this.#isInherited = false;
    this.#saved = undefined;
  }

  #refresh(): void {
    if (this.isAtWork) return;
    this.#takeSave();
    this.#connect();
  }

  /** A turn or a connection that is open was begun with the former credentials. */
  async #reconnect(): Promise<void> {
    while (this.lastAction) await this.lastAction;
    const connection = this.#connection;
    connection?.leaving.abort();
    await connection?.ended;
    if (this.isMounted) this.#refresh();
  }

  /** Brings the thread up to date, and follows a run that is live. It executes no tool and starts no run. */
  #connect(): Promise<void> | undefined {
    const thread = this.#copy?.thread ?? this.thread;
    if (this.#connection || !isResting(sessionOf(thread).phase)) return this.#connection?.ended;
    this.#loadError = undefined;
    const connection: Connection = { leaving: new AbortController(), before: this.thread.getSnapshot() };
    this.#connection = connection;
    connection.ended = this.#follow(thread, connection);
    this.changed();
    return connection.ended;
  }

  async #follow(thread: Thread, connection: Connection): Promise<void> {
    const session = sessionOf(thread);
    const { phase } = session;
    const { signal } = connection.leaving;
    this.#markOwner();
    const hadRevision = revisionOf(thread) !== undefined;
    /** A thread drops a copy that its server disowns, and the revision with it. */
    const isDisowned = (): boolean => hadRevision && revisionOf(thread) === undefined;
    let isAnswered = false;
    const onAnswer = (): void => {
      if (!isAnswered && !signal.aborted) this.#show(isDisowned());
      isAnswered = true;
    };
    const onEvent = (event: ExpandedEvent): void => {
      onAnswer();
      if (event.type !== "RUN_STARTED" || !memberOf(event.metadata?.runwire, "live")) return;
      connection.before = undefined;
      this.#hasLoaded = true;
    };

    try {
      await thread.connect({ signal, onEvent });
      onAnswer();
      if (!signal.aborted) this.#hasLoaded = true;
    } catch (thrown) {
      const error = thrown as RunwireError;
      const isStoppedByUser = error.code === "aborted" && !signal.aborted;
      // No turn has failed, so the thread stands where it stood, and `retry` starts no run because of this.
      if (!isStoppedByUser && isResting(phase) && isResting(session.phase) && !isDisowned())
        session.move({ type: "restored", phase });
      if (error.status === 401 && thread === this.thread && hadRevision) this.#hide();
      const isMissed = !this.#hasLoaded || !connection.before;
      if (error.code !== "aborted" && isMissed) this.#loadError = error;
    }
    // Otherwise a thread that has given up would come back to this connection by itself.
    connection.leaving.abort();
    if (this.#connection === connection) this.#connection = undefined;
    if (this.#isInherited) this.#markOwner();
    if (thread === this.thread && this.#hasLoaded) this.save();
    this.changed();
  }

  /** The user has logged out, so the thread is a copy again, for whoever comes next to prove their own. */
  #hide(): void {
    this.#copy = { thread: this.thread, save: this.toSave() };
    this.#hasLoaded = false;
    this.hold(this.options.create(this.thread.id));
  }

  /** The server has answered, so the copy is this user's or has been dropped. */
  #show(isDisowned: boolean): void {
    const copy = this.#copy;
    this.#copy = undefined;
    if (copy) this.hold(copy.thread, isDisowned ? undefined : copy.save);
    if (isDisowned) this.#isInherited = false;
    if (isDisowned) for (const { id } of this.outbox.unsent) this.outbox.dismiss(id);
    if (copy) this.outbox.takeNote(this.takeUnsent());
  }
}
