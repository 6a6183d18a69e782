"""What a run of steps claims, put together from the claims of its steps.

It is shown as one call. An accumulator goes in as the first step got it and comes out as the last
step left it, an argument that never changes is shown once, and any other is a list with an element
for each step:

    add([1, 2, 3, ...], 0, 500500)
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from hashlib import blake2b
from typing import Generic

from mdd.base.records import immutable
from mdd.base.sequences import Chained, Computed
from mdd.hunt.dialogue import Claim, Steps, Symptom
from mdd.hunt.marks import Mark, Part
from mdd.hunt.subject import QuestionKey, Subject
from mdd.search.rows import Run
from mdd.search.tree import Node
from mdd.terms.calls import CallTerm
from mdd.terms.columns import Column, element_on
from mdd.terms.term import Kind, Term

_MOST_STEPS_SAVED = 10_000
"""To know a run again in another session, all its steps must be read."""


def claim_of_run(subject: Subject[Node], run: Run[Node]) -> Claim:
    first, last = subject.claim(run.first), subject.claim(run.last)
    row = run.row

    def column(term_of: Callable[[Claim], Term | None]) -> Column:
        def element(index: int) -> Term:
            term = term_of(subject.claim(row[run.start + index]))
            assert term is not None
            return term

        return Column(Computed(len(run), element))

    arguments, lists = list(first.atom.arguments), []
    shown_once = {*row.constants, *(each.before for each in row.accumulators)}
    for index, term in enumerate(arguments):
        if any(each.after == index for each in row.accumulators):
            arguments[index] = last.atom.arguments[index]
        elif index not in shown_once and term.kind is not Kind.BLANK:
            arguments[index] = column(partial(_argument, index))
            lists.append(index + 1)
    atom = first.atom
    steps = Steps(
        first=run.start + 1,
        last=run.stop,
        total=len(row),
        loop=subject.loop_of(row),
        lists=lists,
        accumulators=[
            each.after + 1
            for each in row.accumulators
            if arguments[each.after].kind is not Kind.BLANK
        ],
        last_inputs=[
            last.atom.arguments[each - 1] for each in lists if atom.direction(each).is_input
        ],
    )
    lacks_solution = first.kind is Symptom.MISSING_ANSWER and atom.can_redo
    return replace(
        subject.claim_across(run),
        kind=first.kind,
        atom=CallTerm(atom.callee, atom.parameters, arguments, can_redo=atom.can_redo),
        solutions=_solutions(subject, run) if lacks_solution else (),
        exception=first.exception and column(lambda claim: claim.exception),
        steps=steps,
    )


def _argument(index: int, claim: Claim) -> Term:
    return claim.atom.arguments[index]


def _solutions(subject: Subject[Node], run: Run[Node]) -> Sequence[CallTerm]:
    return Chained([subject.claim(run.row[index]).solutions for index in run.indices])


@immutable
class StepMark(Generic[Node]):
    """A mark on a run, as one on the step that the subterm belongs to."""

    step: Node
    mark: Mark
    is_item: bool = False
    """Whether the subterm is in what just that step was given."""


def mark_on_step(
    subject: Subject[Node], run: Run[Node], claim: Claim, mark: Mark
) -> StepMark[Node] | None:
    """None if the subterm belongs to no one step, as a whole list does not."""
    assert claim.steps is not None
    if mark.part.is_state:
        clue = subject.cell_of_step(run, mark)
        return StepMark(clue.node, clue.mark) if clue else None
    if mark.part is Part.ACTION:
        doer = subject.doer_of(run, mark.action)
        return StepMark(doer.node, replace(mark, action=doer.index)) if doer else None
    if mark.part is Part.ATOM and mark.argument not in claim.steps.lists:
        return StepMark(run.last if mark.argument in claim.steps.accumulators else run.first, mark)
    if (element := element_on(mark.path)) is None:
        return None
    is_item = mark.part is Part.ATOM and not claim.atom.direction(mark.argument).is_output
    return StepMark(run.row[run.start + element[0]], replace(mark, path=element[1]), is_item)


class RunKey(QuestionKey, Generic[Node]):
    def __init__(self, subject: Subject[Node], run: Run[Node]) -> None:
        self._subject, self._run = subject, run
        self._first, self._last = subject.key(run.first), subject.key(run.last)
        self.procedure, self.mode = self._last.procedure, self._last.mode
        self.event, self.is_answer = self._last.event, False

    @cached_property
    def sketch(self) -> str:
        return f"{self._first.sketch}..{self._last.sketch}x{len(self._run)}"

    @cached_property
    def digest(self) -> str | None:
        if len(self._run) > _MOST_STEPS_SAVED:
            return None
        digest = blake2b(digest_size=16)
        for index in self._run.indices:
            if (step := self._subject.key(self._run.row[index]).digest) is None:
                return None
            digest.update(step.encode())
        return digest.hexdigest()

    def description(self) -> dict[str, object]:
        return {"steps": len(self._run)}
