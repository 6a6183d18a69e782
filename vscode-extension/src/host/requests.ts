/** The adapter's requests, with their types. */

import type * as vscode from "vscode";
import type { Moves, Queries, State } from "../shared/protocol";

export async function move<R extends keyof Moves>(
  session: vscode.DebugSession,
  request: R,
  given: Moves[R],
) {
  return (await session.customRequest(request, given)) as State;
}

export async function query<R extends keyof Queries>(
  session: vscode.DebugSession,
  request: R,
  given: Queries[R]["given"],
) {
  return (await session.customRequest(request, given)) as Queries[R]["result"];
}
