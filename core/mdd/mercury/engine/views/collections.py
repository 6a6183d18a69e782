"""The library's other collections: each is walked from its top for its elements or entries."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import NamedTuple

from mdd.base.records import immutable
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.engine.values.layout import list_items
from mdd.mercury.engine.views.values import VIEWS, MercuryTerm, term_of, typed_value
from mdd.mercury.semantics.types import Symbol
from mdd.terms.paths import Path, RepeatedStep, joined, steps
from mdd.terms.term import Kind, MapEntry, Part, Term

_MOST_SORTED_TO_SHOW = 5000


class _At(NamedTuple):
    """A subterm of the collection, and the way to it."""

    typed: TypedValue
    path: Path = ()

    @property
    def arguments(self) -> list[_At]:
        held = decompose(self.typed).arguments
        return [_At(each, joined(self.path, steps(at))) for at, each in enumerate(held, 1)]

    @property
    def elements(self) -> Iterator[_At]:
        """Of a list."""
        (type_,) = self.typed.type.arguments
        for index, value in enumerate(list_items(self.typed.value)):
            path = joined(self.path, (RepeatedStep(2, index), RepeatedStep(1)))
            yield _At(TypedValue(value, type_), path)

    @property
    def entries(self) -> Iterator[_Item]:
        """Of a map."""
        for part in term_of(self.typed).parts():
            yield [
                _At(typed_value(each.term), joined(self.path, part.path, each.path))
                for each in part.term.parts()
            ]


_Item = Sequence[_At]
"""An element alone, a key and its value, or the two ends of an interval."""
_Walk = Callable[[_At], Iterable[_Item]]


@immutable
class _Drawing:
    name: str
    kind: Kind
    walk: _Walk
    has_free_shape: bool = False
    is_unordered: bool = False
    """Whether the order in which it is walked is a matter of chance."""


class Collection(MercuryTerm):
    def __init__(self, drawing: _Drawing, typed: TypedValue) -> None:
        super().__init__(typed)
        self._drawing = drawing
        self.has_free_shape = drawing.has_free_shape or drawing.is_unordered

    @property
    def kind(self) -> Kind:
        return self._drawing.kind

    @property
    def brackets(self) -> tuple[str, str]:
        return f"{self._drawing.name}([", "])"

    @cached_property
    def count(self) -> int:
        return sum(1 for _ in self._items())

    def parts(self, start: int = 0) -> Iterator[Part]:
        return self._parts(self._items(), start)

    def parts_to_compare(self) -> Iterator[Part]:
        return self._parts(self._sorted, 0) if self._drawing.is_unordered else self.parts()

    def _items(self) -> Iterable[_Item]:
        """A look at the start of a large one does not wait for a sort."""
        walk = partial(self._drawing.walk, _At(self.typed))
        is_sorted = self._drawing.is_unordered and (
            self.kind is Kind.SET or not any(islice(walk(), _MOST_SORTED_TO_SHOW, None))
        )
        return self._sorted if is_sorted else walk()

    @cached_property
    def _sorted(self) -> list[_Item]:
        """A set that holds an element twice has it once."""
        items = list(self._drawing.walk(_At(self.typed)))
        try:
            items.sort(key=lambda item: [each.typed.value for each in item])
        except TypeError:
            items.sort(key=lambda item: [term_of(each.typed).written() for each in item])
        if self.kind is not Kind.SET:
            return items
        terms = [term_of(item[0].typed) for item in items]
        return [
            item for at, item in enumerate(items) if not (at and terms[at].is_same(terms[at - 1]))
        ]

    def _parts(self, items: Iterable[_Item], start: int) -> Iterator[Part]:
        for index, item in enumerate(islice(items, start, None), start):
            first, last = item[0], item[-1]
            if len(item) == 1:
                yield Part(index, f"[{index}]", term_of(first.typed), first.path)
                continue
            pair = MapEntry if self.kind is Kind.MAP else _Interval
            both = pair(term_of(first.typed), first.path, term_of(last.typed), last.path)
            yield Part(index, f"[{index}]", both, ())


class _Interval(Term):
    """Its ends are subterms, with paths that begin at the set."""

    is_subterm = False
    is_infix = True
    functor = ".."

    def __init__(self, low: Term, low_path: Path, high: Term, high_path: Path) -> None:
        self._ends = [Part(0, "1", low, low_path), Part(1, "2", high, high_path)]

    @property
    def arguments(self) -> Sequence[Term]:
        return [end.term for end in self._ends]

    def parts(self, start: int = 0) -> Iterator[Part]:
        return iter(self._ends[start:])


def _alone(elements: Iterable[_At]) -> Iterator[_Item]:
    return ([element] for element in elements)


def _nested(rule: Callable[[list[_At]], Sequence[_At | Iterable[_Item]]]) -> _Walk:
    """From the arguments of a node, `rule` gives in order its items and the nodes below it."""

    def walk(top: _At) -> Iterator[_Item]:
        waiting: list[_At | Iterable[_Item]] = [top]
        while waiting:
            next_ = waiting.pop()
            if not isinstance(next_, _At):
                yield from next_
            elif arguments := next_.arguments:
                waiting += reversed(rule(arguments))

    return walk


def _cord_node(held: list[_At]) -> Sequence[_At | Iterable[_Item]]:
    is_leaf = len(held) == 2 and held[0].typed.type is not held[1].typed.type
    return [[held[:1]], _alone(held[1].elements)] if is_leaf else held


def _ra_list_node(held: list[_At]) -> Sequence[_At | Iterable[_Item]]:
    is_cell = len(held) == 3 and held[1].typed.type is not held[2].typed.type
    return held[1:] if is_cell else [[held[:1]], *held[1:]]


def _psqueue_node(held: list[_At]) -> Sequence[_At | Iterable[_Item]]:
    """The winner has four arguments, and each loser six."""
    return [[held[1::-1]], held[3]] if len(held) == 4 else [[held[2:0:-1]], held[3], held[5]]


def _queue(top: _At) -> Iterator[_Item]:
    back, front = top.arguments
    yield from _alone(front.elements)
    yield from _alone(reversed(list(back.elements)))


def _hash_table(top: _At) -> Iterator[_Item]:
    buckets = top.arguments[3]
    for number, bucket in enumerate(decompose(buckets.typed).arguments, 1):
        if bucket.value:
            at = _At(bucket, joined(buckets.path, steps(number)))
            yield from (pair.arguments for pair in at.elements)


def _rtree(top: _At) -> Iterator[_Item]:
    for entry in top.arguments[-1].elements:
        is_leaf = decompose(entry.typed).functor == "leaf"
        yield from [entry.arguments] if is_leaf else _rtree(entry)


def _wrapped_list(top: _At) -> Iterator[_Item]:
    return _alone(top.arguments[0].elements)


def _one_or_more(top: _At) -> Iterator[_Item]:
    first, rest = top.arguments
    yield [first]
    yield from _alone(rest.elements)


def _partitions(top: _At) -> Iterator[_Item]:
    return (entry[1:] for entry in top.arguments[1].entries)


_ra_list = _nested(_ra_list_node)


def _bt_array(typed: TypedValue) -> MercuryTerm:
    """Only if its indices are its elements' positions."""

    def walk(top: _At) -> Iterable[_Item]:
        return reversed(list(_ra_list(top.arguments[2])))

    drawing = _Drawing("bt_array", Kind.ARRAY, walk)
    return MercuryTerm(typed) if typed.value[0] else Collection(drawing, typed)


class Digraph(MercuryTerm):
    """Each vertex, with those that its edges lead to."""

    kind = Kind.MAP
    brackets = "digraph([", "])"

    @cached_property
    def _vertices(self) -> dict[int, _At]:
        """By the number of its key."""
        by_vertex = _At(self.typed).arguments[1].arguments[0]
        return {key.typed.value[0]: vertex for vertex, key in by_vertex.entries}

    @cached_property
    def _edges(self) -> dict[int, _At]:
        return {key.typed.value: ends for key, ends in _At(self.typed).arguments[2].entries}

    @property
    def count(self) -> int:
        return len(self._vertices)

    def parts(self, start: int = 0) -> Iterator[Part]:
        for index, (key, vertex) in enumerate(islice(self._vertices.items(), start, None), start):
            ends = self._edges.get(key)
            keys = term_of(ends.typed).parts() if ends else ()
            targets = [self._vertices.get(typed_value(each.term).value[0]) for each in keys]
            listed = _Targets([term_of(each.typed) for each in targets if each])
            entry = MapEntry(term_of(vertex.typed), vertex.path, listed, ends.path if ends else ())
            yield Part(index, f"[{index}]", entry, ())


class _Targets(Term):
    kind = Kind.SET
    is_subterm = False
    functor = "edges"
    brackets = "[", "]"

    def __init__(self, vertices: Sequence[Term]) -> None:
        self._vertices = vertices

    @property
    def arguments(self) -> Sequence[Term]:
        return self._vertices

    def parts(self, start: int = 0) -> Iterator[Part]:
        return (p._replace(label=f"[{p.place}]", path=()) for p in super().parts(start))


def _drawn(arity: int, drawing: _Drawing, module: str = "") -> None:
    name = module or drawing.name
    VIEWS[Symbol(name, name, arity)] = partial(Collection, drawing)


_drawn(1, _Drawing("cord", Kind.LIST, _nested(_cord_node), has_free_shape=True))
_drawn(1, _Drawing("queue", Kind.LIST, _queue, has_free_shape=True))
_drawn(1, _Drawing("stack", Kind.LIST, _wrapped_list))
_drawn(1, _Drawing("one_or_more", Kind.LIST, _one_or_more))
_drawn(0, _Drawing("version_bitmap", Kind.ARRAY, lambda top: _alone(top.arguments[0].arguments)))
_drawn(1, _Drawing("ra_list", Kind.LIST, _ra_list))
_drawn(1, _Drawing("set", Kind.SET, _wrapped_list, is_unordered=True), "set_unordlist")
_drawn(1, _Drawing("eqvclass", Kind.SET, _partitions, is_unordered=True))
_drawn(0, _Drawing("ranges", Kind.SET, _nested(lambda held: [[held[:2]], held[2]])))
_drawn(
    1, _Drawing("diet", Kind.SET, _nested(lambda h: [h[1], [h[2:4]], h[4]]), has_free_shape=True)
)
_drawn(2, _Drawing("kv_list", Kind.MAP, _nested(lambda held: [[held[:2]], held[2]])))
_drawn(2, _Drawing("pqueue", Kind.MAP, _nested(lambda h: [[h[1:3]], *h[3:]]), is_unordered=True))
_drawn(2, _Drawing("psqueue", Kind.MAP, _nested(_psqueue_node), is_unordered=True))
_drawn(2, _Drawing("rtree", Kind.MAP, _rtree, is_unordered=True))
for _name in ("hash_table", "version_hash_table"):
    _drawn(2, _Drawing(_name, Kind.MAP, _hash_table, is_unordered=True))
VIEWS.update(
    {Symbol("bt_array", "bt_array", 1): _bt_array, Symbol("digraph", "digraph", 1): Digraph}
)
