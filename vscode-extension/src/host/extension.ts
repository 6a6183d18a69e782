/** The entry point: it builds the parts of the extension and names the commands. */

import * as vscode from "vscode";
import type { Fix } from "../shared/protocol";
import { SavedAnswers } from "./answers";
import { Editors } from "./editors";
import { showEndLens } from "./endLens";
import { openExample } from "./examples";
import { Highlights } from "./highlights";
import { Hunt } from "./hunt";
import { ProgramInputs } from "./inputs";
import { Installation } from "./installation";
import { LanguageServer } from "./languageServer";
import { Launcher } from "./launcher";
import { explainFailedLaunches } from "./launchErrors";
import { MainFiles } from "./mainFiles";
import { showError } from "./notices";
import { Runs } from "./runs";
import { Search } from "./search";
import { continueOrStartAnew } from "./startKey";

let server: LanguageServer | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("Mercury Debugger");
  const installation = new Installation(context, log);
  const answers = new SavedAnswers(context);
  const inputs = new ProgramInputs(context.workspaceState);
  const runs = new Runs();
  const editors = new Editors();
  const highlights = new Highlights();
  server = new LanguageServer(installation, log);
  const launcher = new Launcher(installation, new MainFiles(server), inputs, answers, runs);
  const search = new Search(context.extensionUri, runs, editors);
  const hunt = new Hunt(search, launcher, runs, answers);
  context.subscriptions.push(log, installation, inputs, runs, editors, highlights, server);
  context.subscriptions.push(launcher, search, showEndLens(runs), explainFailedLaunches(editors));

  const jumpTo = async (location: vscode.Location | undefined, absence: string) => {
    await (location ? editors.jump(location) : vscode.window.showInformationMessage(absence));
  };
  const commands: Record<string, (argument: never) => unknown> = {
    "mdd.run": (target) => launcher.start(target, { noDebug: true }),
    "mdd.debug": (target) => launcher.start(target),
    "mdd.debugWithInput": (target) => launcher.startWithInput(target),
    "mdd.continueOrStartAnew": () => continueOrStartAnew(runs, launcher, search),
    "mdd.findBug": () => hunt.findBug(),
    "mdd.findBugInFrame": () => hunt.findBugInFocusedFrame(),
    "mdd.markVariable": (variable) => hunt.markVariable(variable),
    "mdd.compareOutput": () => hunt.compareOutput(),
    "mdd.useReference": () => hunt.useOracle("reference"),
    "mdd.useSpecification": () => hunt.useOracle("specification"),
    "mdd.recheck": () => hunt.recheck(),
    "mdd.applyFix": (fix: Fix) => hunt.applyFix(fix),
    "mdd.tryFixed": () => hunt.tryFixed(),
    "mdd.clearAnswers": () => hunt.clearAnswers(),
    "mdd.jumpToBug": () =>
      jumpTo(highlights.locate("buggy-clause", search.bug), "No bug has been found yet."),
    "mdd.jumpToOrigin": () =>
      jumpTo(highlights.locate("subterm-origin", search.origin), "No subterm has been marked yet."),
    "mdd.install": () => installation.install(),
    "mdd.restartServer": () => server?.restart(),
    "mdd.openExample": (name) => openExample(context, name),
  };
  for (const [name, run] of Object.entries(commands)) {
    context.subscriptions.push(vscode.commands.registerCommand(name, reportingErrors(run)));
  }
}

export function deactivate(): Promise<void> | undefined {
  return server?.stop();
}

function reportingErrors(run: (argument: never) => unknown): (argument: never) => Promise<void> {
  return async (argument) => {
    try {
      await run(argument);
    } catch (error) {
      void showError(error);
    }
  };
}
