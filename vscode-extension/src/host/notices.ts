/** Errors for the user. What they quote of a program stays text, and is never made a link. */

import * as vscode from "vscode";
import { messageOf } from "../shared/messages";

const ZERO_WIDTH_SPACE = "\u200b";

export function showError<Choice extends string>(error: unknown, ...choices: Choice[]) {
  return vscode.window.showErrorMessage(withoutLinks(messageOf(error)), ...choices);
}

export function withoutLinks(text: string): string {
  return text.replaceAll("](", `]${ZERO_WIDTH_SPACE}(`);
}
