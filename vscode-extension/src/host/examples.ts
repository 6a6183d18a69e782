/** Opening a bundled example. It is a copy, so that the user can fix its bug. */

import * as fs from "node:fs/promises";
import * as path from "node:path";
import * as vscode from "vscode";

export async function openExample(context: vscode.ExtensionContext, name?: string): Promise<void> {
  const bundled = context.asAbsolutePath(path.join("dist", "examples"));
  const chosen = name ?? (await chooseExample(bundled));
  if (!chosen) return;
  const copy = path.join(context.globalStorageUri.fsPath, "examples", path.basename(chosen));
  await fs.mkdir(path.dirname(copy), { recursive: true });
  await fs.copyFile(path.join(bundled, path.basename(chosen)), copy);
  await vscode.window.showTextDocument(vscode.Uri.file(copy), { preview: false });
}

/** Each example opens with a comment that says what it gets wrong. */
async function chooseExample(folder: string): Promise<string | undefined> {
  const describe = async (label: string) => {
    const text = await fs.readFile(path.join(folder, label), "utf8");
    const comment = /^(?:%.*\r?\n)+/.exec(text)?.[0] ?? "";
    return {
      label,
      detail: comment
        .replace(/\s*%\s*/g, " ")
        .split(/(?<=\.)\s/)[0]
        ?.trim(),
    };
  };
  const items = await Promise.all((await fs.readdir(folder)).map(describe));
  return (await vscode.window.showQuickPick(items, { title: "Open an example" }))?.label;
}
