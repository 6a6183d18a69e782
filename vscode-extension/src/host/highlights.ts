/**
 * Backgrounds for what mdd has found. They are drawn from the language server's diagnostics, so
 * they follow edits and go when those do.
 */

import * as vscode from "vscode";
import type { Span } from "../shared/protocol";

const COLOURS = {
  "buggy-clause": "mdd.bug",
  "subterm-origin": "mdd.origin",
};

export type FindingCode = keyof typeof COLOURS;

export class Highlights implements vscode.Disposable {
  private readonly decorations = new Map(
    Object.entries(COLOURS).map(([code, colour]) => [code, decorationIn(colour)]),
  );
  private readonly subscriptions = [
    ...this.decorations.values(),
    vscode.languages.onDidChangeDiagnostics(() => this.draw()),
    vscode.window.onDidChangeVisibleTextEditors(() => this.draw()),
  ];

  /** Where a finding is now. Of several, one in the file of `likely` or in view comes first. */
  locate(code: FindingCode, likely: Span | undefined): vscode.Location | undefined {
    const locations = vscode.languages
      .getDiagnostics()
      .flatMap(([uri]) =>
        findingsIn(uri, code).map(({ range }) => new vscode.Location(uri, range)),
      );
    const within = (file: string | undefined) => locations.find(({ uri }) => uri.fsPath === file);
    return (
      within(likely?.source.path) ??
      within(vscode.window.activeTextEditor?.document.uri.fsPath) ??
      locations[0]
    );
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private draw(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      for (const [code, decoration] of this.decorations) {
        const ranges = findingsIn(editor.document.uri, code).map(({ range }) => range);
        editor.setDecorations(decoration, ranges);
      }
    }
  }
}

function findingsIn(uri: vscode.Uri, code: string): vscode.Diagnostic[] {
  return vscode.languages
    .getDiagnostics(uri)
    .filter((it) => it.source === "mdd" && it.code === code);
}

function decorationIn(colour: string): vscode.TextEditorDecorationType {
  return vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor(`${colour}Background`),
    outline: "1px solid",
    outlineColor: new vscode.ThemeColor(`${colour}Border`),
    borderRadius: "2px",
  });
}
