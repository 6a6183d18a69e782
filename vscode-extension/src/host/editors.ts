/** Showing places in the source, in the editor beside the panel. */

import * as vscode from "vscode";
import type { Span } from "../shared/protocol";

export function locationOf(span: Span | undefined): vscode.Location | undefined {
  if (!span?.source.path) return undefined;
  const { line, column, endLine, endColumn } = span;
  const range = new vscode.Range(line - 1, column - 1, endLine - 1, endColumn - 1);
  return new vscode.Location(fileAt(span.source.path), range);
}

/** In a remote window, VS Code turns the paths in the responses to standard requests into URIs. */
export function fileAt(path: string): vscode.Uri {
  return vscode.Uri.file(path.startsWith("vscode-remote:") ? vscode.Uri.parse(path).path : path);
}

/** Bring back the files that a stop of the debugger has covered. */
export async function showAgain(editors: readonly vscode.TextEditor[]): Promise<void> {
  for (const { document, viewColumn } of editors.filter((editor) => editor.viewColumn)) {
    await vscode.window.showTextDocument(document, { viewColumn, preserveFocus: true });
  }
}

export class Editors implements vscode.Disposable {
  private readonly decoration = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor("mdd.questionBackground"),
    borderColor: new vscode.ThemeColor("focusBorder"),
    borderStyle: "solid",
    borderWidth: "0 0 0 2px",
  });
  private readonly subscriptions = [
    this.decoration,
    vscode.window.onDidChangeVisibleTextEditors(() => this.decorate()),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length && this.isAskedAbout(document)) this.askAbout(undefined);
    }),
  ];
  private asked?: vscode.Location;
  private column = vscode.ViewColumn.One;
  private opening = Promise.resolve();

  /** Source is to be shown where it is now, whatever has the focus later, but not over the panel. */
  noteColumn(panels: vscode.ViewColumn | undefined): void {
    const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
    const columns = editors.map((editor) => editor?.viewColumn);
    this.column = columns.find((column) => column && column !== panels) ?? this.column;
  }

  /** Tint the clause that the question is about. */
  askAbout(clause: vscode.Location | undefined): void {
    this.asked = clause;
    this.decorate();
  }

  /** Bring a place into view, and leave the focus where it is. */
  async reveal(location: vscode.Location): Promise<void> {
    await this.show(location, true);
  }

  async jump(location: vscode.Location): Promise<void> {
    await this.show(location, false);
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  /** One at a time, since VS Code abandons the opening of an editor when another begins. */
  private show(location: vscode.Location, preserveFocus: boolean): Promise<void> {
    const open = () => this.open(location, preserveFocus);
    return (this.opening = this.opening.then(open, open));
  }

  private async open({ uri, range }: vscode.Location, preserveFocus: boolean): Promise<void> {
    const showing = vscode.window.visibleTextEditors.find(
      (it) => it.document.uri.fsPath === uri.fsPath,
    );
    const viewColumn = showing?.viewColumn ?? this.column;
    const editor = await vscode.window.showTextDocument(uri, { viewColumn, preserveFocus });
    editor.selection = new vscode.Selection(range.start, range.start);
    // Revealing the range itself would scroll the starts of the lines out of a narrow editor.
    const lines = new vscode.Range(range.start.line, 0, range.end.line, 0);
    editor.revealRange(lines, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  private isAskedAbout(document: vscode.TextDocument): boolean {
    return document.uri.fsPath === this.asked?.uri.fsPath;
  }

  private decorate(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const ranges = this.asked && this.isAskedAbout(editor.document) ? [this.asked.range] : [];
      editor.setDecorations(this.decoration, ranges);
    }
  }
}
