/** Carrying a search between the debug adapter, the panel and the editor. */

import * as path from "node:path";
import * as vscode from "vscode";
import { type FromPanel, messageOf, type Snapshot } from "../shared/messages";
import type { Moves, Origin, Recheck, SearchState, Span, State } from "../shared/protocol";
import { type Editors, locationOf } from "./editors";
import { Panel } from "./panel";
import { move, query } from "./requests";
import type { Run, Runs } from "./runs";

type Contents = Omit<Snapshot, "serial" | "program" | "isLive" | "isOutdated">;

const ROWS_IN_PICTURE = 48;
const NO_SEARCH: Contents = { state: { state: "idle" }, history: [], rows: [], eventsAtStart: 0 };

export class Search implements vscode.Disposable {
  /** The one that the panel is about, even after it has gone. */
  run?: Run;
  private readonly panel: Panel;
  private readonly subscriptions: vscode.Disposable[];
  private contents = NO_SEARCH;
  private serial = 0;
  /** The origins of this search's marks, by how many answers there were when each was made. */
  private origins: (Origin | undefined)[] = [];
  private isBusy = false;
  private recheckTime = 0;
  /** At a stop VS Code moves the focus to the source, where the panel's keys would be typed. */
  private isFocusOwed = false;

  constructor(
    root: vscode.Uri,
    private readonly runs: Runs,
    private readonly editors: Editors,
  ) {
    this.panel = new Panel(
      root,
      (message) => this.receive(message),
      () => editors.askAbout(undefined),
    );
    // A request fails here only if the program has gone, and then that is shown.
    const ignore = () => undefined;
    this.subscriptions = [
      this.panel,
      runs.onDidChange((run) => this.keepUpWith(run).catch(ignore)),
      runs.onDidEdit((time) => time > this.recheckTime && this.clearRecheck()),
      runs.onWillStop(() => (this.isFocusOwed = this.isBusy)),
      vscode.debug.onDidChangeActiveStackItem((item) => {
        if (!this.isFocusOwed || !(item instanceof vscode.DebugStackFrame)) return;
        this.isFocusOwed = false;
        if (this.panel.isOpen) this.panel.show();
      }),
      runs.onDidStop((run) => {
        if (run !== this.run && !this.bug) this.keepUpWith(run).catch(ignore);
      }),
      vscode.debug.onDidReceiveDebugSessionCustomEvent(({ session, event, body }) => {
        const run = runs.of(session);
        if (run && event === "ddState") this.accept(run, body as State).catch(ignore);
      }),
    ];
  }

  get bug(): Span | undefined {
    return this.contents.state.state === "bug" ? this.contents.state.bug : undefined;
  }

  get origin(): Span | undefined {
    return this.contents.origin;
  }

  get hasFocus(): boolean {
    return this.panel.isActive;
  }

  isAsking(run: Run): boolean {
    return run === this.run && this.contents.state.state === "question";
  }

  /** Its source has been edited, and it has already done its work: it has ended, or shown a bug. */
  isOutdated(run: Run): boolean {
    const hasShownBug = run === this.run && this.bug !== undefined;
    return run.isEdited && (hasShownBug || (this.runs.isLive(run) && run.ending !== undefined));
  }

  resume(): Promise<void> {
    this.openPanel();
    return this.follow(this.contents.state);
  }

  /** Start anew. The panel opens only once there is something to show. */
  begin<R extends keyof Moves>(run: Run, request: R, given: Moves[R]): Promise<void> {
    return this.whileBusy(async () => {
      const state = await move(run.session, request, given);
      this.contents = NO_SEARCH;
      await this.accept(run, state, () => this.openPanel());
    });
  }

  /** At the outermost call of a run that has ended, and otherwise where the program is. */
  async beginAtTop(run: Run): Promise<void> {
    await run.settled;
    await this.begin(run, "dd", { frameId: run.ending && (await outermostFrame(run)) });
  }

  async accept(run: Run, state: State, beforeShowing?: () => void): Promise<void> {
    const previous = this.contents.state;
    if (previous.state === "idle" || run !== this.run) this.origins = [];
    this.run = run;
    const contents =
      state.state === "idle"
        ? { ...NO_SEARCH, symptoms: await run.symptoms() }
        : await this.describe(run, state);
    beforeShowing?.();
    this.show(contents);
    await this.follow(previous);
  }

  clearRecheck(): void {
    if (!this.contents.recheck) return;
    this.contents = { ...this.contents, recheck: undefined };
    this.post();
  }

  /** It stays until the next edit. */
  showRecheck(recheck: Recheck): void {
    this.recheckTime = Date.now();
    this.openPanel();
    this.contents = { ...this.contents, recheck };
    this.post();
  }

  /** The panel shows that work is under way, and takes no answer until it is done. */
  async whileBusy<Result>(work: () => Promise<Result>): Promise<Result> {
    const setBusy = (isBusy: boolean) => {
      this.isBusy = isBusy;
      this.panel.post({ type: "busy", isBusy });
    };
    setBusy(true);
    return work().finally(() => setBusy(false));
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private get isLive(): boolean {
    return this.run !== undefined && this.runs.isLive(this.run);
  }

  private receive(message: FromPanel): void {
    switch (message.type) {
      case "ready":
        return this.post();
      case "reveal": {
        const location = locationOf(message.span);
        return void (location && this.editors.reveal(location));
      }
      case "command":
        return void (!this.isBusy && vscode.commands.executeCommand(message.command));
      case "fix":
        return void (!this.isBusy && vscode.commands.executeCommand("mdd.applyFix", message.fix));
      case "cramped":
        // Until the run has ended, the Debug Console may be needed for its input.
        if (this.run?.ending) void vscode.commands.executeCommand("workbench.action.closePanel");
        return;
      case "move":
      case "query":
        this.carryOut(message).then(
          (result) => this.panel.post({ type: "result", id: message.id, result }),
          (error) => this.panel.post({ type: "result", id: message.id, error: messageOf(error) }),
        );
    }
  }

  /** A move made while another is under way is dropped: it was meant for the old question. */
  private async carryOut(message: FromPanel & { type: "move" | "query" }): Promise<unknown> {
    const run = this.run;
    if (!run || !this.isLive) throw new Error("The program is not running.");
    if (message.type === "query") return query(run.session, message.request, message.given);
    if (this.isBusy) return;
    if (message.request === "dd") return this.beginAtTop(run);
    await this.whileBusy(async () => {
      await this.accept(run, await move(run.session, message.request, message.given));
    });
  }

  private async describe({ session }: Run, state: SearchState): Promise<Contents> {
    const [{ history }, { rows }] = await Promise.all([
      query(session, "ddHistory", {}),
      query(session, "ddOutline", { limit: ROWS_IN_PICTURE }),
    ]);
    const events = state.state === "question" ? state.question.suspectEvents : 0;
    const eventsAtStart = Math.max(this.contents.eventsAtStart, events);
    this.origins.length = state.answered;
    this.origins.push(state.origin);
    return { state, history, rows, eventsAtStart, origin: this.origins.findLast(Boolean) };
  }

  /**
   * The editor shows the origin of a new mark, or else the question's clause, or a new bug. The
   * focus stays where it is: the next key may have been meant for the panel.
   */
  private async follow(previous: State): Promise<void> {
    const { state } = this.contents;
    const clause = state.state === "question" ? locationOf(state.question.clause) : undefined;
    this.editors.askAbout(clause);
    if (state.state === "bug") {
      const bug = locationOf(state.bug);
      if (bug && previous.state !== "bug") await this.editors.reveal(bug);
    } else if (state.state !== "idle") {
      const shown = locationOf(state.origin) ?? clause;
      if (shown) await this.editors.reveal(shown);
    }
  }

  /** A bug stays in the panel when its run has gone. With no search, the latest run is shown. */
  private async keepUpWith(run: Run): Promise<void> {
    const isFree = () => !this.isBusy && !(this.isLive && this.contents.state.state !== "idle");
    if (!this.runs.isLive(run)) {
      if (run !== this.run) return;
      this.editors.askAbout(undefined);
      this.show(this.bug ? this.contents : { ...NO_SEARCH, recheck: this.contents.recheck });
    } else if (this.panel.isOpen && run.isDebugged && isFree()) {
      const symptoms = await run.symptoms();
      if (!isFree()) return;
      this.run = run;
      this.show({ ...NO_SEARCH, symptoms });
    } else if (run === this.run && run.isEdited) {
      this.post();
    }
  }

  private show(contents: Contents): void {
    if (this.run) this.runs.keep(this.run);
    this.contents = contents;
    this.serial += 1;
    this.post();
  }

  private post(): void {
    const { contents, serial, isLive, run } = this;
    const program = run && path.basename(run.program);
    const isOutdated = !!run && this.isOutdated(run);
    const snapshot = { ...contents, serial, program, isLive, isOutdated };
    this.panel.name(program);
    this.panel.post({ type: "snapshot", snapshot });
  }

  private openPanel(): void {
    this.editors.noteColumn(this.panel.column);
    this.panel.show();
  }
}

async function outermostFrame({ session }: Run): Promise<number | undefined> {
  const oneFrame = { threadId: 1, levels: 1 };
  const { totalFrames } = await query(session, "stackTrace", oneFrame);
  const last = await query(session, "stackTrace", { ...oneFrame, startFrame: totalFrames - 1 });
  return last.stackFrames[0]?.id;
}
