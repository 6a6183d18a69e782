/** Following each debug session: where it has stopped, and whether its source has changed since. */

import { statSync } from "node:fs";
import type { DebugProtocol } from "@vscode/debugprotocol";
import * as vscode from "vscode";
import type { Symptoms } from "../shared/messages";
import { fileAt, locationOf } from "./editors";
import { DEBUG_TYPE } from "./programs";
import { query } from "./requests";

const USERS_MOVES = /^(continue|next|step|reverseContinue|restart|ddVisit)/;

/** How a run that has reached its end ended, and where. */
interface Ending {
  exception?: string;
  location?: vscode.Location;
}

export class Run {
  ending?: Ending;
  /** False again once the user has gone back from the end to some other place. */
  isAtEnd = false;
  isEdited = false;
  /** It resolves once all the above is up to date with the latest stop. */
  settled = Promise.resolve();
  startTime = Date.now();
  private files?: string[];

  constructor(readonly session: vscode.DebugSession) {}

  get program(): string {
    return this.session.configuration.program as string;
  }

  get isDebugged(): boolean {
    return !this.session.configuration.noDebug;
  }

  includes(file: string | undefined): boolean {
    return file !== undefined && (this.files ?? [this.program]).includes(file);
  }

  /** What a search could start from, once the run has reached its end. */
  async symptoms(): Promise<Symptoms | undefined> {
    await this.settled;
    if (!this.ending) return undefined;
    const { exception } = this.ending;
    const [{ streams, total }, oracles] = await Promise.all([
      query(this.session, "ddStreams", {}),
      query(this.session, "ddOracles", {}),
    ]);
    return { streams, streamCount: total, exception, oracles };
  }

  noteRequest(command: string): void {
    if (USERS_MOVES.test(command)) this.isAtEnd = false;
    if (command !== "restart") return;
    this.ending = this.files = undefined;
    this.isEdited = false;
    this.startTime = Date.now();
  }

  async noteStop({ reason, threadId = 1 }: DebugProtocol.StoppedEvent["body"]): Promise<void> {
    const thrown =
      reason === "exception" ? await query(this.session, "exceptionInfo", { threadId }) : undefined;
    if (reason === "exit" || thrown?.breakMode === "unhandled") {
      const { stackFrames } = await query(this.session, "stackTrace", { threadId, levels: 1 });
      this.ending = { exception: thrown?.description, location: locationOf(stackFrames[0]) };
      this.isAtEnd = true;
    }
    this.files ??= (await query(this.session, "loadedSources", {})).sources.map(
      ({ path = "" }) => fileAt(path).fsPath,
    );
  }
}

export class Runs implements vscode.Disposable {
  private readonly live = new Map<string, Run>();
  private kept?: Run;
  private readonly stopping = new vscode.EventEmitter<void>();
  /** It fires before VS Code acts on a stop. */
  readonly onWillStop = this.stopping.event;
  private readonly stopped = new vscode.EventEmitter<Run>();
  readonly onDidStop = this.stopped.event;
  private readonly changed = new vscode.EventEmitter<Run>();
  /** A run has come to its end or left it, has had its source edited, or has gone. */
  readonly onDidChange = this.changed.event;
  private readonly edited = new vscode.EventEmitter<number>();
  /** Some Mercury file was changed at this time, in an editor or on disk. */
  readonly onDidEdit = this.edited.event;
  private readonly watcher = vscode.workspace.createFileSystemWatcher("**/*.m");
  private readonly subscriptions = [
    this.watcher,
    this.watcher.onDidChange(({ fsPath }) => this.noteEdit(fsPath, timeSaved(fsPath))),
    this.edited,
    this.stopping,
    this.stopped,
    this.changed,
    vscode.debug.registerDebugAdapterTrackerFactory(DEBUG_TYPE, {
      createDebugAdapterTracker: (session) => this.follow(new Run(session)),
    }),
    vscode.debug.onDidTerminateDebugSession((session) => this.forget(session)),
    vscode.workspace.onDidChangeTextDocument(({ document: { uri, isDirty }, contentChanges }) => {
      if (!uri.path.endsWith(".m")) return;
      if (isDirty) this.noteEdit(uri.fsPath, Date.now());
      else if (contentChanges.length) this.noteEdit(uri.fsPath, timeSaved(uri.fsPath));
    }),
  ];

  get all(): Run[] {
    return [...this.live.values()];
  }

  /** A run without debugging has nothing to search, so it does not count. */
  get active(): Run | undefined {
    const run = this.of(vscode.debug.activeDebugSession);
    return run?.isDebugged ? run : undefined;
  }

  of(session: vscode.DebugSession | undefined): Run | undefined {
    return session && this.live.get(session.id);
  }

  isLive(run: Run): boolean {
    return this.live.has(run.session.id);
  }

  /** Edits of its source are to be reported even when it has gone, until another is kept. */
  keep(run: Run): void {
    this.kept = run;
  }

  /** It resolves once the run has gone. */
  async stop(run: Run): Promise<void> {
    if (!this.isLive(run)) return;
    let listener: vscode.Disposable | undefined;
    const gone = new Promise<void>((resolve) => {
      listener = this.onDidChange(() => !this.isLive(run) && resolve());
    });
    // A session that is still starting may fail to say that it has stopped, but its adapter exits.
    vscode.debug.stopDebugging(run.session).then(undefined, () => this.forget(run.session));
    await gone;
    listener?.dispose();
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private follow(run: Run): vscode.DebugAdapterTracker {
    this.live.set(run.session.id, run);
    return {
      onWillReceiveMessage: ({ command = "" }: Partial<DebugProtocol.Request>) => {
        const wasAtEnd = run.isAtEnd;
        run.noteRequest(command);
        if (wasAtEnd && !run.isAtEnd) this.changed.fire(run);
      },
      onDidSendMessage: ({ event, body }: Partial<DebugProtocol.StoppedEvent>) => {
        if (event !== "stopped" || !body) return;
        this.stopping.fire();
        // A program that has already been sent on refuses to say more about this stop.
        run.settled = run.noteStop(body).catch(() => undefined);
        void run.settled.then(() => {
          if (run.isAtEnd) this.changed.fire(run);
          this.stopped.fire(run);
        });
      },
      onExit: () => this.forget(run.session),
    };
  }

  private forget(session: vscode.DebugSession): void {
    const run = this.of(session);
    this.live.delete(session.id);
    if (run) this.changed.fire(run);
  }

  private noteEdit(file: string, time: number): void {
    this.edited.fire(time);
    for (const run of [...this.all, this.kept]) {
      if (!run?.includes(file) || run.isEdited || time <= run.startTime) continue;
      run.isEdited = true;
      this.changed.fire(run);
    }
  }
}

/** News of the save that came just before a launch may come after it, so its time is looked up. */
function timeSaved(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
