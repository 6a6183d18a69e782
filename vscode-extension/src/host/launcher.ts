/** Starting a program, from F5, a lens or a command. */

import { randomUUID } from "node:crypto";
import * as path from "node:path";
import * as vscode from "vscode";
import type { SavedAnswers } from "./answers";
import type { GoalForm, ProgramInputs } from "./inputs";
import type { Installation } from "./installation";
import type { MainFiles } from "./mainFiles";
import { showError } from "./notices";
import { DEBUG_TYPE, fileInView, folderOf, NO_FILE, searchPaths } from "./programs";
import type { Run, Runs } from "./runs";

/** What a lens passes, or what a menu does. */
export type Target = ({ program: string; goal?: string } & Partial<GoalForm>) | vscode.Uri;

export interface Launch extends vscode.DebugConfiguration {
  program: string;
}

export class Launcher implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable[];
  /** By the launch's name. Of those that wait together, as for the install, only the last starts. */
  private readonly latestAttempts = new Map<string, number>();
  private attempts = 0;

  constructor(
    private readonly installation: Installation,
    private readonly mainFiles: MainFiles,
    private readonly inputs: ProgramInputs,
    private readonly answers: SavedAnswers,
    private readonly runs: Runs,
  ) {
    this.subscriptions = [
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
    ];
  }

  async start(target?: Target, options: vscode.DebugSessionOptions = {}): Promise<void> {
    const launch = await this.launchFor(target);
    if (launch) await this.launch(launch, options);
  }

  async startWithInput(target?: Target): Promise<void> {
    const launch = await this.launchFor(target);
    if (launch && (await this.inputs.choose(launch.program))) await this.launch(launch);
  }

  /** With no target, that of the file in view. Undefined if the user backs out of a question. */
  async launchFor(target?: Target): Promise<Launch | undefined> {
    if (!target || target instanceof vscode.Uri) {
      const file = target?.fsPath ?? fileInView();
      if (!file) throw new Error(NO_FILE);
      const program = await this.mainFiles.choose(file);
      return program ? launchOf(program) : undefined;
    }
    const { program, template, inputs } = target;
    if (!template || !inputs?.length) return { ...launchOf(program), goal: target.goal };
    const goal = await this.inputs.askForGoal(program, { template, inputs });
    return goal ? { ...launchOf(program), goal } : undefined;
  }

  /** It takes the place of any run of the same program, which most often just waits at its end. */
  async launch(launch: Launch, options?: vscode.DebugSessionOptions): Promise<boolean> {
    const earlier = this.runs.all.filter((run) => run.program === launch.program);
    await Promise.all(earlier.map((run) => this.runs.stop(run)));
    const replacing = { ...launch, suppressMultipleSessionWarning: true };
    return vscode.debug.startDebugging(folderOf(launch.program), replacing, options);
  }

  /** A specification, or a module of the library, is of no program: it cannot be run. */
  async isOfAnotherProgram(file: string | undefined, run: Run): Promise<boolean> {
    return file !== undefined && !run.includes(file) && this.mainFiles.isInAProgram(file);
  }

  /** The run, once it has stopped; undefined if it never does. */
  async startAndWait(launch: Launch): Promise<Run | undefined> {
    const launchId = randomUUID();
    const listeners: vscode.Disposable[] = [];
    const stop = new Promise<Run | undefined>((resolve) => {
      const isOurs = (run: Run) => run.session.configuration.launchId === launchId;
      listeners.push(
        this.runs.onDidStop((run) => isOurs(run) && resolve(run)),
        this.runs.onDidChange((run) => isOurs(run) && !this.runs.isLive(run) && resolve(undefined)),
      );
    });
    try {
      const hasStarted = await this.launch({ ...launch, launchId });
      return hasStarted ? await stop : undefined;
    } finally {
      vscode.Disposable.from(...listeners).dispose();
    }
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  /** With no launch.json, VS Code gives an empty configuration. */
  private async withProgram(given: vscode.DebugConfiguration) {
    if (!vscode.workspace.isTrusted) return undefined;
    const program = (given.program as string | undefined) ?? fileInView();
    if (!program) return void showError(NO_FILE);
    const launch = { ...launchOf(program), ...given, program, attempt: ++this.attempts };
    this.latestAttempts.set(launch.name, launch.attempt);
    return (await this.installation.require("mdd-dap")) ? launch : undefined;
  }

  private async withDefaults(
    folder: vscode.WorkspaceFolder | undefined,
    given: vscode.DebugConfiguration,
  ) {
    const base = path.resolve(folder?.uri.fsPath ?? "", (given.cwd as string | undefined) ?? "");
    // A launch.json may spell the letter of a Windows drive in another case than VS Code does.
    const file = vscode.Uri.file(path.resolve(base, given.program as string)).fsPath;
    const program = given.goal ? file : await this.mainFiles.choose(file);
    if (!program || (this.latestAttempts.get(given.name) ?? 0) > given.attempt) return undefined;
    const settings = vscode.workspace.getConfiguration("mdd", folder);
    return {
      searchPaths: searchPaths(folderOf(program) ?? folder),
      workspaceFolders: vscode.workspace.workspaceFolders?.map((each) => each.uri.fsPath),
      search: settings.get<string>("search"),
      answers: settings.get("keepAnswers") ? this.answers.fileFor(program) : undefined,
      internalConsoleOptions: "openOnSessionStart",
      ...this.inputs.forLaunch(program),
      ...given,
      ...(given.cwd ? { cwd: base } : {}),
      name: given.name === path.basename(file) ? path.basename(program) : given.name,
      program,
    };
  }
}

/** What starts the same run again. VS Code's own fields begin with two underscores. */
export function launchBehind({ session }: Run): Launch {
  const fields = Object.entries(session.configuration).filter(([name]) => !name.startsWith("__"));
  return Object.fromEntries(fields) as Launch;
}

function launchOf(program: string): Launch {
  return { type: DEBUG_TYPE, request: "launch", name: path.basename(program), program };
}
