/** The states that have neither a question nor a bug. */

import type { ComponentChildren } from "preact";
import { AnswerButton, UndoButton } from "./answers";
import { run } from "./host";
import { Button, Icon } from "./widgets";

interface Props {
  message: string;
  canUndo: boolean;
}

export function IdleView({ isLive }: { isLive: boolean }) {
  return (
    <Placard
      icon="bug"
      title={isLive ? "No search is under way" : "The program is not running"}
      message="A search asks whether results are right, until only one clause can be to blame."
    >
      <Button
        label={isLive ? "Find the bug" : "Run and find the bug"}
        icon="debug-alt"
        kind="primary"
        onPress={() => run("mdd.findBug")}
      />
    </Placard>
  );
}

export function WidenView({ message, canUndo }: Props) {
  return (
    <Placard icon="type-hierarchy" title="Nothing to ask here" message={message}>
      <AnswerButton
        answer="yes"
        label="Go on to the callers"
        title="Search the calls that led here"
        kind="primary"
      />
      <AnswerButton answer="no" label="Stop" title="Leave the search" />
      <UndoButton canUndo={canUndo} />
    </Placard>
  );
}

export function NoBugView({ message, canUndo }: Props) {
  return (
    <Placard icon="pass" title="All is well" message={`${message} Saved answers count too.`}>
      <Button
        label="Clear saved answers"
        icon="clear-all"
        onPress={() => run("mdd.clearAnswers")}
      />
      <UndoButton canUndo={canUndo} />
    </Placard>
  );
}

interface PlacardProps {
  icon: string;
  title: string;
  message: string;
  children: ComponentChildren;
}

function Placard({ icon, title, message, children }: PlacardProps) {
  return (
    <article class="placard">
      <Icon name={icon} />
      <h1 tabIndex={-1}>{title}</h1>
      <p class="muted">{message}</p>
      <div class="buttons">{children}</div>
    </article>
  );
}
