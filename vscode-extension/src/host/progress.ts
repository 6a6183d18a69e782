/** The server's progress as a notification, where its Cancel button can be seen. */

import * as vscode from "vscode";
import type { Middleware, ProgressToken } from "vscode-languageclient";

interface Shown {
  progress: vscode.Progress<{ message?: string }>;
  end: () => void;
}

export function progressInNotifications(
  cancel: (token: ProgressToken) => void,
): Middleware["handleWorkDoneProgress"] {
  const shown = new Map<ProgressToken, Shown>();
  return (token, step, next) => {
    if (step.kind === "begin" && step.cancellable) {
      const location = vscode.ProgressLocation.Notification;
      const options = { location, title: step.title, cancellable: true };
      void vscode.window.withProgress(options, (progress, cancellation) => {
        cancellation.onCancellationRequested(() => cancel(token));
        return new Promise<void>((end) => shown.set(token, { progress, end }));
      });
      return;
    }
    shown.get(token)?.progress.report({ message: step.message });
    if (step.kind === "end") {
      shown.get(token)?.end();
      shown.delete(token);
    }
    next(token, step);
  };
}
