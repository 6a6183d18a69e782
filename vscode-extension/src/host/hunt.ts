/** Carrying a search between the debug adapter, the panel and the editor. */

import * as path from "node:path";
import * as vscode from "vscode";
import { type FromPanel, messageOf, type Snapshot } from "../shared/messages";
import type { Moves, Oracles, Origin, SearchState, Span, State } from "../shared/protocol";
import type { SavedAnswers } from "./answers";
import { type Editors, locationOf } from "./editors";
import type { Launcher } from "./launcher";
import { askForExpectedOutput, askForReference, askForSpecification } from "./oracles";
import { Panel } from "./panel";
import { activeSession, DEBUG_TYPE, programOf, requireProgramInView } from "./programs";
import { move, query, symptomsOf } from "./requests";

/** What the Variables view passes to a command in its context menu. */
export interface VariableContext {
  container: { variablesReference: number };
  variable: { name: string };
}

const ROWS_IN_PICTURE = 48;
const NO_SEARCH: Omit<Snapshot, "serial" | "isLive"> = {
  state: { state: "idle" },
  history: [],
  rows: [],
  eventsAtStart: 0,
};

export class Hunt implements vscode.Disposable {
  private readonly panel: Panel;
  private readonly subscriptions: vscode.Disposable[];
  private session?: vscode.DebugSession;
  private snapshot: Snapshot = { ...NO_SEARCH, serial: 0, isLive: false };
  /** The origins of this search's marks, by how many answers there were when each was made. */
  private origins: (Origin | undefined)[] = [];
  private isBusy = false;

  constructor(
    root: vscode.Uri,
    private readonly launcher: Launcher,
    private readonly editors: Editors,
    private readonly answers: SavedAnswers,
  ) {
    this.panel = new Panel(
      root,
      (message) => this.receive(message),
      () => editors.askAbout(undefined),
    );
    this.subscriptions = [
      this.panel,
      launcher.onDidChangeEnding((session) => this.showRun(session).catch(() => undefined)),
      vscode.debug.onDidTerminateDebugSession((session) => this.onEnd(session)),
      vscode.debug.onDidReceiveDebugSessionCustomEvent(({ session, event, body }) => {
        if (session.type !== DEBUG_TYPE || event !== "ddState") return;
        this.accept(session, body as State).catch(() => this.onEnd(session));
      }),
    ];
  }

  get bug(): Span | undefined {
    return this.snapshot.state.state === "bug" ? this.snapshot.state.bug : undefined;
  }

  get origin(): Span | undefined {
    return this.snapshot.origin;
  }

  /** Go back to the open question, or offer the symptoms of a finished run, or ask at once. */
  async findBug(): Promise<void> {
    const session = await this.runningSession();
    if (!session) return;
    if (session.id === this.session?.id && this.snapshot.state.state === "question") {
      this.openPanel();
      return this.follow(this.snapshot.state);
    }
    const ending = this.launcher.endingOf(session);
    const symptoms = ending && (await symptomsOf(session, ending));
    const isToBeShown = symptoms?.stdout.text || symptoms?.stderr.text || symptoms?.exception;
    await this.begin(session, isToBeShown ? "ddEnd" : "dd", {});
  }

  async findBugInFocusedFrame(): Promise<void> {
    const frame = vscode.debug.activeStackItem;
    if (frame instanceof vscode.DebugStackFrame) {
      await this.begin(frame.session, "dd", { frameId: frame.frameId });
    }
  }

  async markVariable({ container, variable }: VariableContext): Promise<void> {
    const session = activeSession();
    const given = { variablesReference: container.variablesReference, name: variable.name };
    if (session) await this.begin(session, "ddMarkVariable", given);
  }

  async compareOutput(): Promise<void> {
    const expectedFile = await askForExpectedOutput(this.program);
    const session = expectedFile && (await this.runningSession());
    if (session) await this.begin(session, "ddFromOutput", { expectedFile });
  }

  /** A reference can answer from the first question on, so its search starts at once. */
  async useOracle(role: keyof Oracles): Promise<void> {
    const isReference = role === "reference";
    const name = await (isReference ? askForReference : askForSpecification)(this.program);
    const session = name && (await this.runningSession());
    if (!session) return;
    await query(session, "ddOracles", { [role]: name });
    await this.begin(session, isReference ? "dd" : "ddEnd", {});
  }

  /** If the program is not running, it is loaded just for this. */
  async recheck(): Promise<void> {
    await vscode.workspace.saveAll();
    const running = activeSession();
    const session = running ?? (await this.launcher.startAndWait(this.program, true));
    if (!session) return;
    try {
      const recheck = await query(session, "ddRecheck", {});
      this.openPanel();
      this.show({ ...this.snapshot, recheck });
    } finally {
      if (!running) await vscode.debug.stopDebugging(session);
    }
  }

  async clearAnswers(): Promise<void> {
    const [session, program] = [activeSession(), this.program];
    if (session) {
      await this.accept(session, await move(session, "ddForget", {}));
    }
    await this.answers.clear(program);
    vscode.window.setStatusBarMessage(`Cleared the answers about ${path.basename(program)}`, 5000);
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  /** The one that is running, or that the panel is about while it has the focus, or in view. */
  private get program(): string {
    const session = activeSession() ?? (this.panel.isActive ? this.session : undefined);
    return session ? programOf(session) : requireProgramInView();
  }

  private async runningSession(): Promise<vscode.DebugSession | undefined> {
    return activeSession() ?? this.launcher.startAndWait(this.program, false);
  }

  private receive(message: FromPanel): void {
    const location = message.type === "reveal" && locationOf(message.span);
    if (location) void this.editors.reveal(location);
    if (message.type === "command") void vscode.commands.executeCommand(message.command);
    if (message.type === "ready") this.panel.post({ type: "snapshot", snapshot: this.snapshot });
    if (message.type !== "move" && message.type !== "query") return;
    const { id } = message;
    this.carryOut(message).then(
      (result) => this.panel.post({ type: "result", id, result }),
      (error: unknown) => this.panel.post({ type: "result", id, error: messageOf(error) }),
    );
  }

  /** A move made while another is under way is dropped: it was meant for the old question. */
  private async carryOut(message: FromPanel & { type: "move" | "query" }): Promise<unknown> {
    const session = this.session;
    if (!session) throw new Error("The program is not running.");
    if (message.type === "query") return query(session, message.request, message.given);
    if (this.isBusy) return;
    await this.whileBusy(async () => {
      await this.accept(session, await move(session, message.request, message.given));
    });
  }

  /** Start anew. The panel opens only once there is something to show. */
  private begin<R extends keyof Moves>(session: vscode.DebugSession, request: R, given: Moves[R]) {
    return this.whileBusy(async () => {
      const state = await move(session, request, given);
      this.snapshot = { ...NO_SEARCH, serial: this.snapshot.serial, isLive: true };
      await this.accept(session, state, () => this.openPanel());
    });
  }

  private async accept(session: vscode.DebugSession, state: State, beforeShowing?: () => void) {
    const previous = this.snapshot.state;
    if (previous.state === "idle" || session.id !== this.session?.id) this.origins = [];
    this.session = session;
    const shown =
      state.state === "idle"
        ? { ...NO_SEARCH, symptoms: await symptomsOf(session, this.launcher.endingOf(session)) }
        : await this.describe(session, state);
    beforeShowing?.();
    this.show({ ...shown, serial: this.snapshot.serial + 1, isLive: true });
    await this.follow(previous);
  }

  private async describe(session: vscode.DebugSession, state: SearchState) {
    const { history } = await query(session, "ddHistory", {});
    const { rows } = await query(session, "ddOutline", { limit: ROWS_IN_PICTURE });
    const events = state.state === "question" ? state.question.suspectEvents : 0;
    const eventsAtStart = Math.max(this.snapshot.eventsAtStart, events);
    this.origins.length = state.answered;
    this.origins.push(state.origin);
    return { state, history, rows, eventsAtStart, origin: this.origins.findLast(Boolean) };
  }

  /** The editor shows the origin of a new mark, or else the question's clause, or a new bug. */
  private async follow(previous: State): Promise<void> {
    const { state } = this.snapshot;
    const clause = state.state === "question" ? locationOf(state.question.clause) : undefined;
    this.editors.askAbout(clause);
    if (state.state === "bug") {
      const bug = locationOf(state.bug);
      if (bug && previous.state !== "bug") await this.editors.jump(bug);
    } else if (state.state !== "idle") {
      const shown = locationOf(state.origin) ?? clause;
      if (shown) await this.editors.reveal(shown);
    }
  }

  /** With no search to show, an open panel keeps up with the program's runs. */
  private async showRun(session: vscode.DebugSession): Promise<void> {
    const isFree = () =>
      !this.isBusy && !(this.snapshot.isLive && this.snapshot.state.state !== "idle");
    if (!this.panel.isOpen || !isFree()) return;
    const symptoms = await symptomsOf(session, this.launcher.endingOf(session));
    if (!isFree()) return;
    this.session = session;
    this.show({ ...NO_SEARCH, symptoms, serial: this.snapshot.serial + 1, isLive: true });
  }

  /** A bug that was found stays in the panel. */
  private onEnd(session: vscode.DebugSession): void {
    if (session.id !== this.session?.id) return;
    const kept = this.bug ? this.snapshot : NO_SEARCH;
    this.editors.askAbout(undefined);
    this.show({ ...kept, serial: this.snapshot.serial + 1, isLive: false });
  }

  private show(snapshot: Snapshot): void {
    this.snapshot = snapshot;
    this.panel.post({ type: "snapshot", snapshot });
  }

  private openPanel(): void {
    this.editors.noteColumn();
    this.panel.show();
  }

  private async whileBusy(work: () => Promise<void>): Promise<void> {
    const setBusy = (isBusy: boolean) => {
      this.isBusy = isBusy;
      this.panel.post({ type: "busy", isBusy });
    };
    setBusy(true);
    await work().finally(() => setBusy(false));
  }
}
