/** Offering mdd's own C compiler, when a run has said that it lacks one. */

import type { DebugProtocol } from "@vscode/debugprotocol";
import * as vscode from "vscode";
import { DEBUG_TYPE } from "./programs";

/** The extra that mdd's advice names. */
const EXTRA = "mercury-dd[cc]";
const OFFER =
  "There is no C compiler. mdd needs one to run a program's C, and is faster with one. " +
  "Install Zig's, which takes about 400 MB?";

export function offerCompiler(install: () => Promise<void>): vscode.Disposable {
  let hasOffered = false;
  async function offer() {
    hasOffered = true;
    if (!(await vscode.window.showInformationMessage(OFFER, "Install"))) return;
    await install();
    hasOffered = false;
  }
  return vscode.debug.registerDebugAdapterTrackerFactory(DEBUG_TYPE, {
    createDebugAdapterTracker: () => ({
      onDidSendMessage: ({ event, body }: Partial<DebugProtocol.OutputEvent>) => {
        const isAdvice = event === "output" && body?.category !== "stdout";
        if (isAdvice && body?.output.includes(EXTRA) && !hasOffered) void offer();
      },
    }),
  });
}
