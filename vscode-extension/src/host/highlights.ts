/**
 * Backgrounds for what mdd has found, and the values of suspects at the ends of their lines. They
 * are drawn from the language server's diagnostics, so they follow edits and go when those do.
 */

import * as vscode from "vscode";
import type { Span } from "../shared/protocol";
import { locationOf } from "./editors";

const END_OF_LINE = 2 ** 30;
const SUSPECTS = ["suspect-goal", "suspect-statement", "rejecting-goal"];
const extents = new WeakMap<vscode.Diagnostic, vscode.Range>();

/** A clause with a squiggle under every line is hard to read, and its background shows its extent. */
export function withShortSquiggle(diagnostic: vscode.Diagnostic): vscode.Diagnostic {
  const { code, range } = diagnostic;
  if (code === "buggy-clause" && !range.isSingleLine) {
    extents.set(diagnostic, range);
    diagnostic.range = range.with({ end: range.start.with({ character: END_OF_LINE }) });
  }
  return diagnostic;
}

export class Highlights implements vscode.Disposable {
  private readonly bug = backgroundIn("mdd.bug");
  private readonly origin = backgroundIn("mdd.origin");
  private readonly suspect = backgroundIn("mdd.suspect");
  private readonly remark = vscode.window.createTextEditorDecorationType({
    after: {
      color: new vscode.ThemeColor("mdd.suspectBorder"),
      margin: "0 0 0 2ch",
      fontStyle: "italic",
    },
  });
  private readonly subscriptions = [
    this.bug,
    this.origin,
    this.suspect,
    this.remark,
    vscode.languages.onDidChangeDiagnostics(() => this.draw()),
    vscode.window.onDidChangeVisibleTextEditors(() => this.draw()),
  ];

  /** Where a finding is now. Of several, one in the file of `likely` or in view comes first. */
  locate(code: string, likely: Span | undefined): vscode.Location | undefined {
    const locations = vscode.languages
      .getDiagnostics()
      .flatMap(([uri]) =>
        findingsIn(uri, [code]).map(({ range }) => new vscode.Location(uri, range)),
      );
    const within = (file: string | undefined) => locations.find(({ uri }) => uri.fsPath === file);
    return (
      within(locationOf(likely)?.uri.fsPath) ??
      within(vscode.window.activeTextEditor?.document.uri.fsPath) ??
      locations[0]
    );
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  /** What has a suspect within it gets no box, or the boxes could not be told apart. */
  private draw(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const rangesOf = (codes: string[]) =>
        findingsIn(editor.document.uri, codes).map((it) => extents.get(it) ?? it.range);
      const suspects = rangesOf(SUSPECTS);
      const isInnermost = (range: vscode.Range) =>
        !suspects.some((it) => range.contains(it) && !range.isEqual(it));
      editor.setDecorations(this.bug, rangesOf(["buggy-clause"]));
      editor.setDecorations(this.origin, rangesOf(["subterm-origin"]).filter(isInnermost));
      editor.setDecorations(this.suspect, suspects.filter(isInnermost));
      editor.setDecorations(this.remark, remarksIn(editor.document));
    }
  }
}

function findingsIn(uri: vscode.Uri, codes: unknown[]): vscode.Diagnostic[] {
  return vscode.languages
    .getDiagnostics(uri)
    .filter((it) => it.source === "mdd" && codes.includes(it.code));
}

/** On each line, the first sentence about its best suspect. */
function remarksIn(document: vscode.TextDocument): vscode.DecorationOptions[] {
  const worstFirst = findingsIn(document.uri, SUSPECTS).sort((one, other) =>
    other.message.localeCompare(one.message, "en", { numeric: true }),
  );
  const messages = new Map(worstFirst.map(({ range, message }) => [range.start.line, message]));
  return [...messages].map(([line, message]) => {
    const end = document.validatePosition(new vscode.Position(line, END_OF_LINE));
    const contentText = message
      .split(/\.(?:\s|$)/)[0]
      ?.replace(/^Suspect (\d+).*?: /, "#$1 ")
      .replaceAll("`", "");
    return { range: new vscode.Range(end, end), renderOptions: { after: { contentText } } };
  });
}

function backgroundIn(colour: string): vscode.TextEditorDecorationType {
  return vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor(`${colour}Background`),
    outline: "1px solid",
    outlineColor: new vscode.ThemeColor(`${colour}Border`),
    borderRadius: "2px",
  });
}
