"""A simulated user, and the rule by which each question is counted; docs/accuracy.md gives it.

The user answers as the right program does, and marks the wrong part only if it is shown.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import accumulate

from mdd.hunt.dialogue import Answer, Question, Reply
from mdd.hunt.marks import Mark, Part
from mdd.hunt.stream_wording import has_cut_line, is_shown_whole
from mdd.hunt.subject import AutomaticOracle
from mdd.hunt.wording import lines_beside_call, question_lines
from mdd.mercury.edt.recording.trace import Trace
from mdd.mercury.edt.tracking.leads import Leads
from mdd.search.rows import Run
from mdd.terms.layout import Drawing, Node, height_of
from mdd.terms.printing import Printer
from mdd.terms.term import Term

_WIDTH = 100
_MOST_LINES = 25
_MOST_LINKS = 20_000


class Grade(Enum):
    WHOLE = "whole"
    WRONG_PART = "the wrong part is shown, and where it came from"
    TOO_LONG = "too long"
    FOLDED = "something that it read or made is folded"
    UNSEEN = "the wrong part is not shown"

    @property
    def passes(self) -> bool:
        return self in (Grade.WHOLE, Grade.WRONG_PART)


@dataclass(frozen=True)
class Turn:
    answer: Answer
    grade: Grade
    lines: Sequence[str]


def _true_answer(question: Question, reference: AutomaticOracle) -> Answer:
    if not isinstance(run := question.node, Run):
        return reference.answer(question.node) or Reply.UNDECIDED
    steps = (reference.answer(run.row[index]) for index in run.indices)
    return Reply.YES if all(each is Reply.YES for each in steps) else Reply.NO


def turn_at(question: Question, reference: AutomaticOracle, trace: Trace) -> Turn:
    printer = Printer.for_reading(_WIDTH)
    lines = question_lines(question, printer)
    others = lines_beside_call(question, printer)
    drawing = printer.draw_in_question(question.atom, question.focus, others)
    answer = _true_answer(question, reference)
    is_whole = drawing.is_complete and is_shown_whole(question.traffic) and not has_cut_line(others)
    grade = Grade.WHOLE if is_whole else Grade.FOLDED
    if isinstance(answer, Mark):
        if (shown := _as_shown(replace(answer, should_be=None), question, drawing)) is None:
            grade = Grade.UNSEEN
        elif not is_whole and _is_source_shown(shown, question, drawing, trace):
            grade = Grade.WRONG_PART
        answer = shown or Reply.NO
    return Turn(answer, Grade.TOO_LONG if height_of(lines, _WIDTH) >= _MOST_LINES else grade, lines)


def _as_shown(mark: Mark, question: Question, drawing: Drawing) -> Mark | None:
    """The mark that a person could make who sees only the question."""
    if mark.part is Part.ACTION:
        for text in question.traffic.texts:
            seen = None if text.symptom is None else question.traffic.mark_at(text, text.symptom)
            if seen and (seen.action == mark.action or not is_shown_whole(question.traffic)):
                return seen
        return mark if is_shown_whole(question.traffic) else None
    if mark.part is not Part.ATOM:
        return mark
    argument = question.atom.arguments[mark.argument - 1]
    if _is_told(mark.argument, drawing):
        return mark
    way = list(accumulate(mark.path, lambda term, step: term.arguments[step - 1], initial=argument))
    steps = _steps_shown(drawing.arguments[mark.argument - 1], way, 0)
    return None if steps is None else replace(mark, path=mark.path[:steps])


def _is_source_shown(mark: Mark, question: Question, drawing: Drawing, trace: Trace) -> bool:
    """Whether the marked part came from an input, at a place that is shown."""
    leads = Leads(trace, {})
    leads.of_mark(question.node, mark).follow(question.node, _MOST_LINKS)
    for argument, path in leads.sightings.get(question.event, {}).items():
        if question.atom.direction(argument).is_input:
            return _as_shown(Mark(argument, path), question, drawing) == Mark(argument, path)
    return False


def _is_told(argument: int, drawing: Drawing) -> bool:
    return any(line.startswith(f"Argument {argument} is the same as") for line in drawing.lines)


def _steps_shown(node: Node, way: Sequence[Term], at: int) -> int | None:
    """`node` draws `way[at]`. A name stands for all of a part, and is what would be marked."""
    if at == len(way) - 1 or not (node.items or node.is_gap):
        return at
    places: dict[Hashable, int] = {term.identity: n for n, term in enumerate(way) if n > at}
    for item in _drawn_parts(node):
        if item.term is not None and (place := places.get(item.term.identity)) is not None:
            return _steps_shown(item, way, place)
    last = way[-1]
    is_rest = last.is_linked and node.term is not None and node.term.type == last.type
    if is_rest and last.arguments:
        first = last.arguments[0].identity
        is_seen = any(item.term and item.term.identity == first for item in _drawn_parts(node))
        return len(way) - 1 if is_seen else None
    return len(way) - 1 if all(not item.is_gap for item in node.items) else None


def _drawn_parts(node: Node) -> Iterator[Node]:
    for item in node.items:
        yield from _drawn_parts(item) if item.term is None else [item]
