/** What the extension and its panel say to each other. */

import type {
  Exchange,
  Fix,
  Moves,
  Oracles,
  Origin,
  Queries,
  Recheck,
  Row,
  Span,
  State,
  StreamText,
} from "./protocol";

/** What a finished run has shown, from which a search can start. */
export interface Symptoms {
  streams: StreamText[];
  /** How many there are in all. */
  streamCount: number;
  exception?: string;
  oracles: Oracles;
}

/** All that the panel shows at one moment. */
export interface Snapshot {
  /** It grows with every new state, whose terms have new ids. */
  serial: number;
  /** The name of its main file. */
  program?: string;
  /** False once the debug session has ended, when nothing more can be asked of it. */
  isLive: boolean;
  /** The run has reached its end or shown a bug, and its source has been edited since it began. */
  isOutdated: boolean;
  state: State;
  history: Exchange[];
  rows: Row[];
  /** The most events that this search has had under suspicion. */
  eventsAtStart: number;
  /** That of the latest mark that still stands. */
  origin?: Origin;
  symptoms?: Symptoms;
  recheck?: Recheck;
}

export type ToPanel =
  | { type: "snapshot"; snapshot: Snapshot }
  | { type: "busy"; isBusy: boolean }
  | { type: "result"; id: number; result?: unknown; error?: string };

export type PanelCommand =
  | "mdd.findBug"
  | "mdd.clearAnswers"
  | "mdd.jumpToBug"
  | "mdd.recheck"
  | "mdd.compareOutput"
  | "mdd.useReference"
  | "mdd.useSpecification";

export type FromPanel =
  | { type: "ready" | "cramped" }
  | { type: "move"; id: number; request: keyof Moves; given: Moves[keyof Moves] }
  | { type: "query"; id: number; request: keyof Queries; given: Queries[keyof Queries]["given"] }
  | { type: "reveal"; span: Span }
  | { type: "fix"; fix: Fix }
  | { type: "command"; command: PanelCommand };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
