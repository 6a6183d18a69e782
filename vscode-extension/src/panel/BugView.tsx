/** The end of a search: the buggy clause, and the evidence against it. */

import type { Bug, Origin, SearchState } from "../shared/protocol";
import { AnswerButton, UndoButton } from "./answers";
import { Fixes } from "./Fixes";
import { RejectingGoals, SuspectGoals } from "./Goals";
import { move, run } from "./host";
import { MissingEntry } from "./MissingEntry";
import { OriginNotice } from "./OriginNotice";
import { Arguments, AtomRow, AtomRows, Group } from "./terms/Atoms";
import { Cells, valuesOf } from "./terms/Cells";
import { FoldingNote } from "./terms/FoldingNote";
import { Marking } from "./terms/marking";
import { TermRow } from "./terms/TermRow";
import { Tree } from "./terms/Tree";
import { Button, classes, Icon, Notice, SourceLink } from "./widgets";

const EXPLANATIONS: Record<Bug["kind"], string> = {
  "wrong-answer": "Its result is wrong, but its calls are right.",
  "missing-answer": "It misses a solution, but its calls miss none.",
  exception: "It throws an exception, and none of its calls is to blame.",
  "inadmissible-call": "Its own inputs are fine, but it makes a call with inputs that are not.",
  "initial-value": "Its calls are right, but the reference gives this mutable another first value.",
};

const EDITED_SINCE = "You have edited the program since. F5 runs it as it is now.";

interface Props {
  state: SearchState & { state: "bug" };
  origin: Origin | undefined;
  isLive: boolean;
  isOutdated: boolean;
}

export function BugView({ state: { bug, missing, answered }, origin, isLive, isOutdated }: Props) {
  return (
    <article class="bug" data-kind={bug.kind}>
      <div class={classes("verdict", isOutdated && "outdated")}>
        <Icon name="bug" />
        <div>
          <h1 tabIndex={-1}>
            The bug {isOutdated ? "was" : "is"} in <code>{bug.predicate}</code>
          </h1>
          <p>
            <SourceLink span={bug} />{" "}
            <span class="muted">{isOutdated ? EDITED_SINCE : EXPLANATIONS[bug.kind]}</span>
          </p>
        </div>
      </div>
      {bug.caveat && <Notice kind="warning">{bug.caveat}</Notice>}
      <SuspectGoals bug={bug} />
      {bug.fixable && isLive && !isOutdated && <Fixes suspects={bug.suspects} />}
      {missing && <RejectingGoals missed={missing} />}
      {origin && !bug.suspects && <OriginNotice origin={origin} />}
      <Marking bug={bug}>
        <div class="card">
          {isLive ? (
            <Evidence bug={bug} isFollowed={!!missing} />
          ) : (
            <code class="ended">{bug.text}</code>
          )}
        </div>
      </Marking>
      <div class="answers" role="group" aria-label="Actions">
        <div class="buttons verdicts">
          <Button
            label="Jump to bug"
            icon="go-to-file"
            kind="primary"
            shortcut="j"
            onPress={() => run("mdd.jumpToBug")}
          />
          <Button
            label="Recheck"
            icon="checklist"
            title="After a fix, replay your answers on the edited program"
            shortcut="r"
            onPress={() => run("mdd.recheck")}
          />
          {(!isLive || isOutdated) && (
            <Button label="Search again" icon="debug-restart" onPress={() => run("mdd.findBug")} />
          )}
        </div>
        {isLive && (
          <div class="buttons lesser">
            <Button
              label="Goals"
              icon="filter"
              kind="quiet"
              title="Show which goals of the clause could be at fault"
              shortcut="g"
              onPress={bug.suspects ? undefined : () => move("ddSuspects", {})}
            />
            <Button
              label="Debug here"
              icon="debug-alt"
              kind="quiet"
              title="Move the debugger to this call, to see its variables"
              shortcut="d"
              onPress={() => move("ddVisit", {})}
            />
            <AnswerButton
              answer="no"
              label="Not the bug"
              title="Go over the answers again"
              shortcut="x"
              kind="quiet"
            />
            <UndoButton canUndo={answered > 0} />
          </div>
        )}
      </div>
    </article>
  );
}

/** `isFollowed` says that the missing solution is already known. */
function Evidence({ bug, isFollowed }: { bug: Bug; isFollowed: boolean }) {
  const values = [...bug.atom.arguments, ...valuesOf(bug.cells)];
  const hasOutputs = values.some(({ flow, place }) => flow === "out" && place);
  return (
    <>
      {bug.drawing && <FoldingNote atom={bug.atom} drawing={bug.drawing} />}
      <Tree label={bug.text}>
        <Arguments
          atom={bug.atom}
          drawing={bug.drawing}
          showsOutputs={bug.kind === "wrong-answer"}
        />
        <Cells first={bug.cells} total={bug.cellCount} />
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
          <Group title="Its calls" kind="inputs" count={bug.contourCount}>
            <AtomRows list="contour" first={bug.contour} total={bug.contourCount} />
          </Group>
        )}
      </Tree>
      {bug.kind === "missing-answer" && !isFollowed && <MissingEntry atom={bug.atom} />}
      {bug.kind === "wrong-answer" && hasOutputs && !bug.suspects && (
        <p class="hint muted">
          Click an output and say what it should be, to find the goal at fault.
        </p>
      )}
    </>
  );
}
