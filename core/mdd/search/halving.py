"""Choosing questions within a row, and what the answers about its runs imply."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from mdd.search.rows import LONGEST_PLAIN_ROW, Run, among
from mdd.search.steps import Ask, Reason, Why
from mdd.search.suspects import SearchSpace, Suspect
from mdd.search.tracking import TrackedLoop
from mdd.search.tree import Node, Verdict

FIRST_STEPS = (1, 16, 256)
"""Most faults show within a few steps, and a short run is the easier to judge."""


def from_the_start(space: SearchSpace[Node], ask: Ask[Node]) -> Ask[Node]:
    """A run is asked about only after the steps before it, so what it starts from is right."""
    if not isinstance(ask.suspect.node, Run) or ask.suspect is space.head:
        return ask
    part, earliest = ask.suspect, None
    for run in ask.suspect.runs_around():
        for earlier in run.below.values():
            if earlier is part:
                break
            if earlier.is_unknown:
                earliest = earlier
                break
        if run is space.head:
            break
        part = run
    return Ask(earliest, Reason(Why.HALVES_LOOP)) if earliest else ask


def whole_row_first(space: SearchSpace[Node], ask: Ask[Node]) -> Ask[Node]:
    """Rather than halve a loop that may have nothing wrong with it."""
    if isinstance(ask.suspect.node, Run):
        whole = [ask.suspect, *ask.suspect.runs_around()][-1]
        if whole is not ask.suspect and whole.is_unknown and space.in_area(whole):
            return Ask(whole, Reason(Why.WHOLE_LOOP))
    return ask


def first_steps(space: SearchSpace[Node]) -> Ask[Node] | None:
    """Of a long run that is wrong and begins its row: its first step, then a few, then many."""
    root = space.root
    if root is None or not isinstance(wrong := root.node, Run) or wrong.start:
        return None
    beginnings = [root]
    while isinstance(beginnings[-1].node, Run) and not beginnings[-1].is_cleared:
        beginnings.append(next(iter(space.children(beginnings[-1]))))
    for most in FIRST_STEPS:
        short = next((each for each in beginnings if each.calls <= most), None)
        if short and short.is_unknown and space.in_area(short) and 4 * most < len(wrong):
            return Ask(short, Reason(Why.FIRST_STEPS))
    return None


def halve_changes(
    space: SearchSpace[Node], loops: Iterable[TrackedLoop[Node]], *, tries_first_steps: bool = False
) -> Ask[Node] | None:
    """Of the steps that changed a marked part of an accumulator, the first half that is left."""
    for loop in loops:
        head = space.head
        is_within = isinstance(head.node, Run) and head.node.row == loop.row
        top = head if is_within else loop.whole
        if space.in_area(top):
            space.favour(top, loop.changes.steps)
            is_worth_it = tries_first_steps and is_within and _is_often(loop.changes.steps)
            if is_worth_it and (ask := first_steps(space)):
                return ask
            if ask := _first_half(space, top, loop.changes.steps):
                return ask
    return None


def _is_often(changes: Sequence[int]) -> bool:
    return len(changes) > FIRST_STEPS[-1]


def _first_half(
    space: SearchSpace[Node], suspect: Suspect[Node], steps: Sequence[int]
) -> Ask[Node] | None:
    total = 0
    while isinstance(suspect.node, Run):
        space.children(suspect)
        counts = {part: count for part, count in _open_changes(suspect, steps) if count}
        if not counts:
            return None
        total = total or sum(counts.values())
        suspect, count = next(iter(counts.items()))
        if len(counts) > 1 and count > 1 and suspect.is_unknown:
            return Ask(suspect, Reason(Why.DIVIDES_CHANGES, total - count, count))
    is_suspect = space.in_area(suspect)
    return Ask(suspect, Reason(Why.DIVIDES_CHANGES, total - 1, 1)) if is_suspect else None


def _open_changes(run: Suspect[Node], steps: Sequence[int]) -> Iterator[tuple[Suspect[Node], int]]:
    """Each part of an expanded run, with how many of the steps in it are yet to be asked about."""
    assert isinstance(run.node, Run)
    for part, cut in zip(run.below.values(), run.node.cuts(steps), strict=True):
        if not (part.is_unknown or (isinstance(part.node, Run) and part.verdict is None)):
            yield part, 0
        elif isinstance(part.node, Run) and part.is_expanded:
            yield part, sum(count for _, count in _open_changes(part, steps))
        elif isinstance(part.node, Run):
            asked = (each.node for each in part.below.values() if each.is_cleared)
            at = (part.node.row.index_of(each) for each in asked if not isinstance(each, Run))
            held = among(steps, cut)
            yield part, len(held) - len(set(steps[held.start : held.stop]).intersection(at))
        else:
            yield part, len(among(steps, cut))


def infer_wrong_part(space: SearchSpace[Node]) -> None:
    """If all but one part of a wrong run are right, that one is wrong. A single step is still
    asked about: a diagnosis never rests on what was only inferred."""
    while (root := space.root) is not None and isinstance(root.node, Run):
        left = [part for part in space.children(root) if part.verdict is not Verdict.CORRECT]
        if space.root is not root:
            continue
        if len(left) != 1 or left[0].verdict is not None or not isinstance(left[0].node, Run):
            return
        space.judge(left[0], Verdict.ERRONEOUS)


def spare_later_steps(space: SearchSpace[Node], inadmissible: Suspect[Node]) -> None:
    """What came after a step that should never have been taken cannot be why it was."""
    part = inadmissible
    for run in takewhile(lambda run: run.is_expanded, inadmissible.runs_around()):
        parts = list(run.below.values())
        for later in parts[parts.index(part) + 1 :]:
            if later.verdict is None:
                space.judge(later, Verdict.IRRELEVANT)
        part = run


def keep_only(space: SearchSpace[Node], run: Suspect[Node], steps: Sequence[int]) -> None:
    """Only these steps of a row matter. If they are few, they are asked about one by one."""
    if len(steps) > LONGEST_PLAIN_ROW:
        return
    space.favour(run, steps)
    waiting = [run]
    for suspect in waiting:
        if isinstance(node := suspect.node, Run) and suspect.verdict is None:
            space.judge(suspect, Verdict.TRUSTED)
            for part, cut in zip(space.children(suspect), node.cuts(steps), strict=True):
                if among(steps, cut):
                    waiting.append(part)
                elif part.verdict is None:
                    space.judge(part, Verdict.CORRECT)


def with_their_steps(suspects: Sequence[Suspect[Node]]) -> list[Suspect[Node]]:
    """The suspects and, for each that is a run, all within it that has a verdict or holds one."""
    found = list(suspects)
    for suspect in found:
        if isinstance(suspect.node, Run):
            found += suspect.below.values()
    return list(dict.fromkeys(found))
