/**
 * F5 while a run waits at its end. To VS Code that is a pause, and F5 means Continue. To the user
 * the run is over, so after an edit, or in another program's file, F5 starts a new one.
 */

import * as vscode from "vscode";
import { launchBehind, type Launcher } from "./launcher";
import { fileInView } from "./programs";
import type { Runs } from "./runs";
import type { Search } from "./search";

export async function continueOrStartAnew(runs: Runs, launcher: Launcher, search: Search) {
  const run = runs.active;
  // In the panel, VS Code would not know which debugger is meant.
  if (!run) return search.run ? launcher.launch(launchBehind(search.run)) : launcher.start();
  await run.settled;
  const file = search.hasFocus ? undefined : fileInView();
  if (run.isAtEnd && (await launcher.isOfAnotherProgram(file, run))) {
    await runs.stop(run);
    return vscode.commands.executeCommand("workbench.action.debug.start");
  }
  return search.isOutdated(run)
    ? launcher.launch(launchBehind(run))
    : vscode.commands.executeCommand("workbench.action.debug.continue");
}
