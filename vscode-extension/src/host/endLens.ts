/** A lens over the place where a run waits at its end, which shows the next thing to do. */

import * as vscode from "vscode";
import type { Runs } from "./runs";

const FIND_THE_BUG = {
  title: "$(bug)\u00a0Is something wrong? Find the Bug",
  command: "mdd.findBug",
};

export function showEndLens(runs: Runs): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  const provideCodeLenses = ({ uri }: vscode.TextDocument) =>
    runs.all.flatMap(({ ending, isAtEnd, isEdited }) =>
      isAtEnd && !isEdited && ending?.location?.uri.fsPath === uri.fsPath
        ? [new vscode.CodeLens(ending.location.range, FIND_THE_BUG)]
        : [],
    );
  return vscode.Disposable.from(
    changed,
    runs.onDidChange(() => changed.fire()),
    vscode.languages.registerCodeLensProvider("mercury", {
      onDidChangeCodeLenses: changed.event,
      provideCodeLenses,
    }),
  );
}
