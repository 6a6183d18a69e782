/** Starting a program, from F5, a lens or a command, and following where it stops. */

import { randomUUID } from "node:crypto";
import * as path from "node:path";
import type { DebugProtocol } from "@vscode/debugprotocol";
import * as vscode from "vscode";
import type { SavedAnswers } from "./answers";
import type { GoalForm, ProgramInputs } from "./inputs";
import type { Installation } from "./installation";
import { DEBUG_TYPE, folderOf, programInView, requireProgramInView, searchPaths } from "./programs";

const USERS_MOVES = /^(continue|next|step|reverseContinue|restart|ddVisit)/;

/** What a lens passes, or what a menu does. */
export type Target = ({ program: string; goal?: string } & Partial<GoalForm>) | vscode.Uri;

/** How a run that has reached its end ended. */
export interface Ending {
  exception?: string;
}

export class Launcher implements vscode.Disposable {
  private readonly endings = new Map<string, Ending>();
  private readonly stopped = new vscode.EventEmitter<vscode.DebugSession>();

  private readonly endingChanged = new vscode.EventEmitter<vscode.DebugSession>();
  readonly onDidChangeEnding = this.endingChanged.event;
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly installation: Installation,
    private readonly inputs: ProgramInputs,
    private readonly answers: SavedAnswers,
  ) {
    this.subscriptions = [
      this.stopped,
      this.endingChanged,
      vscode.debug.registerDebugConfigurationProvider(DEBUG_TYPE, {
        resolveDebugConfiguration: (_, given) => this.withProgram(given),
        resolveDebugConfigurationWithSubstitutedVariables: (folder, given) =>
          this.withDefaults(folder, given),
      }),
      vscode.debug.registerDebugAdapterDescriptorFactory(DEBUG_TYPE, {
        createDebugAdapterDescriptor: () => {
          const adapter = installation.find("mdd-dap");
          return adapter ? new vscode.DebugAdapterExecutable(adapter) : undefined;
        },
      }),
      vscode.debug.registerDebugAdapterTrackerFactory(DEBUG_TYPE, {
        createDebugAdapterTracker: (session) => ({
          onWillReceiveMessage: ({ command = "" }: Partial<DebugProtocol.Request>) => {
            if (USERS_MOVES.test(command) && this.endings.delete(session.id)) {
              this.endingChanged.fire(session);
            }
          },
          onDidSendMessage: ({ event, body }: Partial<DebugProtocol.StoppedEvent>) => {
            if (event === "stopped" && body) this.onStop(session, body);
          },
          onWillStopSession: () => this.endings.delete(session.id),
        }),
      }),
    ];
  }

  async start(target?: Target, options: vscode.DebugSessionOptions = {}): Promise<boolean> {
    const program = programIn(target);
    const lens = target instanceof vscode.Uri ? undefined : target;
    let goal = lens?.goal;
    if (lens?.template && lens.inputs?.length) {
      goal = await this.inputs.askForGoal(program, {
        template: lens.template,
        inputs: lens.inputs,
      });
      if (!goal) return false;
    }
    return vscode.debug.startDebugging(folderOf(program), { ...launchOf(program), goal }, options);
  }

  /** The session, once the program has stopped; undefined if it never does. */
  async startAndWait(
    program: string,
    stopOnEntry: boolean,
  ): Promise<vscode.DebugSession | undefined> {
    const launchId = randomUUID();
    const listeners: vscode.Disposable[] = [];
    const stop = new Promise<vscode.DebugSession | undefined>((resolve) => {
      const isOurs = (session: vscode.DebugSession) => session.configuration.launchId === launchId;
      listeners.push(
        this.stopped.event((session) => isOurs(session) && resolve(session)),
        vscode.debug.onDidTerminateDebugSession((session) => isOurs(session) && resolve(undefined)),
      );
    });
    try {
      const launch = { ...launchOf(program), stopOnEntry, launchId };
      return (await vscode.debug.startDebugging(folderOf(program), launch))
        ? await stop
        : undefined;
    } finally {
      vscode.Disposable.from(...listeners).dispose();
    }
  }

  /** Undefined before the end, and once the user has gone back from it to some other place. */
  endingOf(session: vscode.DebugSession): Ending | undefined {
    return this.endings.get(session.id);
  }

  async startWithInput(target?: Target): Promise<void> {
    const program = programIn(target);
    if (await this.inputs.choose(program)) await this.start({ program });
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private onStop(
    session: vscode.DebugSession,
    { reason, text }: DebugProtocol.StoppedEvent["body"],
  ) {
    if (reason === "exit" || reason === "exception") {
      this.endings.set(session.id, { exception: text });
      this.endingChanged.fire(session);
    }
    this.stopped.fire(session);
  }

  /** With no launch.json, VS Code gives an empty configuration. */
  private async withProgram(given: vscode.DebugConfiguration) {
    if (!vscode.workspace.isTrusted) return undefined;
    const program = (given.program as string | undefined) ?? programInView();
    if (!program) {
      void vscode.window.showErrorMessage("Open a saved Mercury file to debug it.");
      return undefined;
    }
    const isInstalled = await this.installation.require("mdd-dap");
    return isInstalled ? { ...launchOf(program), ...given, program } : undefined;
  }

  private withDefaults(
    folder: vscode.WorkspaceFolder | undefined,
    given: vscode.DebugConfiguration,
  ) {
    const base = path.resolve(folder?.uri.fsPath ?? "", (given.cwd as string | undefined) ?? "");
    const program = path.resolve(base, given.program as string);
    const settings = vscode.workspace.getConfiguration("mdd", folder);
    return {
      searchPaths: searchPaths(folder),
      search: settings.get<string>("search"),
      answers: settings.get("keepAnswers") ? this.answers.fileFor(program) : undefined,
      internalConsoleOptions: "openOnSessionStart",
      ...this.inputs.remembered(program),
      ...given,
      ...(given.cwd ? { cwd: base } : {}),
      program,
    };
  }
}

function launchOf(program: string): vscode.DebugConfiguration {
  return { type: DEBUG_TYPE, request: "launch", name: path.basename(program), program };
}

function programIn(target?: Target): string {
  if (target instanceof vscode.Uri) return target.fsPath;
  return target?.program ?? requireProgramInView();
}
