"""An output, as far as the call made it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from mdd.terms.calls import CallTerm
from mdd.terms.changes import is_large
from mdd.terms.complete.inputs import Inputs
from mdd.terms.complete.sheet import Sheet, is_wide, with_gaps, with_tail
from mdd.terms.differences import Pairing, paired_parts
from mdd.terms.layout import Node, gap
from mdd.terms.selection import SMALL, TINY, budgeted
from mdd.terms.term import Kind, MapEntry, Term, size_up_to

_FEW_ELEMENTS = 8
_DEEPEST_NEW_VERSION = 3


class Outputs:
    """`compared` gives the input, of each output that is drawn as its changes from one."""

    def __init__(self, sheet: Sheet, inputs: Inputs, call: CallTerm) -> None:
        self.compared: dict[int, int] = {}
        self._sheet = sheet
        self._inputs = inputs
        self._call = call
        self._number = self._source = 0

    def drawn(self, number: int) -> Node:
        self._number, self._source = number, 0
        return self._output(self._call.arguments[number - 1], None, 1)

    def _output(self, term: Term, old: Term | None, depth: int) -> Node:
        is_tiny = term.kind is not Kind.STRING and size_up_to(term, TINY + 1) <= TINY
        if term in self._inputs and not is_tiny:
            return self._inputs.passed_on(term, depth)
        self._sheet.spend(depth)
        if term.kind in (Kind.LEAF, Kind.BLANK):
            return Node(term.label, term=term)
        if term.kind in (Kind.STRING, Kind.TEXT):
            return self._sheet.text(term)
        if old is not None and old.type != term.type:
            old = None
        if self._source or depth > _DEEPEST_NEW_VERSION:
            return replace(self._new_output(term, old, depth), term=term)
        self._source = self._input_like(term)
        old = self._call.arguments[self._source - 1] if self._source else None
        node = replace(self._new_output(term, old, depth), term=term)
        self._source = self.compared.get(self._number, 0)
        return node

    def _input_like(self, term: Term) -> int:
        """The one that it may be a new version of, or 0. An output is compared with one at most."""
        call = self._call
        inputs = (n for n in range(len(call.arguments), 0, -1) if call.direction(n).is_input)
        likeliest = [call.sources[self._number]] if self._number in call.sources else []
        return next(
            (n for n in (*likeliest, *inputs) if call.arguments[n - 1].type == term.type), 0
        )

    def _unchanged(self, count: int | None = None) -> Node:
        self.compared[self._number] = self._source
        return Node("unchanged", is_gap=True) if count is None else gap(count, "unchanged")

    def _new_output(self, term: Term, old: Term | None, depth: int) -> Node:
        def draw(part: Term, earlier: Term | None = None) -> Node:
            return self._output(part, earlier, depth + 1)

        if old is not None and size_up_to(term, 2 * SMALL) == 2 * SMALL and term.is_same(old):
            return self._unchanged()
        if term.kind is Kind.TERM:
            olds = old.arguments if old is not None and term.has_same_functor(old) else ()
            pairs = enumerate(zip(term.arguments, olds, strict=False)) if is_wide(term) else ()
            same = [place for place, (ours, theirs) in pairs if ours.is_same(theirs)]
            same = same if len(same) > 1 and is_large(term) else []
            rest = self._unchanged(len(same)) if same else None
            return self._sheet.compound(
                term, depth, lambda part, at: draw(part, olds[at] if olds else None), same, rest
            )
        if old is not None and (term.count > _FEW_ELEMENTS or term.kind is Kind.MAP):
            pairings = _differing(paired_parts(term, old, budgeted()) or ())
            if sum(each.new is not None for each in pairings) < term.count - term.count // 2:
                return self._changes(term, pairings, draw)
        if not term.is_linked:
            every = {
                part.place: self._sheet.element(part.term, draw, draw) for part in term.parts()
            }
            return with_gaps(term, every, "more")
        items: list[Node] = []
        while term.arguments:
            if items and term in self._inputs and is_large(term):
                return with_tail(items, draw(term))
            element, term = term.arguments
            self._sheet.spend(0)
            items.append(self._sheet.if_hidden(element, None) or draw(element))
        return Node("[", items, "]")

    def _changes(self, term: Term, pairings: Sequence[Pairing], draw: Callable[..., Node]) -> Node:
        drawn, gone = {}, []
        for each in pairings:
            earlier = each.old and each.old.term
            if each.new is None:
                assert earlier is not None
                lost = earlier.key.term if isinstance(earlier, MapEntry) else earlier
                gone.append(replace(draw(lost), label="gone: "))
                continue
            earlier = earlier.value.term if isinstance(earlier, MapEntry) else earlier
            drawn[each.new.place] = self._sheet.element(
                each.new.term, draw, partial(draw, earlier=earlier)
            )
        self._unchanged()
        node = with_gaps(term, dict(sorted(drawn.items())), "unchanged")
        return replace(node, items=[*node.items, *gone])


def _differing(pairings: Iterable[Pairing]) -> list[Pairing]:
    return [p for p in pairings if not (p.new and p.old and p.new.term.is_same(p.old.term))]
