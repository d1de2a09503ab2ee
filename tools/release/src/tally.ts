// Runs named checks one after another, and ends with the count that `.ci/run` reads.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export class Tally {
  /** A folder outside the checkout, so that nothing resolves to the workspace by accident. */
  readonly temp: string = mkdtempSync(join(tmpdir(), "runwire-installs-"));
  #passed = 0;
  #failed = 0;

  /** Returns whether `body` held, that is, did not throw. */
  check(name: string, body: () => unknown): boolean {
    try {
      body();
      console.log(`ok     ${name}`);
      this.#passed++;
      return true;
    } catch (error) {
      console.log(`FAILED ${name}\n${(error as Error).message}`);
      this.#failed++;
      return false;
    }
  }

  async checkAsync(name: string, body: () => Promise<unknown>): Promise<boolean> {
    const [outcome] = await Promise.allSettled([Promise.resolve().then(body)]);
    return this.check(name, () => {
      if (outcome.status === "rejected") throw outcome.reason;
    });
  }

  finish(): void {
    if (this.#failed > 0) console.log(`The folders are kept in ${this.temp}`);
    else rmSync(this.temp, { recursive: true });
    console.log(`${this.#passed} passed, ${this.#failed} failed`);
    process.exitCode = this.#failed > 0 ? 1 : 0;
  }
}
