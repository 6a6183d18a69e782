"""The library's other collections: each is walked from its top for its elements or entries."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice

from mdd.base.records import immutable
from mdd.mercury.engine.values.inspection import TypedValue, decompose
from mdd.mercury.engine.views.values import VIEWS, Implied, MercuryTerm, term_of
from mdd.mercury.engine.views.within import Infix, Within
from mdd.mercury.semantics.types import Symbol
from mdd.terms.paths import joined, steps
from mdd.terms.term import Kind, MapEntry, Part

_MOST_SORTED_TO_SHOW = 5000


_Item = Sequence[Within]
"""An element alone, a key and its value, or the two ends of an interval."""
_Walk = Callable[[Within], Iterable[_Item]]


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
        walk = partial(self._drawing.walk, Within(self.typed))
        is_sorted = self._drawing.is_unordered and (
            self.kind is Kind.SET or not any(islice(walk(), _MOST_SORTED_TO_SHOW, None))
        )
        return self._sorted if is_sorted else walk()

    @cached_property
    def _sorted(self) -> list[_Item]:
        """A set that holds an element twice has it once."""
        items = list(self._drawing.walk(Within(self.typed)))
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
            pair = MapEntry if self.kind is Kind.MAP else partial(Infix, "..")
            both = pair(term_of(first.typed), first.path, term_of(last.typed), last.path)
            yield Part(index, f"[{index}]", both, ())


def _alone(elements: Iterable[Within]) -> Iterator[_Item]:
    return ([element] for element in elements)


def _nested(rule: Callable[[list[Within]], Sequence[Within | Iterable[_Item]]]) -> _Walk:
    """From the arguments of a node, `rule` gives in order its items and the nodes below it."""

    def walk(top: Within) -> Iterator[_Item]:
        waiting: list[Within | Iterable[_Item]] = [top]
        while waiting:
            next_ = waiting.pop()
            if not isinstance(next_, Within):
                yield from next_
            elif arguments := next_.arguments:
                waiting += reversed(rule(arguments))

    return walk


def _cord_node(held: list[Within]) -> Sequence[Within | Iterable[_Item]]:
    is_leaf = len(held) == 2 and held[0].typed.type is not held[1].typed.type
    return [[held[:1]], _alone(held[1].elements)] if is_leaf else held


def _ra_list_node(held: list[Within]) -> Sequence[Within | Iterable[_Item]]:
    is_cell = len(held) == 3 and held[1].typed.type is not held[2].typed.type
    return held[1:] if is_cell else [[held[:1]], *held[1:]]


def _psqueue_node(held: list[Within]) -> Sequence[Within | Iterable[_Item]]:
    """The winner has four arguments, and each loser six."""
    return [[held[1::-1]], held[3]] if len(held) == 4 else [[held[2:0:-1]], held[3], held[5]]


def _queue(top: Within) -> Iterator[_Item]:
    back, front = top.arguments
    yield from _alone(front.elements)
    yield from _alone(reversed(list(back.elements)))


def _hash_table(top: Within) -> Iterator[_Item]:
    buckets = top.arguments[3]
    for number, bucket in enumerate(decompose(buckets.typed).arguments, 1):
        if bucket.value:
            at = Within(bucket, joined(buckets.path, steps(number)))
            yield from (pair.arguments for pair in at.elements)


def _rtree(top: Within) -> Iterator[_Item]:
    for entry in top.arguments[-1].elements:
        is_leaf = decompose(entry.typed).functor == "leaf"
        yield from [entry.arguments] if is_leaf else _rtree(entry)


def _wrapped_list(top: Within) -> Iterator[_Item]:
    return _alone(top.arguments[0].elements)


def _one_or_more(top: Within) -> Iterator[_Item]:
    first, rest = top.arguments
    yield [first]
    yield from _alone(rest.elements)


def _partitions(top: Within) -> Iterator[_Item]:
    return (entry[1:] for entry in top.arguments[1].entries)


_ra_list = _nested(_ra_list_node)


def _bt_array(typed: TypedValue) -> MercuryTerm:
    def walk(top: Within) -> Iterable[_Item]:
        return reversed(list(_ra_list(top.arguments[2])))

    view = _OffsetArray if typed.value[0] else Collection
    return view(_Drawing("bt_array", Kind.ARRAY, walk), typed)


class _OffsetArray(Collection):
    """Its indices do not begin at 0, so each is shown as a key. They follow from the first."""

    kind = Kind.MAP

    def parts(self, start: int = 0) -> Iterator[Part]:
        first = Within(self.typed).arguments[0]
        for part in super().parts(start):
            index = Implied(first.typed._replace(value=first.typed.value + part.place))
            yield part._replace(term=MapEntry(index, first.path, part.term, part.path), path=())


def _version_store(top: Within) -> Iterator[_Item]:
    """Its array has spare room, and each value is in a `univ`."""
    count, values = top.arguments
    for number, univ in enumerate(decompose(values.typed).arguments[: count.typed.value], 1):
        yield Within(univ, joined(values.path, steps(number))).arguments


def _string_builder(top: Within) -> Iterator[_Item]:
    return _alone(reversed(list(top.arguments[0].elements)))


def _drawn(arity: int, drawing: _Drawing, module: str = "") -> None:
    name = module or drawing.name
    VIEWS[Symbol(name, name, arity)] = partial(Collection, drawing)


_drawn(1, _Drawing("cord", Kind.LIST, _nested(_cord_node), has_free_shape=True))
_drawn(1, _Drawing("queue", Kind.LIST, _queue, has_free_shape=True))
_drawn(1, _Drawing("stack", Kind.LIST, _wrapped_list))
_drawn(1, _Drawing("one_or_more", Kind.LIST, _one_or_more))
_drawn(0, _Drawing("version_bitmap", Kind.ARRAY, lambda top: _alone(top.arguments[0].arguments)))
_drawn(1, _Drawing("version_store", Kind.ARRAY, _version_store))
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
VIEWS[Symbol("string.builder", "state", 0)] = partial(
    Collection, _Drawing("builder", Kind.LIST, _string_builder)
)
VIEWS[Symbol("bt_array", "bt_array", 1)] = _bt_array
