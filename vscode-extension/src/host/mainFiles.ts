/** The program to run for a file: itself, or one that imports it if it has no `main`. */

import * as path from "node:path";
import * as vscode from "vscode";
import type { LanguageServer } from "./languageServer";

export class MainFiles {
  private latest?: string;

  constructor(private readonly server: LanguageServer) {}

  async isInAProgram(file: string): Promise<boolean> {
    return (await this.server.mainFiles(file)).length > 0;
  }

  /** Of several, the one chosen last; or else the user is asked, and may decline. */
  async choose(file: string): Promise<string | undefined> {
    const found = await this.server.mainFiles(file);
    const known = found.length > 1 ? found.find((it) => it === this.latest) : (found[0] ?? file);
    const chosen = known ?? (await askAmong(found, file));
    this.latest = chosen ?? this.latest;
    return chosen;
  }
}

async function askAmong(programs: string[], file: string): Promise<string | undefined> {
  const items = programs.map((program) => ({
    label: vscode.workspace.asRelativePath(program),
    program,
  }));
  const title = `${path.basename(file)} has no main. Which program shall be run?`;
  return (await vscode.window.showQuickPick(items, { title, ignoreFocusOut: true }))?.program;
}
