/** The end of a search: the buggy clause, and the evidence against it. */

import type { Bug, Origin } from "../shared/protocol";
import { AnswerButton, UndoButton } from "./answers";
import { move, send } from "./host";
import { OriginNotice } from "./OriginNotice";
import { Arguments, AtomRow, AtomRows, Group } from "./terms/Atoms";
import { TermRow } from "./terms/TermRow";
import { Tree } from "./terms/Tree";
import { Button, counted, Icon, Notice, SourceLink } from "./widgets";

const EXPLANATIONS: Record<Bug["kind"], string> = {
  "wrong-answer": "Its result is wrong, though every call that it made was right.",
  "missing-answer": "It misses a solution, though none of the calls that it made missed one.",
  exception: "It throws an exception that it should not, and no call that it made is to blame.",
  "inadmissible-call": "Its own inputs were fine, but it made a call with inputs that were not.",
};

interface Props {
  bug: Bug;
  origin: Origin | undefined;
  isLive: boolean;
  canUndo: boolean;
}

export function BugView({ bug, origin, isLive, canUndo }: Props) {
  const findAgain = () => send({ type: "command", command: "mdd.findBug" });
  return (
    <article class="bug" data-kind={bug.kind}>
      <div class="verdict">
        <Icon name="bug" />
        <div>
          <h1 tabIndex={-1}>
            The bug is in <code>{bug.predicate}</code>
          </h1>
          <p>
            <SourceLink span={bug} /> <span class="muted">{EXPLANATIONS[bug.kind]}</span>
          </p>
        </div>
      </div>
      {bug.undecided > 0 && (
        <Notice kind="warning">
          This rests on {counted(bug.undecided, "question")} with no answer. The bug may be under
          one of those calls.
        </Notice>
      )}
      {origin && <OriginNotice origin={origin} />}
      <div class="card">
        {isLive ? <Evidence bug={bug} /> : <code class="ended">{bug.text}</code>}
      </div>
      <div class="answers buttons" role="group" aria-label="Actions">
        <Button
          label="Jump to bug"
          icon="go-to-file"
          kind="primary"
          shortcut="j"
          onPress={() => send({ type: "command", command: "mdd.jumpToBug" })}
        />
        {isLive ? (
          <>
            <Button
              label="Debug here"
              icon="debug-alt"
              title="Move the debugger to this call, to see its variables"
              shortcut="d"
              onPress={() => move("ddVisit", {})}
            />
            <AnswerButton
              answer="no"
              label="Not the bug"
              title="Go over the answers again"
              kind="quiet"
            />
            <UndoButton canUndo={canUndo} />
          </>
        ) : (
          <Button label="Run and search again" icon="debug-restart" onPress={findAgain} />
        )}
      </div>
    </article>
  );
}

function Evidence({ bug }: { bug: Bug }) {
  return (
    <Tree label={bug.text}>
      <Arguments atom={bug.atom} showsOutputs={bug.kind === "wrong-answer"} />
      {bug.exception && (
        <Group title="Throws" kind="thrown">
          <TermRow term={bug.exception} depth={0} />
        </Group>
      )}
      {bug.inadmissible && (
        <Group title="The inadmissible call" kind="thrown">
          <AtomRow atom={bug.inadmissible} />
        </Group>
      )}
      {bug.contourCount > 0 && (
        <Group title="Calls that it made" kind="inputs" count={bug.contourCount}>
          <AtomRows list="contour" first={bug.contour} total={bug.contourCount} />
        </Group>
      )}
    </Tree>
  );
}
