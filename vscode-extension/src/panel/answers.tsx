/** The answers, each with its words, its icon and its key. */

import type { Exchange, Reply } from "../shared/protocol";
import { move } from "./host";
import { Button } from "./widgets";

interface Look {
  label: string;
  icon: string;
  shortcut?: string;
  title?: string;
}

export const ANSWERS: Record<Exchange["answer"] | Reply, Look> = {
  yes: { label: "Right", icon: "check", shortcut: "y", title: "All is well with this call" },
  no: { label: "Wrong", icon: "close", shortcut: "n", title: "Something is wrong with this call" },
  inadmissible: {
    label: "Inadmissible",
    icon: "circle-slash",
    shortcut: "i",
    title: "It should never have been called with these inputs",
  },
  skip: { label: "Don't know", icon: "question", shortcut: "s", title: "Ask something else first" },
  undecided: {
    label: "Can't tell",
    icon: "question",
    title: "Ask no more about this call, even if that leaves the search undecided",
  },
  trust: {
    label: "Trust",
    icon: "shield",
    shortcut: "t",
    title: "This procedure has no bug: ask no more about it in this run",
  },
  "trust-module": {
    label: "Trust module",
    icon: "package",
    shortcut: "m",
    title: "This module has no bug: ask no more about it in this run",
  },
  undo: { label: "Undo", icon: "discard", shortcut: "u", title: "Take back the last answer" },
  mark: { label: "Marked", icon: "target" },
  track: { label: "Tracked", icon: "search" },
  missing: { label: "Missing", icon: "add" },
  strategy: { label: "Strategy", icon: "settings" },
};

interface AnswerProps extends Partial<Look> {
  answer: Reply;
  kind?: "primary" | "secondary" | "quiet";
  isEnabled?: boolean;
}

export function AnswerButton({ answer, isEnabled = true, ...look }: AnswerProps) {
  const onPress = isEnabled ? () => move("ddAnswer", { answer }) : undefined;
  return <Button {...ANSWERS[answer]} {...look} onPress={onPress} />;
}

export function UndoButton({ canUndo }: { canUndo: boolean }) {
  return <AnswerButton answer="undo" kind="quiet" isEnabled={canUndo} />;
}
