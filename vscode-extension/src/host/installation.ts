/** Finding mdd's programs, and installing the bundled wheel when they are nowhere. */

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";
import { messageOf } from "../shared/messages";
import { offerCompiler } from "./compilerOffer";

export type Tool = "mdd-dap" | "mdd-lsp";

const IS_WINDOWS = process.platform === "win32";
const PYTHONS = ["python3", "python", ...[15, 14, 13, 12, 11].map((it) => `python3.${it}`), "py"];
const PIP_INSTALL = ["-m", "pip", "install", "--disable-pip-version-check", "--prefer-binary"];
const VERSION_TEST = "import sys; sys.exit(sys.version_info < (3, 11))";

export class Installation implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly watcher = vscode.workspace.onDidChangeConfiguration((change) => {
    if (change.affectsConfiguration("mdd.path")) this.changed.fire();
  });
  private readonly compilerOffer = offerCompiler(() => this.installCompiler());
  private installing?: Promise<void>;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly log: vscode.OutputChannel,
  ) {}

  /** Beside the `mdd` of the setting; without one, on PATH, and then in our own storage. */
  find(tool: Tool): string | undefined {
    const configured = configuredPath();
    if (configured) {
      const real = fs.existsSync(configured) ? fs.realpathSync(configured) : configured;
      return programIn([configured, path.dirname(configured), path.dirname(real)], tool);
    }
    const searched = (process.env.PATH ?? "")
      .split(path.delimiter)
      .filter((it) => path.isAbsolute(it));
    return (
      programIn(searched, tool) ??
      (fs.existsSync(this.stamp()) ? programIn([this.scripts], tool) : undefined)
    );
  }

  /** Like `find`, but it offers to put right what is missing, and waits for that. */
  async require(tool: Tool): Promise<string | undefined> {
    await this.installing;
    if (!this.find(tool)) await this.offer();
    return this.find(tool);
  }

  /** While `mdd.path` is wrong, installing would not help. */
  install(): Promise<void> {
    if (configuredPath() && !this.find("mdd-lsp")) return this.offer();
    this.installing ??= this.installWithProgress("mdd", (report, signal) =>
      this.createEnvironment(report, signal),
    )
      .then((isDone) => (isDone ? this.changed.fire() : undefined))
      .finally(() => (this.installing = undefined));
    return this.installing;
  }

  dispose(): void {
    this.watcher.dispose();
    this.compilerOffer.dispose();
    this.changed.dispose();
  }

  private async offer(): Promise<void> {
    const configured = configuredPath();
    const choice = await (configured
      ? vscode.window.showErrorMessage(`mdd is not at ${configured}.`, "Open Settings")
      : vscode.window.showInformationMessage(
          "Mercury support needs the mdd program. Install it into the extension's storage?",
          "Install",
          "Open Settings",
        ));
    if (choice === "Install") await this.install();
    else if (choice) await openPathSetting();
  }

  /** It goes where mdd is: into the Python beside its programs or, with none there, the user's. */
  private async installCompiler(): Promise<void> {
    const isDone = await this.installWithProgress("a C compiler", async (_report, signal) => {
      await fs.promises.mkdir(this.storage, { recursive: true });
      const adapter = this.find("mdd-dap");
      const beside = adapter && programIn([path.dirname(fs.realpathSync(adapter))], "python");
      const python = beside ?? (await this.findPython(signal));
      await this.run(python, [...PIP_INSTALL, "ziglang"], signal);
    });
    const done = "The C compiler is installed. Start the program again.";
    if (isDone) void vscode.window.showInformationMessage(done);
  }

  /** The result is whether it was installed. */
  private async installWithProgress(
    what: string,
    install: (report: (step: string) => void, signal: AbortSignal) => Promise<void>,
  ): Promise<boolean> {
    if (!vscode.workspace.isTrusted) throw new Error("mdd runs nothing in an untrusted workspace.");
    const location = vscode.ProgressLocation.Notification;
    const abort = new AbortController();
    try {
      await vscode.window.withProgress(
        { location, title: `Installing ${what}`, cancellable: true },
        (progress, token) => {
          token.onCancellationRequested(() => abort.abort());
          return install((message) => progress.report({ message }), abort.signal);
        },
      );
      return true;
    } catch (error) {
      if (abort.signal.aborted) return false;
      void vscode.window
        .showErrorMessage(`Installing ${what} failed: ${messageOf(error)}`, "Show Log")
        .then((choice) => choice && this.log.show());
      return false;
    }
  }

  private async createEnvironment(report: (step: string) => void, signal: AbortSignal) {
    await fs.promises.mkdir(this.storage, { recursive: true });
    const python = await this.findPython(signal);
    report("creating a Python environment…");
    await this.run(python, ["-m", "venv", "--clear", this.environment], signal);
    report("fetching its dependencies…");
    await this.run(path.join(this.scripts, "python"), [...PIP_INSTALL, this.wheel()], signal);
    await fs.promises.writeFile(this.stamp(), "");
  }

  private async findPython(signal: AbortSignal): Promise<string> {
    const configured = vscode.workspace.getConfiguration("mdd").get("python", "");
    for (const python of configured ? [configured] : PYTHONS) {
      try {
        await this.run(python, ["-c", VERSION_TEST], signal);
        return python;
      } catch (error) {
        this.log.appendLine(messageOf(error));
      }
    }
    throw new Error("it needs Python 3.11 or later, on PATH or in the setting mdd.python.");
  }

  /** It runs in our storage, so that no file of the workspace can stand in for a module. */
  private run(program: string, args: string[], signal: AbortSignal): Promise<void> {
    this.log.appendLine(`> ${program} ${args.join(" ")}`);
    return new Promise((resolve, reject) => {
      const child = spawn(program, args, { cwd: this.storage, signal, windowsHide: true });
      for (const stream of [child.stdout, child.stderr]) {
        stream.on("data", (data: Buffer) => this.log.append(data.toString()));
      }
      child.on("error", reject);
      child.on("close", (status) => {
        if (status === 0) resolve();
        else reject(new Error(`${path.basename(program)} ${args.slice(0, 2).join(" ")} failed.`));
      });
    });
  }

  private get storage(): string {
    return this.context.globalStorageUri.fsPath;
  }

  private get environment(): string {
    return path.join(this.storage, "environment");
  }

  private get scripts(): string {
    return path.join(this.environment, IS_WINDOWS ? "Scripts" : "bin");
  }

  private wheel(): string {
    const folder = this.context.asAbsolutePath(path.join("dist", "wheel"));
    const name = fs.readdirSync(folder).find((each) => each.endsWith(".whl"));
    if (!name) throw new Error("this build of the extension has no wheel.");
    return path.join(folder, name);
  }

  /** A file that exists once this very wheel is installed, so that an update installs anew. */
  private stamp(): string {
    const hash = createHash("sha256").update(fs.readFileSync(this.wheel())).digest("hex");
    return path.join(this.environment, `installed-${hash.slice(0, 16)}`);
  }
}

/** In a remote window, the user's own settings leave out those of the machine. */
async function openPathSetting(): Promise<void> {
  const command = vscode.env.remoteName ? "openRemoteSettings" : "openSettings";
  await vscode.commands.executeCommand(`workbench.action.${command}`, { query: "@id:mdd.path" });
}

function configuredPath(): string | undefined {
  const setting = vscode.workspace.getConfiguration("mdd").get("path", "").trim();
  const root = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? os.homedir();
  const expanded = setting.replace("${workspaceFolder}", root).replace(/^~(?=[/\\])/, os.homedir());
  return setting ? path.resolve(root, expanded) : undefined;
}

function programIn(folders: string[], tool: Tool | "python"): string | undefined {
  const name = IS_WINDOWS ? `${tool}.exe` : tool;
  return folders.map((folder) => path.join(folder, name)).find((file) => fs.existsSync(file));
}
