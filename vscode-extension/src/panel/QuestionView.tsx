/** A question: its words, the call that it is about, and the answers. */

import type { Origin, Question } from "../shared/protocol";
import { AnswerButton, ANSWERS, UndoButton } from "./answers";
import { OriginNotice } from "./OriginNotice";
import { Arguments, AtomRows, Group } from "./terms/Atoms";
import { Finder, useTrail } from "./terms/Finder";
import { TermRow } from "./terms/TermRow";
import { Tree } from "./terms/Tree";
import { Sentence, SourceLink } from "./widgets";

interface Props {
  question: Question;
  origin: Origin | undefined;
  canUndo: boolean;
}

export function QuestionView({ question, origin, canUndo }: Props) {
  const { atom, exception } = question;
  const [trailIn, reveal] = useTrail();
  const terms = [...atom.arguments, ...(exception ? [exception] : [])];
  return (
    <article class="question" data-kind={question.kind}>
      {origin && <OriginNotice origin={origin} />}
      <h1 tabIndex={-1}>
        <Sentence text={question.prompt} name={atom.name} />
      </h1>
      <p class="muted">{question.reason}</p>
      <div class="card">
        <div class="card-title">
          <code class="predicate">{atom.predicate}</code>
          <span class="muted">
            <SourceLink span={question.clause} />
            {question.callSite && (
              <>
                , called from <SourceLink span={question.callSite} />
              </>
            )}
          </span>
        </div>
        <Finder terms={terms} onChoose={reveal} />
        <Tree label={question.text}>
          <Arguments
            atom={atom}
            trailIn={trailIn}
            showsOutputs={question.kind === "wrong-answer"}
          />
          {exception && (
            <Group title="Throws" kind="thrown">
              <TermRow term={exception} depth={0} trail={trailIn(exception)} />
            </Group>
          )}
          {question.kind === "missing-answer" && (
            <Group title="Solutions" kind="outputs" count={question.solutionCount}>
              {question.solutionCount === 0 && <p class="nothing muted">None: the call fails.</p>}
              <AtomRows
                list="solutions"
                first={question.solutions}
                total={question.solutionCount}
              />
            </Group>
          )}
          {question.actionCount > 0 && (
            <Group title="Input and output" kind="outputs" count={question.actionCount}>
              <AtomRows list="actions" first={question.actions} total={question.actionCount} />
            </Group>
          )}
        </Tree>
        <p class="hint muted">
          Click a value to mark it as wrong.
          {question.default && ` Your earlier answer was “${ANSWERS[question.default].label}”.`}
        </p>
      </div>
      <div class="answers" role="group" aria-label="Answers">
        <div class="buttons verdicts">
          <AnswerButton answer="yes" kind="primary" />
          <AnswerButton answer="no" kind="primary" />
          <AnswerButton answer="skip" />
        </div>
        <div class="buttons">
          <AnswerButton answer="inadmissible" kind="quiet" />
          <AnswerButton answer="trust" kind="quiet" />
          <AnswerButton answer="trust-module" kind="quiet" />
          <UndoButton canUndo={canUndo} />
        </div>
      </div>
    </article>
  );
}
