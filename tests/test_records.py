"""Records generate their methods late, and must behave as any dataclass does."""

import pickle
from dataclasses import field, replace

import pytest

from mdd.base.records import entity, immutable


@immutable
class Point:
    x: int
    y: int = 0


def test_a_value_is_equal_to_its_like_from_the_first_call_on():
    @immutable
    class Named(Point):
        name: str = field(default="", compare=False)

    for _ in range(2):
        assert {Named(1, name="a"): "found"}[Named(1, 0, "b")] == "found"
        assert Named(1) != Point(1)
        assert pickle.loads(pickle.dumps(Point(1, 2))) == replace(Point(1), y=2)


def test_an_entity_has_its_own_defaults_and_is_equal_only_to_itself():
    @entity
    class Tally:
        first: int
        seen: list[int] = field(default_factory=list)

        def __post_init__(self):
            self.seen.append(self.first)

    with pytest.raises(TypeError, match="first"):
        Tally()
    one, other = Tally(1), Tally(first=1)
    assert (one.seen, other.seen) == ([1], [1])
    assert one != other
    assert repr(one) == "Tally(first=1, seen=[1])"
