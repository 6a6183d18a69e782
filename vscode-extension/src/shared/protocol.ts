/** The requests of mdd-dap that the extension sends. `npm run types` makes ./dd from their schema. */

import type { CustomQueries, Span } from "./dd";

export type * from "./dd";

/** The requests that leave the search as it is: the custom ones, and some of DAP's own. */
export interface Queries extends CustomQueries {
  loadedSources: { given: Record<string, never>; result: { sources: Span["source"][] } };
  exceptionInfo: {
    given: { threadId: number };
    result: { description: string; breakMode: string };
  };
  stackTrace: {
    given: { threadId: number; startFrame?: number; levels: number };
    result: { stackFrames: (Span & { id: number })[]; totalFrames: number };
  };
}
