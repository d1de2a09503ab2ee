/** One rule of AG-UI 1.0, under the id that errors, diagnostics, findings and fixtures cite. */
export interface Rule {
  readonly id: string;
  /** `CHOICE` marks a place where the specification leaves room: the text says what Runwire does there. */
  readonly level: "MUST" | "SHOULD" | "MAY" | "CHOICE";
  readonly who: "consumer" | "producer" | "both";
  readonly text: string;
  /** What Runwire does with the room that the rule leaves. It binds no other client. */
  readonly inRunwire?: string;
  /** A path on the AG-UI documentation site: the rule's chapter, or the specification's front page. */
  readonly specPage: string;
  /** Set on a consumer rule that no stream can show: the reason, and the test that holds the rule instead. */
  readonly unshown?: {
    readonly why: string;
    readonly test: { readonly file: string; readonly title: string };
  };
}

/** The rules of one topic, by id. */
export interface Section {
  readonly title: string;
  readonly specPage?: string;
  readonly byId: Readonly<
    Record<string, readonly [level: Rule["level"], who: Rule["who"], text: string, inRunwire?: string]>
  >;
}
