/** The adapter's requests, with their types. */

import type * as vscode from "vscode";
import type { Symptoms } from "../shared/messages";
import type { Moves, Queries, State } from "../shared/protocol";
import type { Ending } from "./launcher";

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

/** What a search could start from, once a run has reached its end. */
export async function symptomsOf(
  session: vscode.DebugSession,
  ending: Ending | undefined,
): Promise<Symptoms | undefined> {
  if (!ending) return undefined;
  return {
    stdout: await query(session, "ddOutput", { category: "stdout" }),
    stderr: await query(session, "ddOutput", { category: "stderr" }),
    exception: ending.exception,
    oracles: await query(session, "ddOracles", {}),
  };
}
