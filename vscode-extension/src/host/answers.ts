/** Where each program's answers are kept between runs: in our storage, not in the workspace. */

import { createHash } from "node:crypto";
import * as fs from "node:fs/promises";
import * as path from "node:path";
import * as vscode from "vscode";

export class SavedAnswers {
  constructor(private readonly context: vscode.ExtensionContext) {}

  fileFor(program: string): string {
    const hash = createHash("sha256").update(vscode.Uri.file(program).fsPath).digest("hex");
    const name = `${path.parse(program).name}-${hash.slice(0, 16)}.json`;
    return path.join(this.context.globalStorageUri.fsPath, "answers", name);
  }

  async clear(program: string): Promise<void> {
    await fs.rm(this.fileFor(program), { force: true });
  }
}
