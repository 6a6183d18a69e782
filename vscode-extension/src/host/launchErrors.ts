/** Saying why a launch failed. VS Code's own dialog would send the user to a launch.json. */

import * as path from "node:path";
import type { DebugProtocol } from "@vscode/debugprotocol";
import * as vscode from "vscode";
import type { Editors } from "./editors";
import { showError } from "./notices";
import { DEBUG_TYPE } from "./programs";

type FromAdapter = DebugProtocol.OutputEvent | DebugProtocol.ErrorResponse;

export function explainFailedLaunches(editors: Editors): vscode.Disposable {
  return vscode.debug.registerDebugAdapterTrackerFactory(DEBUG_TYPE, {
    createDebugAdapterTracker: (session) => {
      let errors: vscode.Location[] = [];
      let isStopped = false;
      const onWillReceiveMessage = ({ command }: Partial<DebugProtocol.Request>) => {
        isStopped ||= command === "terminate" || command === "disconnect";
      };
      const onDidSendMessage = (message: FromAdapter) => {
        if ("event" in message) {
          if (message.event === "output") errors.push(...placeOf(message.body));
        } else if (["launch", "restart"].includes(message.command)) {
          if (!message.success && message.body.error) {
            message.body.error.showUser = false;
            if (!isStopped) void explain(session, message.message, errors, editors);
          }
          errors = [];
        }
      };
      return { onWillReceiveMessage, onDidSendMessage };
    },
  });
}

function placeOf({ category, source, line = 1, column = 1 }: DebugProtocol.OutputEvent["body"]) {
  const position = new vscode.Position(line - 1, column - 1);
  return source?.path && category === "stderr"
    ? [new vscode.Location(vscode.Uri.file(source.path), position)]
    : [];
}

async function explain(
  session: vscode.DebugSession,
  reason: string | undefined,
  errors: vscode.Location[],
  editors: Editors,
): Promise<void> {
  const [first] = errors;
  if (!first) return void showError(reason);
  await editors.jump(first);
  const name = path.basename(session.configuration.program as string);
  const count = errors.length === 1 ? "an error" : `${errors.length} errors. The first is`;
  const place = `${path.basename(first.uri.fsPath)}:${first.range.start.line + 1}`;
  if (await showError(`${name} cannot run: it has ${count} at ${place}.`, "Show Problems")) {
    await vscode.commands.executeCommand("workbench.actions.view.problems");
  }
}
