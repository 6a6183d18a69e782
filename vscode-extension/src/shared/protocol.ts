/** The requests of mdd-dap that the extension sends and their shapes, as docs/dap.md defines them. */

export interface Span {
  source: { name: string; path?: string };
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface Place {
  part?: "action" | "exception";
  action?: number;
  argument: number;
  path: (number | [number, number])[];
}

export type TermView =
  | "leaf"
  | "blank"
  | "string"
  | "term"
  | "list"
  | "array"
  | "set"
  | "text"
  | "map"
  | "entry"
  | "grid";

export interface Term {
  id: number;
  index: number;
  label: string;
  text: string;
  type: string;
  view: TermView;
  count: number;
  place?: Place;
  content?: string;
  functor?: string;
  columns?: number;
  key?: Term;
  value?: Term;
  change?: "same" | "changed" | "added";
  was?: string;
  page?: Children;
}

export interface Argument extends Term {
  argument: number;
  flow: "in" | "out" | "unused";
  captured?: boolean;
  before?: number;
}

export interface Atom {
  name: string;
  predicate: string;
  isFunction: boolean;
  text: string;
  arguments: Argument[];
}

export type Symptom = "wrong-answer" | "missing-answer" | "exception";

export type Reply = "yes" | "no" | "inadmissible" | "skip" | "trust" | "trust-module" | "undo";

export interface Question {
  kind: Symptom;
  text: string;
  prompt: string;
  reason: string;
  atom: Atom;
  solutions: Atom[];
  solutionCount: number;
  expected?: Atom;
  actions: Atom[];
  actionCount: number;
  written?: Output;
  exception?: Term;
  event: number;
  suspectEvents: number;
  clause: Span;
  callSite?: Span;
  default?: Reply;
}

export interface Passage {
  predicate: string;
  direction: "in" | "out";
  argument: number;
  event: number;
  callSite?: Span;
}

export interface Origin extends Span {
  kind: "unification" | "primitive" | "library" | "outside";
  message: string;
  text: string;
  predicate: string;
  chain: Passage[];
  omitted: number;
}

export interface Bug extends Span {
  kind: Symptom | "inadmissible-call";
  predicate: string;
  message: string;
  text: string;
  atom: Atom;
  contour: Atom[];
  contourCount: number;
  goals: Span[];
  undecided: number;
  exception?: Term;
  inadmissible?: Atom;
  inadmissibleSite?: Span;
  suspects?: Goal[][];
  suspectsMessage?: string;
}

export interface Goal extends Span {
  text: string;
  message: string;
}

export interface Missed {
  text: string;
  rejections: Goal[];
}

interface Searching {
  search: string;
  strategies: string[];
  answered: number;
  automatic?: number;
  origin?: Origin;
  missing?: Missed;
  note?: string;
}

export type SearchState = Searching &
  (
    | { state: "question"; question: Question; remaining: number }
    | { state: "bug"; bug: Bug; confirmed: boolean }
    | { state: "widen" | "none"; message: string }
  );

export type State = SearchState | { state: "idle" };

export interface Exchange {
  index: number;
  state: SearchState["state"];
  text: string;
  answer: Reply | "mark" | "track" | "missing" | "strategy";
  search?: string;
  clause?: Span;
}

export interface Row {
  depth: number;
  name: string;
  text: string;
  predicate: string;
  event: number;
  weight: number;
  status:
    | "unknown"
    | "skipped"
    | "correct"
    | "erroneous"
    | "inadmissible"
    | "trusted"
    | "undecided"
    | "irrelevant";
  suspect: boolean;
  current: boolean;
  gap: boolean;
}

export interface Match {
  trail: number[];
  text: string;
  label: string;
}

export interface Children {
  children: Term[];
  total: number;
  removed?: string[];
  removedCount?: number;
}

export interface Output {
  text: string;
  more: boolean;
}

export type Stream = "stdout" | "stderr";

export interface Oracles {
  reference?: string;
  specification?: string;
}

export interface Rechecked {
  status: "broken" | "still-wrong" | "changed" | "holds" | "not-replayed";
  text: string;
  detail?: string;
  declaration?: Span;
}

export interface Recheck {
  passed: boolean;
  summary: string;
  results: Rechecked[];
}

export type AtomList = "solutions" | "actions" | "contour";

type Nothing = Record<string, never>;

/** The requests that answer with a State, each with its arguments. */
export interface Moves {
  dd: { frameId?: number };
  ddFromOutput: { category: Stream; offset: number } | { expectedFile: string };
  ddFromException: Nothing;
  ddAnswer:
    | { answer: Reply }
    | ({ answer: "mark" | "track"; shouldBe?: string } & Place)
    | { answer: "mark"; offset: number }
    | { answer: "missing"; solution: string };
  ddSuspects: Nothing;
  ddMarkVariable: { variablesReference: number; name: string };
  ddStrategy: { search: string };
  ddGoBack: { index: number };
  ddVisit: Nothing;
  ddEnd: Nothing;
  ddForget: Nothing;
}

/** The requests that leave the search as it is. */
export interface Queries {
  loadedSources: { given: Nothing; result: { sources: Span["source"][] } };
  exceptionInfo: {
    given: { threadId: number };
    result: { description: string; breakMode: string };
  };
  stackTrace: {
    given: { threadId: number; startFrame?: number; levels: number };
    result: { stackFrames: (Span & { id: number })[]; totalFrames: number };
  };
  ddOutput: { given: { category: Stream }; result: Output };
  ddOracles: { given: Oracles; result: Oracles };
  ddRecheck: { given: Nothing; result: Recheck };
  ddHistory: { given: Nothing; result: { history: Exchange[] } };
  ddOutline: { given: { limit: number }; result: { rows: Row[] } };
  ddTerm: {
    given: { term: number; start: number; count: number; changed?: boolean };
    result: Children;
  };
  ddFind: {
    given: { term: number; text: string; count: number };
    result: { matches: Match[]; more: boolean };
  };
  ddAtoms: {
    given: { list: AtomList; start: number };
    result: { atoms: Atom[]; total: number };
  };
}
