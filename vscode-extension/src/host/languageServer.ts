/** The client of mdd-lsp, and the status item that tells how it is doing. */

import * as vscode from "vscode";
import {
  LanguageClient,
  State,
  WorkDoneProgressCancelNotification,
} from "vscode-languageclient/node";
import { messageOf } from "../shared/messages";
import { withShortSquiggle } from "./highlights";
import type { Installation } from "./installation";
import { searchPaths } from "./programs";
import { progressInNotifications } from "./progress";

const MAIN_FILES = "mdd.mainFiles";
const STATUSES = {
  untrusted: {
    icon: "shield",
    tooltip: "mdd runs nothing until you trust this workspace",
    command: "workbench.trust.manage",
  },
  missing: { icon: "cloud-download", tooltip: "mdd is not installed", command: "mdd.install" },
  starting: { icon: "loading~spin", tooltip: "mdd is starting", command: undefined },
  ready: { icon: "check", tooltip: "mdd is ready", command: "mdd.findBug" },
  stopped: { icon: "error", tooltip: "mdd's server has stopped", command: "mdd.restartServer" },
};

export class LanguageServer implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem(
    "status",
    vscode.StatusBarAlignment.Right,
  );
  private readonly subscriptions: vscode.Disposable[];
  private client?: LanguageClient;
  private status?: keyof typeof STATUSES;
  private hasOffered = false;
  private restarts = Promise.resolve();

  constructor(
    private readonly installation: Installation,
    private readonly log: vscode.OutputChannel,
  ) {
    this.item.name = "Mercury Debugger";
    this.subscriptions = [
      this.item,
      installation.onDidChange(() => this.restart()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.restart()),
      vscode.workspace.onDidOpenTextDocument(() => this.offerToInstall()),
    ];
    void this.restart();
  }

  restart(): Promise<void> {
    this.restarts = this.restarts
      .then(() => this.stop())
      .then(() => this.start())
      .catch((error: unknown) => {
        this.log.appendLine(messageOf(error));
        this.show("stopped");
      });
    return this.restarts;
  }

  /** The programs that a file is part of; none if the server is not there to say. */
  async mainFiles(file: string): Promise<string[]> {
    await this.restarts;
    const commands = this.client?.initializeResult?.capabilities.executeCommandProvider?.commands;
    if (!this.client?.isRunning() || !commands?.includes(MAIN_FILES)) return [];
    const given = { uri: vscode.Uri.file(file).toString() };
    const uris = await vscode.commands.executeCommand<string[]>(MAIN_FILES, given);
    return uris.map((uri) => vscode.Uri.parse(uri).fsPath);
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    if (client?.isRunning()) await client.stop();
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private async start(): Promise<void> {
    if (!vscode.workspace.isTrusted) return this.show("untrusted");
    const command = this.installation.find("mdd-lsp");
    if (!command) {
      this.show("missing");
      return this.offerToInstall();
    }
    this.client = this.createClient(command);
    this.client.onDidChangeState(({ newState }) => {
      const shown = { [State.Starting]: "starting", [State.Running]: "ready" } as const;
      this.show(newState === State.Stopped ? "stopped" : shown[newState]);
    });
    await this.client.start();
  }

  private createClient(command: string): LanguageClient {
    return new LanguageClient(
      "mdd",
      "Mercury Debugger",
      { command },
      {
        documentSelector: ["mercury", "java"].map((language) => ({ scheme: "file", language })),
        initializationOptions: () => ({ searchPaths: searchPaths() }),
        synchronize: { configurationSection: "mdd" },
        outputChannel: this.log,
        middleware: {
          handleDiagnostics: (uri, diagnostics, next) =>
            next(uri, diagnostics.map(withShortSquiggle)),
          provideCodeActions: async (document, range, context, token, next) =>
            (await next(document, range, context, token))?.map(runningAfterFix),
          handleWorkDoneProgress: progressInNotifications((token) => {
            void this.client?.sendNotification(WorkDoneProgressCancelNotification.type, { token });
          }),
        },
      },
    );
  }

  /** Once, and only to someone who has opened Mercury: a Java file alone is no reason to ask. */
  private offerToInstall(): void {
    const usesMercury = vscode.workspace.textDocuments.some((it) => it.languageId === "mercury");
    if (this.status === "missing" && usesMercury && !this.hasOffered) {
      this.hasOffered = true;
      void this.installation.require("mdd-lsp");
    }
  }

  private show(status: keyof typeof STATUSES): void {
    const { icon, tooltip, command } = STATUSES[status];
    this.status = status;
    Object.assign(this.item, { text: `$(${icon}) mdd`, tooltip, command });
    this.item.accessibilityInformation = { label: tooltip };
    this.item.show();
    void vscode.commands.executeCommand("setContext", "mdd.ready", status === "ready");
  }
}

/** The quick fix of a bug goes on as the panel's Apply does. */
function runningAfterFix<Action extends vscode.Command | vscode.CodeAction>(
  action: Action,
): Action {
  const isFix = action instanceof vscode.CodeAction && action.edit !== undefined;
  if (isFix && action.diagnostics?.some(({ code }) => code === "buggy-clause")) {
    action.command = { command: "mdd.tryFixed", title: "Run the fixed program" };
  }
  return action;
}
