/** A promise that knows whether anyone has asked for its result. `await` calls `then` on a subclass. */
class Watched<T> extends Promise<T> {
  isHeard = false;

  // biome-ignore lint/suspicious/noThenProperty: it is a promise.
  override then<A = T, B = never>(
    onValue?: ((value: T) => A | PromiseLike<A>) | null,
    onError?: ((reason: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    this.isHeard = true;
    return super.then(onValue, onError);
  }
}

/**
 * The streamed items of a run that broke off. An agent need not await an item, but then it never learns that
 * the source threw, and half an answer would end in success.
 */
export class Failures {
  readonly #failed: { error: unknown; isHeard(): boolean }[] = [];

  /** Starts `work`, which calls `onFailure` as soon as it fails: its rejection can come after the outcome. */
  watch<T>(work: (onFailure: (error: unknown) => void) => Promise<T>): Promise<T> {
    const result = work((error) => this.#failed.push({ error, isHeard: () => watched.isHeard }));
    const watched = new Watched<T>((resolve) => resolve(result));
    watched.catch(() => {});
    watched.isHeard = false;
    return watched;
  }

  throwUnheard(): void {
    const failure = this.#failed.find(({ isHeard }) => !isHeard());
    if (failure) throw failure.error;
  }
}
