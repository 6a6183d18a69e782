/** What the extension and its panel say to each other. */

import type { Exchange, Moves, Origin, Queries, Row, Span, State } from "./protocol";

/** All that the panel shows at one moment. */
export interface Snapshot {
  /** It grows with every new state, whose terms have new ids. */
  serial: number;
  /** False once the debug session has ended, when nothing more can be asked of it. */
  isLive: boolean;
  state: State;
  history: Exchange[];
  rows: Row[];
  /** The most events that this search has had under suspicion. */
  eventsAtStart: number;
  /** That of the latest mark that still stands. */
  origin?: Origin;
}

export type ToPanel =
  | { type: "snapshot"; snapshot: Snapshot }
  | { type: "busy"; isBusy: boolean }
  | { type: "refusal"; message: string }
  | { type: "result"; id: number; result?: unknown; error?: string };

export type PanelCommand = "mdd.findBug" | "mdd.clearAnswers" | "mdd.jumpToBug";

export type FromPanel =
  | { type: "ready" }
  | { type: "move"; request: keyof Moves; given: Moves[keyof Moves] }
  | { type: "query"; id: number; request: keyof Queries; given: Queries[keyof Queries]["given"] }
  | { type: "reveal"; span: Span }
  | { type: "command"; command: PanelCommand };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
