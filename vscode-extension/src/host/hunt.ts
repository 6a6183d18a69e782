/** The commands that start a search, or that work on its saved answers. */

import * as path from "node:path";
import * as vscode from "vscode";
import type { Fix, Oracles } from "../shared/protocol";
import type { SavedAnswers } from "./answers";
import { locationOf, showAgain } from "./editors";
import { type Launch, launchBehind, type Launcher } from "./launcher";
import {
  askForExpectedOutput,
  askForReference,
  askForSpecification,
  askForStream,
} from "./oracles";
import { fileInView } from "./programs";
import { move, query } from "./requests";
import type { Run, Runs } from "./runs";
import type { Search } from "./search";

/** What the Variables view passes to a command in its context menu. */
export interface VariableContext {
  container: { variablesReference: number };
  variable: { name: string };
}

const JUST_LOAD = { stopOnEntry: true, internalConsoleOptions: "neverOpen" };
const RUN_TO_END = {
  stopOnEntry: false,
  stopOnExit: true,
  internalConsoleOptions: "openOnSessionStart",
};

export class Hunt {
  constructor(
    private readonly search: Search,
    private readonly launcher: Launcher,
    private readonly runs: Runs,
    private readonly answers: SavedAnswers,
  ) {}

  /** Go back to the open question, or offer the symptoms of a finished run, or ask at once. */
  async findBug(): Promise<void> {
    const meant = await this.runMeant();
    if (meant && !meant.isEdited && this.search.isAsking(meant)) return this.search.resume();
    const launch = await this.launch();
    const run = launch && (await this.runOf(launch));
    if (!run) return;
    await run.settled;
    const symptoms = run.isAtEnd ? await run.symptoms() : undefined;
    const isToBeShown = symptoms?.streamCount || symptoms?.exception;
    await this.search.begin(run, isToBeShown ? "ddEnd" : "dd", {});
  }

  async findBugInFocusedFrame(): Promise<void> {
    const frame = vscode.debug.activeStackItem;
    const run = this.runs.of(frame?.session);
    if (run && frame instanceof vscode.DebugStackFrame) {
      await this.search.begin(run, "dd", { frameId: frame.frameId });
    }
  }

  async markVariable({ container, variable }: VariableContext): Promise<void> {
    const given = { variablesReference: container.variablesReference, name: variable.name };
    if (this.runs.active) await this.search.begin(this.runs.active, "ddMarkVariable", given);
  }

  async compareOutput(): Promise<void> {
    const launch = await this.launch();
    const expectedFile = launch && (await askForExpectedOutput(launch.program));
    const run = expectedFile && (await this.runOf(launch));
    const category = run && (await askForStream((await run.symptoms())?.streams ?? []));
    if (run && category) await this.search.begin(run, "ddFromOutput", { category, expectedFile });
  }

  /** A reference can answer from the first question on, so its search starts at once. */
  async useOracle(role: keyof Oracles): Promise<void> {
    const launch = await this.launch();
    const ask = role === "reference" ? askForReference : askForSpecification;
    const name = launch && (await ask(launch.program));
    const run = name && (await this.runOf(launch));
    if (!run) return;
    await query(run.session, "ddOracles", { [role]: name });
    await (role === "reference"
      ? this.search.beginAtTop(run)
      : this.search.begin(run, "ddEnd", {}));
  }

  /** If the program is not running, it is loaded just for this. */
  async recheck(): Promise<void> {
    const launch = await this.launchOfAnswers();
    if (!launch) return;
    this.search.clearRecheck();
    await vscode.workspace.saveAll();
    const [running, editors] = [this.liveRunOf(launch), vscode.window.visibleTextEditors];
    const run = running ?? (await this.start({ ...launch, ...JUST_LOAD }));
    if (!run) return;
    try {
      await this.showRecheckIn(run);
    } finally {
      if (!running) await this.runs.stop(run).then(() => showAgain(editors));
    }
  }

  /** A fix was tried on the text that the run began with, and holds for no other. */
  async applyFix(fix: Fix): Promise<void> {
    const location = locationOf(fix);
    if (!location || this.search.run?.isEdited !== false) {
      throw new Error("The program has been edited since this fix was tried.");
    }
    const edit = new vscode.WorkspaceEdit();
    edit.replace(location.uri, location.range, fix.replacement);
    if (await vscode.workspace.applyEdit(edit)) await this.tryFixed();
  }

  /** Save, run the edited program, and replay the answers on it. */
  async tryFixed(): Promise<void> {
    await vscode.workspace.saveAll();
    const searched = this.search.run;
    const run = searched && (await this.start({ ...launchBehind(searched), ...RUN_TO_END }));
    if (!run) return;
    await run.settled;
    await this.search.begin(run, "ddEnd", {});
    if (run.session.configuration.answers) await this.showRecheckIn(run);
  }

  async clearAnswers(): Promise<void> {
    const launch = await this.launchOfAnswers();
    if (!launch) return;
    const run = this.liveRunOf(launch);
    if (run) await this.search.accept(run, await move(run.session, "ddForget", {}));
    await this.answers.clear(launch.program);
    const name = path.basename(launch.program);
    vscode.window.setStatusBarMessage(`Cleared the answers about ${name}`, 5000);
  }

  private async showRecheckIn({ session }: Run): Promise<void> {
    this.search.showRecheck(await this.search.whileBusy(() => query(session, "ddRecheck", {})));
  }

  /** The panel's while it has the focus. Otherwise one of the file in view, if there is one. */
  private async runMeant(): Promise<Run | undefined> {
    if (this.search.hasFocus && this.search.run) return this.search.run;
    const [file, active] = [fileInView(), this.runs.active];
    if (active && !(await this.launcher.isOfAnotherProgram(file, active))) return active;
    return this.runs.all.find((run) => run.isDebugged && run.includes(file));
  }

  private async launch(): Promise<Launch | undefined> {
    const run = await this.runMeant();
    return run ? launchBehind(run) : this.launcher.launchFor();
  }

  /** The answers that matter in a file that has just been searched are those of that search. */
  private async launchOfAnswers(): Promise<Launch | undefined> {
    const searched = this.search.run;
    const run =
      (await this.runMeant()) ?? (searched?.includes(fileInView()) ? searched : undefined);
    return run ? launchBehind(run) : this.launcher.launchFor();
  }

  private liveRunOf({ program }: Launch): Run | undefined {
    return this.runs.all.find((run) => run.isDebugged && run.program === program);
  }

  /** A new run takes the place of an outdated one, and of any that only wait at their ends. */
  private async runOf(launch: Launch): Promise<Run | undefined> {
    const run = this.liveRunOf(launch);
    if (run && !this.search.isOutdated(run)) return run;
    await Promise.all(this.runs.all.filter((it) => it.isAtEnd).map((it) => this.runs.stop(it)));
    return this.start({ ...launch, ...RUN_TO_END });
  }

  private start(launch: Launch): Promise<Run | undefined> {
    return this.search.whileBusy(() => this.launcher.startAndWait(launch));
  }
}
