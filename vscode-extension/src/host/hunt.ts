/** Carrying a search between the debug adapter, the panel and the editor. */

import * as path from "node:path";
import * as vscode from "vscode";
import { type FromPanel, messageOf, type Snapshot } from "../shared/messages";
import type { Moves, Origin, Queries, Span, State } from "../shared/protocol";
import type { SavedAnswers } from "./answers";
import { type Editors, locationOf } from "./editors";
import type { FindingCode } from "./highlights";
import type { Launcher } from "./launcher";
import { Panel } from "./panel";
import { activeSession, DEBUG_TYPE, programOf, requireProgramInView } from "./programs";

/** What the Variables view passes to a command in its context menu. */
export interface VariableContext {
  container: { variablesReference: number };
  variable: { name: string };
}

const ROWS_IN_PICTURE = 48;
const NO_SEARCH: Snapshot = {
  serial: 0,
  isLive: false,
  state: { state: "idle" },
  history: [],
  rows: [],
  eventsAtStart: 0,
};

export class Hunt implements vscode.Disposable {
  private readonly panel: Panel;
  private readonly subscriptions: vscode.Disposable[];
  private session?: vscode.DebugSession;
  private snapshot = NO_SEARCH;
  /** The origins of this search's marks, by how many answers there were when each was made. */
  private origins: (Origin | undefined)[] = [];
  private isBusy = false;
  private startsAtNextStop = false;

  constructor(
    root: vscode.Uri,
    private readonly launcher: Launcher,
    private readonly editors: Editors,
    private readonly answers: SavedAnswers,
  ) {
    this.panel = new Panel(
      root,
      (message) => void this.reportingToPanel(() => this.receive(message)),
      () => editors.askAbout(undefined),
    );
    this.subscriptions = [
      this.panel,
      launcher.onDidStop((session) => this.onStop(session)),
      vscode.debug.onDidTerminateDebugSession((session) => this.onEnd(session)),
      vscode.debug.onDidReceiveDebugSessionCustomEvent(({ session, event, body }) => {
        if (session.type !== DEBUG_TYPE || event !== "ddState") return;
        void this.reportingToPanel(() => this.onConsoleMove(session, body as State));
      }),
    ];
  }

  /** Go back to the open question; or start a search, and first the program if need be. */
  async findBug(): Promise<void> {
    const session = activeSession();
    if (!session) {
      this.startsAtNextStop = true;
      const program = this.session && this.panel.isOpen ? programOf(this.session) : undefined;
      const target = { program: program ?? requireProgramInView() };
      if (!(await this.launcher.start(target))) this.startsAtNextStop = false;
    } else if (session.id === this.session?.id && this.snapshot.state.state === "question") {
      this.openPanel();
      await this.follow();
    } else {
      await this.begin(session, "dd", {});
    }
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

  async clearAnswers(): Promise<void> {
    const session = activeSession();
    const program = session ? programOf(session) : requireProgramInView();
    if (session && !session.configuration.noDebug) {
      await this.accept(session, (await session.customRequest("ddForget")) as State);
    }
    await this.answers.clear(program);
    vscode.window.setStatusBarMessage(`Cleared the answers about ${path.basename(program)}`, 5000);
  }

  lastSpanOf(code: FindingCode): Span | undefined {
    const { state, origin } = this.snapshot;
    if (code === "subterm-origin") return origin;
    return state.state === "bug" ? state.bug : undefined;
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private async receive(message: FromPanel): Promise<void> {
    switch (message.type) {
      case "ready":
        this.panel.post({ type: "busy", isBusy: this.isBusy });
        return this.panel.post({ type: "snapshot", snapshot: this.snapshot });
      case "move":
        return this.move(message.request, message.given);
      case "query":
        return this.query(message.request, message.given).then(
          (result) => this.panel.post({ type: "result", id: message.id, result }),
          (error: unknown) =>
            this.panel.post({ type: "result", id: message.id, error: messageOf(error) }),
        );
      case "reveal": {
        const location = locationOf(message.span);
        return location && this.editors.reveal(location);
      }
      case "command":
        return vscode.commands.executeCommand(message.command);
    }
  }

  /** Start a new search. The panel opens only once there is something to show. */
  private async begin<R extends keyof Moves>(
    session: vscode.DebugSession,
    request: R,
    given: Moves[R],
  ) {
    const state = (await session.customRequest(request, given)) as State;
    this.origins = [];
    this.snapshot = { ...NO_SEARCH, serial: this.snapshot.serial };
    await this.accept(session, state, () => this.openPanel());
  }

  /** A move made while another is under way is dropped: it was meant for the old question. */
  private async move<R extends keyof Moves>(request: R, given: Moves[R]): Promise<void> {
    if (this.isBusy || !this.session) return;
    this.setBusy(true);
    try {
      await this.accept(this.session, (await this.session.customRequest(request, given)) as State);
    } finally {
      this.setBusy(false);
    }
  }

  private async query<R extends keyof Queries>(request: R, given: Queries[R]["given"]) {
    if (!this.session) throw new Error("The program is not running.");
    return (await this.session.customRequest(request, given)) as Queries[R]["result"];
  }

  private async accept(session: vscode.DebugSession, state: State, beforeFollowing?: () => void) {
    const serial = this.snapshot.serial + 1;
    this.session = session;
    if (state.state === "idle") {
      this.origins = [];
      this.snapshot = { ...NO_SEARCH, serial, isLive: true };
    } else {
      const { history } = await this.query("ddHistory", {});
      const { rows } = await this.query("ddOutline", { limit: ROWS_IN_PICTURE });
      const events = state.state === "question" ? state.question.suspectEvents : 0;
      const eventsAtStart = Math.max(this.snapshot.eventsAtStart, events);
      this.origins.length = state.answered;
      this.origins.push(state.origin);
      const origin = this.origins.findLast(Boolean);
      this.snapshot = { serial, isLive: true, state, history, rows, eventsAtStart, origin };
    }
    beforeFollowing?.();
    this.panel.post({ type: "snapshot", snapshot: this.snapshot });
    await this.follow();
  }

  /** The editor shows the origin of a new mark, or else the question's clause, or the bug. */
  private async follow(): Promise<void> {
    const { state } = this.snapshot;
    const clause = state.state === "question" ? locationOf(state.question.clause) : undefined;
    this.editors.askAbout(clause);
    if (state.state === "bug") {
      const bug = locationOf(state.bug);
      if (bug) await this.editors.jump(bug);
    } else if (state.state !== "idle") {
      const shown = locationOf(state.origin) ?? clause;
      if (shown) await this.editors.reveal(shown);
    }
  }

  private async onConsoleMove(session: vscode.DebugSession, state: State): Promise<void> {
    if (this.panel.isOpen || state.state !== "idle") await this.accept(session, state);
  }

  private onStop(session: vscode.DebugSession): void {
    if (!this.startsAtNextStop) return;
    this.startsAtNextStop = false;
    this.begin(session, "dd", {}).catch((error: unknown) => {
      void vscode.window.showErrorMessage(messageOf(error));
    });
  }

  /** A bug that was found stays in the panel. */
  private onEnd(session: vscode.DebugSession): void {
    if (session.type === DEBUG_TYPE) this.startsAtNextStop = false;
    if (session.id !== this.session?.id) return;
    const kept = this.snapshot.state.state === "bug" ? this.snapshot : NO_SEARCH;
    this.snapshot = { ...kept, serial: this.snapshot.serial + 1, isLive: false };
    this.editors.askAbout(undefined);
    this.panel.post({ type: "snapshot", snapshot: this.snapshot });
  }

  private openPanel(): void {
    this.editors.noteColumn();
    this.panel.show();
  }

  private setBusy(isBusy: boolean): void {
    this.isBusy = isBusy;
    this.panel.post({ type: "busy", isBusy });
  }

  private async reportingToPanel(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.panel.post({ type: "refusal", message: messageOf(error) });
    }
  }
}
