// One client of the site. A durable one is ours, and goes stale by doing nothing. The other posts whole histories.
import { cutAfter } from "../support.js";
import { Thread } from "./build.js";
import { callsIn, type Site, serialOf } from "./site.js";

/** What befalls the next request: nothing, no network at all, or a cut after so many bytes that is or is not mended. */
export interface Weather {
  isOffline?: boolean;
  cutAt?: number;
  staysDown?: boolean;
}

export class Device {
  thread: any;
  weather: Weather = {};
  /** How its latest call has ended, once it has. */
  ended: { result?: any; error?: any } | undefined = {};
  readonly bodies: any[] = [];
  readonly executed: number[] = [];
  /** The rewinds that the user has asked for, and the server may have yet to hear of: an edit's id, or true. */
  rewinds: (string | true)[] = [];
  /** The ids of the messages that it held when it asked for one. */
  readonly dropped = new Set<string>();
  private page = new AbortController();

  constructor(
    readonly name: string,
    readonly isDurable: boolean,
    private readonly site: Site,
    saved?: string,
  ) {
    this.open(saved);
  }

  /** The page closes wherever it is, and opens again from its save. */
  reload() {
    const saved = JSON.stringify(this.thread);
    this.close();
    this.open(saved);
  }

  close() {
    this.page.abort();
  }

  /** Makes a call on the thread, and does not wait for it. */
  start(act: (thread, options) => Promise<unknown>) {
    const { page } = this;
    const finish = (ended) => {
      if (page === this.page) this.ended = ended;
    };
    this.ended = undefined;
    act(this.thread, { signal: page.signal }).then(
      (result) => finish({ result }),
      (error) => finish({ error }),
    );
  }

  noteRewind(rewind: string | true) {
    this.rewinds.push(rewind);
    for (const { id } of this.thread.messages) this.dropped.add(id);
  }

  /** The answers that a user gives to what is on the screen. */
  answers(approved: boolean, ticket = "") {
    const call = callsIn(this.thread.messages).at(-1);
    const payload = { approved, ticket, shown: call && serialOf(call) };
    const resume = this.thread
      .getSnapshot()
      .interrupts.map(({ id }) => ({ interruptId: id, status: "resolved", payload }));
    return resume.length > 0 ? { resume } : {};
  }

  private open(saved?: string) {
    this.page = new AbortController();
    this.ended = {};
    const locate = ({ serial }) => `Brest ${this.executed.push(serial) && serial}`;
    const options = {
      url: "http://localhost/agent",
      id: "t",
      durable: this.isDurable,
      tools: [{ name: "locate", description: "", execute: locate }],
      limits: { reconnects: 1 },
      onDiagnostic() {},
      fetch: (url, init) => this.fetch(url, init),
    };
    this.thread = saved ? Thread.restore(JSON.parse(saved), options) : new Thread(options);
  }

  private async fetch(url: string, init) {
    const { isOffline, cutAt, staysDown } = this.weather;
    if (isOffline) throw new TypeError("fetch failed");
    this.weather = { isOffline: staysDown };
    this.bodies.push(JSON.parse(init.body));
    const response = await this.site.fetch(url, init);
    return cutAt === undefined || !response.ok ? response : cutAfter(response, cutAt);
  }
}
