/** Asking for what a program or a procedure is given, and remembering it for next time. */

import { existsSync } from "node:fs";
import * as path from "node:path";
import * as vscode from "vscode";
import { showError, withoutLinks } from "./notices";
import { askForPath, DEBUG_TYPE } from "./programs";
import { joinWords, splitWords } from "./words";

/** These are launch arguments. */
interface Input {
  stdin?: string;
  args?: string[];
  env?: Record<string, string>;
}

/** A call of a procedure, with `${Name}` in the place of each input. */
export interface GoalForm {
  template: string;
  inputs: { name: string; type: string }[];
}

interface Choice extends vscode.QuickPickItem {
  edit?: () => Promise<Input | undefined>;
}

const TYPE_INSTEAD = "Type the Input Instead";

export class ProgramInputs implements vscode.Disposable {
  private readonly offeredTo = new Set<string>();
  /** The programs whose input the user has set in the menu, or been reminded of, in this window. */
  private readonly inMind = new Set<string>();
  private readonly listener = vscode.debug.onDidReceiveDebugSessionCustomEvent((event) => {
    const isWaiting = event.event === "ddInput" && (event.body as { waiting: boolean }).waiting;
    if (event.session.type !== DEBUG_TYPE || !isWaiting) return;
    this.offerInput(event.session).catch(showError);
  });

  constructor(private readonly memory: vscode.Memento) {}

  /** The Debug Console names a file of input in each run. The first reuse also says how to drop it. */
  forLaunch(program: string): Input {
    const input = this.remembered(program);
    if (input.stdin && !this.inMind.has(program))
      this.remind(program, input.stdin).catch(showError);
    return input;
  }

  /** A menu that comes back after each change. It is true if the user chose to start. */
  async choose(program: string): Promise<boolean> {
    const title = `Debug ${path.basename(program)} with input`;
    for (;;) {
      const choices = choicesFor(program, this.remembered(program));
      const choice = await vscode.window.showQuickPick(choices, { title, ignoreFocusOut: true });
      if (!choice?.edit) return choice !== undefined;
      await this.change(program, await choice.edit());
      this.inMind.add(program);
    }
  }

  async askForGoal(program: string, { template, inputs }: GoalForm): Promise<string | undefined> {
    const key = `goal ${program} ${template}`;
    const values = [...this.memory.get<string[]>(key, [])];
    const filled = (texts: string[]) =>
      template.replace(
        /\$\{(.*?)\}/g,
        (_, name) => texts[inputs.findIndex((it) => it.name === name)] ?? "_",
      );
    for (const [index, { name, type }] of inputs.entries()) {
      const value = await vscode.window.showInputBox({
        title: `Debug ${filled(inputs.map((input) => input.name))}`,
        prompt: `${name}, of type ${type} (${index + 1} of ${inputs.length})`,
        value: values[index],
        ignoreFocusOut: true,
        validateInput: (text) => (text.trim() ? undefined : "Type a Mercury expression."),
      });
      if (value === undefined) return undefined;
      values[index] = value.trim();
    }
    await this.memory.update(key, values);
    return filled(values);
  }

  dispose(): void {
    this.listener.dispose();
  }

  /** A file that has gone is forgotten, or it would fail every launch. */
  private remembered(program: string): Input {
    const input = this.memory.get<Input>(`input ${program}`, {});
    return input.stdin && !existsSync(input.stdin) ? { ...input, stdin: undefined } : input;
  }

  private async remind(program: string, stdin: string): Promise<void> {
    this.inMind.add(program);
    const [name, file] = [path.basename(program), path.basename(stdin)];
    const message = `${name} reads its input from ${file}, which you chose before.`;
    if (!(await vscode.window.showInformationMessage(withoutLinks(message), TYPE_INSTEAD))) return;
    await this.change(program, { stdin: undefined });
    await vscode.commands.executeCommand("mdd.debug", { program });
  }

  private async change(program: string, change: Input | undefined): Promise<void> {
    await this.memory.update(`input ${program}`, { ...this.remembered(program), ...change });
  }

  private async offerInput(session: vscode.DebugSession): Promise<void> {
    if (this.offeredTo.has(session.id)) return;
    this.offeredTo.add(session.id);
    const program = session.configuration.program as string;
    const choice = await vscode.window.showInformationMessage(
      `${path.basename(program)} is waiting for input. Type it in the Debug Console, or give it a file.`,
      "Choose a File…",
      "End the Input",
    );
    if (choice === "End the Input") {
      await session.customRequest("ddInput", { eof: true });
    } else if (choice) {
      const input = await askForFile(program);
      if (!input) return;
      await this.change(program, input);
      await session.customRequest("ddInput", { file: input.stdin, eof: true });
    }
  }
}

function choicesFor(program: string, { stdin, args = [], env = {} }: Input): Choice[] {
  const variables = joinWords(Object.entries(env).map(([name, value]) => `${name}=${value}`));
  const nothing = { stdin: undefined, args: undefined, env: undefined };
  const withoutFile = {
    label: "$(keyboard) Type the input instead",
    edit: () => Promise.resolve({ stdin: undefined }),
  };
  return [
    { label: "$(debug-alt) Start debugging" },
    { label: "Remembered for this program", kind: vscode.QuickPickItemKind.Separator },
    {
      label: "$(file) Standard input",
      description: stdin ? vscode.workspace.asRelativePath(stdin) : "the Debug Console",
      edit: () => askForFile(program),
    },
    ...(stdin ? [withoutFile] : []),
    {
      label: "$(terminal) Arguments",
      description: joinWords(args) || "none",
      edit: () => askForArguments(joinWords(args)),
    },
    {
      label: "$(symbol-variable) Environment",
      description: variables || "unchanged",
      edit: () => askForEnvironment(variables),
    },
    { label: "$(clear-all) Clear all three", edit: () => Promise.resolve(nothing) },
  ];
}

async function askForFile(program: string): Promise<Input | undefined> {
  const stdin = await askForPath(program, { title: "File for standard input" });
  return stdin ? { stdin } : undefined;
}

async function askForArguments(value: string): Promise<Input | undefined> {
  const args = await askForWords("Arguments, separated by spaces", value, () => undefined);
  return args && { args };
}

async function askForEnvironment(value: string): Promise<Input | undefined> {
  const words = await askForWords("Variables, as NAME=value separated by spaces", value, (word) =>
    word.indexOf("=") > 0 ? undefined : `${word} is not of the form NAME=value.`,
  );
  const entryOf = (word: string): [string, string] => [
    word.slice(0, word.indexOf("=")),
    word.slice(word.indexOf("=") + 1),
  ];
  return words && { env: Object.fromEntries(words.map(entryOf)) };
}

async function askForWords(
  prompt: string,
  value: string,
  faultOf: (word: string) => string | undefined,
): Promise<string[] | undefined> {
  const validateInput = (text: string) => {
    const words = splitWords(text);
    return words ? words.map(faultOf).find(Boolean) : "A quote is not closed.";
  };
  const line = await vscode.window.showInputBox({
    prompt,
    value,
    validateInput,
    ignoreFocusOut: true,
  });
  return line === undefined ? undefined : splitWords(line);
}
