/** A question: its words, the call that it is about, and the answers. */

import type { Question, SearchState } from "../shared/protocol";
import { Aids } from "./Aids";
import { AnswerButton, ANSWERS, UndoButton } from "./answers";
import { RejectingGoals } from "./Goals";
import { MissingEntry } from "./MissingEntry";
import { OriginNotice } from "./OriginNotice";
import { StepsOfLoop } from "./StepsOfLoop";
import { Streams } from "./Streams";
import { Arguments, AtomRow, AtomRows, Group } from "./terms/Atoms";
import { Cells, valuesOf } from "./terms/Cells";
import { Finder, useTrail } from "./terms/Finder";
import { FoldingNote } from "./terms/FoldingNote";
import { Marking } from "./terms/marking";
import { TermRow } from "./terms/TermRow";
import { Tree } from "./terms/Tree";
import { Notice, Sentence, SourceLink } from "./widgets";

export function QuestionView({ state }: { state: SearchState & { state: "question" } }) {
  const { question, origin, missing, note } = state;
  return (
    <article class="question" data-kind={question.kind}>
      {note && !origin && <Notice kind="info">{note}</Notice>}
      {origin && <OriginNotice origin={origin} note={note} />}
      {missing && <RejectingGoals missed={missing} />}
      <h1 tabIndex={-1}>
        <Sentence
          text={question.prompt}
          codes={[question.expected?.text, question.text, question.atom.name]}
        />
      </h1>
      <p class="muted">
        {question.reason}
        {question.default && ` Your earlier answer was “${ANSWERS[question.default].label}”.`}
      </p>
      <Marking>
        <Call question={question} />
      </Marking>
      <div class="answers" role="group" aria-label="Answers">
        <div class="buttons verdicts">
          <AnswerButton answer="yes" kind="primary" />
          <AnswerButton answer="no" kind="primary" />
          <AnswerButton answer="skip" />
        </div>
        <div class="buttons lesser">
          <AnswerButton answer="inadmissible" kind="quiet" />
          <AnswerButton answer="trust" kind="quiet" />
          <AnswerButton answer="trust-module" kind="quiet" />
          <UndoButton canUndo={state.answered > 0} />
        </div>
      </div>
    </article>
  );
}

function Call({ question }: { question: Question }) {
  const { atom, drawing, exception, expected, solutionCount, actionCount } = question;
  const hasOutputs = atom.arguments.some(({ flow }) => flow === "out");
  const [trailIn, reveal] = useTrail();
  const isMissingAnswer = question.kind === "missing-answer";
  return (
    <div class="card">
      <div class="card-title">
        <code class="predicate">{atom.predicate}</code>
        <span class="muted">
          <SourceLink span={question.clause} />
          {question.callSite && !question.steps && (
            <>
              , called from <SourceLink span={question.callSite} />
            </>
          )}
        </span>
      </div>
      {question.steps && <StepsOfLoop steps={question.steps} />}
      <Finder
        terms={[...atom.arguments, ...valuesOf(question.cells), ...(exception ? [exception] : [])]}
        onChoose={reveal}
      />
      {drawing && <FoldingNote atom={atom} drawing={drawing} />}
      <Tree label={question.text}>
        <Arguments
          atom={atom}
          drawing={drawing}
          lists={question.steps?.lists}
          trailIn={trailIn}
          showsOutputs={question.kind === "wrong-answer"}
        />
        <Cells first={question.cells} total={question.cellCount} trailIn={trailIn} />
        {exception && (
          <Group title="Throws" kind="thrown">
            <TermRow term={exception} depth={0} trail={trailIn(exception)} />
          </Group>
        )}
        {isMissingAnswer && hasOutputs && (
          <Group title="Solutions" kind="outputs" count={solutionCount}>
            {solutionCount === 0 && <p class="nothing muted">None: the call fails.</p>}
            <AtomRows list="solutions" first={question.solutions} total={solutionCount} />
          </Group>
        )}
        {expected && hasOutputs && (
          <Group title="Not among them" kind="thrown">
            <AtomRow atom={expected} namesInputs />
          </Group>
        )}
        <Streams question={question} />
        {actionCount > 0 && (
          <Group title="Input and output" kind="outputs" count={actionCount}>
            <AtomRows list="actions" first={question.actions} total={actionCount} />
          </Group>
        )}
      </Tree>
      {isMissingAnswer ? (
        !expected && !question.steps && <MissingEntry atom={atom} />
      ) : (
        <p class="hint muted">
          Click a value to mark it wrong. Right-click to say what it should be.
        </p>
      )}
      <Aids question={question} />
    </div>
  );
}
