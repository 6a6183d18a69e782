"""A subject whose nodes are results and runs of them, made from one that knows only results."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from mdd.base.source import Span
from mdd.hunt.dialogue import Bug, Claim
from mdd.hunt.legibility import is_legible
from mdd.hunt.runs import RunKey, claim_of_run
from mdd.hunt.subject import QuestionKey, Subject
from mdd.search.grouping import GroupedScale, GroupedTraits, GroupedTree
from mdd.search.rows import Run
from mdd.search.steps import Strategy
from mdd.search.tree import Scale
from mdd.terms.calls import Callee


class _Scales(Mapping[Strategy, Scale[Any]]):
    """A subject may gain a scale while it is being searched."""

    def __init__(self, subject: Subject[Any]) -> None:
        self._subject = subject

    def __getitem__(self, strategy: Strategy) -> Scale[Any]:
        return GroupedScale(self._subject.scales[strategy])

    def __iter__(self) -> Iterator[Strategy]:
        return iter(self._subject.scales)

    def __len__(self) -> int:
        return len(self._subject.scales)


class GroupedSubject:
    def __init__(self, subject: Subject[Any]) -> None:
        self._subject = subject
        self.tree = GroupedTree(subject.tree)
        self.scales = _Scales(subject)
        self.traits = GroupedTraits(subject.traits, cache(self._is_legible))

    def claim(self, node: Any) -> Claim:
        if isinstance(node, Run):
            return claim_of_run(self._subject, node)
        return self._subject.claim(node)

    def _is_legible(self, node: Any) -> bool:
        return is_legible(self.claim(node))

    def key(self, node: Any) -> QuestionKey:
        return RunKey(self._subject, node) if isinstance(node, Run) else self._subject.key(node)

    def clause(self, node: Any) -> Span:
        """The steps of a run may have taken different clauses, so it is shown at its call."""
        if isinstance(node, Run):
            return self.call_site(node) or self._subject.clause(node.first)
        return self._subject.clause(node)

    def callee(self, node: Any) -> Callee:
        return self._subject.callee(result_of(node))

    def call_site(self, node: Any) -> Span | None:
        return self._subject.call_site(result_of(node))

    def bug(self, node: Any, inadmissible: Any) -> Bug:
        bug = self._subject.bug(node, result_of(inadmissible))
        if isinstance(inadmissible, Run):
            return replace(bug, inadmissible=self.claim(inadmissible).atom.inputs_only())
        return bug


def result_of(node: Any) -> Any:
    """The node itself or, of a run, the first step."""
    return node.first if isinstance(node, Run) else node
