/** The states that have neither a question nor a bug. */

import type { ComponentChildren } from "preact";
import { ANSWERS, AnswerButton, UndoButton } from "./answers";
import type { AtConfirmation, AtUndecided } from "../shared/protocol";
import { run } from "./host";
import { Button, Icon, SourceLink } from "./widgets";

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
    <Placard icon="pass" title="No bug was found" message={message}>
      <Button label="Search again" icon="debug-restart" onPress={() => run("mdd.findBug")} />
      <UndoButton canUndo={canUndo} />
    </Placard>
  );
}

export function UndecidedView({ state }: { state: AtUndecided }) {
  const left = state.openCount - state.open.reduce((sum, { count }) => sum + count, 0);
  return (
    <article class="undecided">
      <Verdict icon="question" title="Undecided" message={state.message} />
      <ul class="findings">
        {state.open.map(({ text, clause }, index) => (
          <li key={index}>
            <Icon name="question" />
            <div>
              <code>{text}</code>
            </div>
            <SourceLink span={clause} />
          </li>
        ))}
        {left > 0 && <li class="muted">… and {left.toLocaleString("en")} more</li>}
      </ul>
      <div class="answers buttons">
        <UndoButton canUndo={state.answered > 0} />
      </div>
    </article>
  );
}

export function ConfirmationView({ state }: { state: AtConfirmation }) {
  return (
    <article class="confirmation">
      <Verdict icon="history" title="Do these answers still hold?" message={state.message} />
      <ul class="findings">
        {state.answers.map(({ text, answer }, index) => (
          <li key={index}>
            <Icon name={ANSWERS[answer].icon} />
            <div>
              <code>{text}</code>
            </div>
            <span class="muted">{ANSWERS[answer].label}</span>
          </li>
        ))}
      </ul>
      <div class="answers buttons verdicts">
        <AnswerButton answer="yes" label="They hold" title="Go on to the bug" kind="primary" />
        <AnswerButton answer="no" label="Ask me again" title="Go over each of them" />
        <UndoButton canUndo={state.answered > 0} />
      </div>
    </article>
  );
}

function Verdict({ icon, title, message }: Omit<PlacardProps, "children">) {
  return (
    <div class="verdict open">
      <Icon name={icon} />
      <div>
        <h1 tabIndex={-1}>{title}</h1>
        <p class="muted">{message}</p>
      </div>
    </div>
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
