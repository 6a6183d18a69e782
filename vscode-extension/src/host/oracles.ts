/** Asking for the files that can answer in the user's place. */

import * as path from "node:path";
import * as vscode from "vscode";
import { askForPath } from "./programs";

export function askForExpectedOutput(program: string): Promise<string | undefined> {
  return askForPath(program, { title: "File with the expected output" });
}

export function askForSpecification(program: string): Promise<string | undefined> {
  return askForPath(program, { title: "Module of checks", filters: { Mercury: ["m"] } });
}

export async function askForReference(program: string): Promise<string | undefined> {
  const title = `A version of ${path.basename(program)} that works`;
  const folder = { title, canSelectFiles: false, canSelectFolders: true };
  const choices = [
    { label: "$(git-commit) A git revision…", ask: () => askForRevision(title) },
    { label: "$(file) A file…", ask: () => askForPath(program, { title }) },
    { label: "$(folder) A folder…", ask: () => askForPath(program, folder) },
  ];
  return (await vscode.window.showQuickPick(choices, { title }))?.ask();
}

async function askForRevision(title: string): Promise<string | undefined> {
  const prompt = "A commit, branch or tag";
  const revision = await vscode.window.showInputBox({ title, prompt, value: "HEAD" });
  return revision?.trim() ? `git:${revision.trim()}` : undefined;
}
