// Keeps a thread that no server stores. Tabs that share its save take turns: each waits for the lock, opens what
// the last one wrote, and only then works.
import type { Snapshot } from "../life/snapshot.js";
import type { Thread } from "../thread.js";
import { type Action, isBusy, Keeper } from "./keeper.js";
import { exclusively, sleep } from "./lock.js";
import { mergeTurns, Writes } from "./merge.js";
import type { UseThreadOptions } from "./options.js";
import type { Save } from "./shelf.js";

/** How long a tab's last write may take to reach the others once it has let go. Browsers do not order the two. */
const WRITE_DELAY = 200;

/** Whether the thread was saved in the middle of a run, which another tab may still be making. */
function isMidRun({ status, error }: Snapshot): boolean {
  return status === "disconnected" && !error;
}

export class LocalKeeper extends Keeper {
  /** The thread as it was last saved or opened. */
  #saved: Snapshot = this.snapshot;
  readonly #writes = new Writes();
  /** The action that does nothing but wait for another tab. */
  #waitForTab: Promise<unknown> | undefined;

  override get isAtWork(): boolean {
    const isOnlyWaiting = this.lastAction !== undefined && this.lastAction === this.#waitForTab;
    return !isOnlyWaiting && super.isAtWork;
  }

  get isLoading(): boolean {
    return !this.isOpen && this.shelf !== undefined;
  }

  override isFor(options: UseThreadOptions): boolean | Promise<boolean> {
    return !this.shelf?.isEmptied(options) && super.isFor(options);
  }

  protected load(): void {
    this.#catchUp();
    this.outbox.takeNote(this.takeUnsent());
  }

  protected watch(signal: AbortSignal): void {
    if (!this.shelf) return;
    const onStorage = (): void => {
      if (this.#catchUp()) this.#awaitOtherTab();
    };
    this.#catchUp();
    this.#awaitOtherTab();
    globalThis.addEventListener?.("storage", onStorage, { signal });
    globalThis.addEventListener?.("pageshow", onStorage, { signal });
  }

  protected admit<T>({ signal, work }: Action<T>): Promise<T> {
    if (!this.shelf) return work();
    return exclusively(this.shelf, signal, async () => {
      this.#catchUp();
      if (isMidRun(this.snapshot)) {
        await sleep(WRITE_DELAY);
        this.#catchUp();
      }
      return work();
    });
  }

  /** A tab that has changed nothing writes nothing, and no tab writes over what it has not read. */
  protected save(): void {
    const { shelf } = this;
    if (!shelf || this.snapshot === this.#saved) return;
    if (shelf.readNews()) this.#catchUp();
    else if (shelf.write(this.toSave())) this.#saved = this.snapshot;
  }

  protected override toSave(): Save {
    return { ...super.toSave(), writes: this.#writes.add() };
  }

  protected override hold(thread: Thread, save?: Save): void {
    super.hold(thread, save);
    this.#saved = this.snapshot;
  }

  /** Takes on what another tab has saved, and says whether there was anything. */
  #catchUp(): boolean {
    const { shelf, thread, snapshot } = this;
    const news = shelf?.readNews();
    if (!shelf || !news) return false;
    // A turn gives way only to another tab's `reset`, whose thread has had no run.
    const isReset = news.thread.getSnapshot().runId === undefined;
    if (isBusy(snapshot) && !isReset) return false;
    shelf.accept(news);
    const base = this.#saved.messages;
    const theirs = news.thread.messages;
    const missed = this.#writes.missingFrom(news.save?.writes);
    const hasCrossed = !isReset && (snapshot.messages !== base || missed.length > 0);
    const messages = hasCrossed ? mergeTurns(base, snapshot.messages, theirs) : theirs;
    if (messages === theirs) {
      this.#writes.take(news.save?.writes);
      this.hold(news.thread, news.save);
      thread.stop();
    } else {
      this.#writes.take(news.save?.writes, missed);
      this.#saved = news.thread.getSnapshot();
      thread.setMessages(messages);
    }
    this.changed();
    return true;
  }

  /** Shows the thread as busy for as long as the tab that saved it is making its run. */
  #awaitOtherTab(): void {
    if (this.isWaiting || !isMidRun(this.snapshot)) return;
    // It rejects only if the user stops.
    this.act(() => {}).catch(() => {});
    this.#waitForTab = this.lastAction;
  }
}
