/** Asking for the files that can answer in the user's place. */

import * as path from "node:path";
import * as vscode from "vscode";
import type { StreamText } from "../shared/protocol";
import { askForPath } from "./programs";

export function askForExpectedOutput(program: string): Promise<string | undefined> {
  return askForPath(program, { title: "File with the expected output" });
}

/** Standard output, unless the run is known to have written elsewhere. */
export async function askForStream(streams: StreamText[]): Promise<string | undefined> {
  const names = streams.map(({ stream }) => stream);
  if (names.length <= 1) return names[0] ?? "stdout";
  return vscode.window.showQuickPick(names, { title: "Which output should be like that file?" });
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
