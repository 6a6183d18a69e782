/** Which file a command is about, and where its modules are. */

import * as path from "node:path";
import * as vscode from "vscode";

export const DEBUG_TYPE = "mdd";
export const NO_FILE = "Open a Mercury file first, and save it if it is new.";

/** The file in the active editor, or in one that is visible while the panel has the focus. */
export function fileInView(): string | undefined {
  const editors = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
  const documents = editors.map((editor) => editor?.document);
  return documents.find((it) => it?.languageId === "mercury" && !it.isUntitled)?.uri.fsPath;
}

export function folderOf(program: string): vscode.WorkspaceFolder | undefined {
  return vscode.workspace.getWorkspaceFolder(vscode.Uri.file(program));
}

/** The setting `mdd.searchPaths`, whose relative paths start from the workspace folder. */
export function searchPaths(folder = vscode.workspace.workspaceFolders?.[0]): string[] {
  const listed = vscode.workspace.getConfiguration("mdd", folder).get<string[]>("searchPaths", []);
  return listed.map((each) => (folder ? path.resolve(folder.uri.fsPath, each) : each));
}

/** The dialog opens in the program's folder. */
export async function askForPath(program: string, options: vscode.OpenDialogOptions) {
  const defaultUri = vscode.Uri.file(path.dirname(program));
  return (await vscode.window.showOpenDialog({ defaultUri, ...options }))?.[0]?.fsPath;
}
