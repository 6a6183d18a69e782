/** The entry point: it builds the parts of the extension and names the commands. */

import * as vscode from "vscode";
import { messageOf } from "../shared/messages";
import { SavedAnswers } from "./answers";
import { Editors } from "./editors";
import { openExample } from "./examples";
import { Highlights } from "./highlights";
import { Hunt } from "./hunt";
import { ProgramInputs } from "./inputs";
import { Installation } from "./installation";
import { LanguageServer } from "./languageServer";
import { Launcher } from "./launcher";

let server: LanguageServer | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("Mercury Debugger");
  const installation = new Installation(context, log);
  const answers = new SavedAnswers(context);
  const inputs = new ProgramInputs(context.workspaceState);
  const launcher = new Launcher(installation, inputs, answers);
  const editors = new Editors();
  const highlights = new Highlights();
  const hunt = new Hunt(context.extensionUri, launcher, editors, answers);
  server = new LanguageServer(installation, log);
  context.subscriptions.push(
    log,
    installation,
    inputs,
    launcher,
    editors,
    highlights,
    hunt,
    server,
  );

  const jumpTo = async (location: vscode.Location | undefined, absence: string) => {
    await (location ? editors.jump(location) : vscode.window.showInformationMessage(absence));
  };
  const commands: Record<string, (argument: never) => unknown> = {
    "mdd.run": (target) => launcher.start(target, { noDebug: true }),
    "mdd.debug": (target) => launcher.start(target),
    "mdd.debugWithInput": (target) => launcher.startWithInput(target),
    "mdd.findBug": () => hunt.findBug(),
    "mdd.findBugInFrame": () => hunt.findBugInFocusedFrame(),
    "mdd.markVariable": (variable) => hunt.markVariable(variable),
    "mdd.compareOutput": () => hunt.compareOutput(),
    "mdd.useReference": () => hunt.useOracle("reference"),
    "mdd.useSpecification": () => hunt.useOracle("specification"),
    "mdd.recheck": () => hunt.recheck(),
    "mdd.clearAnswers": () => hunt.clearAnswers(),
    "mdd.jumpToBug": () =>
      jumpTo(highlights.locate("buggy-clause", hunt.bug), "No bug has been found yet."),
    "mdd.jumpToOrigin": () =>
      jumpTo(highlights.locate("subterm-origin", hunt.origin), "No subterm has been marked yet."),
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
      void vscode.window.showErrorMessage(messageOf(error));
    }
  };
}
