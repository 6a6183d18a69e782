"""Keys for memo tables tell values apart, however deep they are."""

import pytest

from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.engine.values.hashing import AddressKeys, key_of
from mdd.mercury.engine.values.layout import make_list
from tests.running import load, write_program

IMPORTS = ":- import_module array, list, univ.\nmain(!IO).\n"


@pytest.fixture(scope="module")
def types(tmp_path_factory):
    program = load(write_program(tmp_path_factory.mktemp("keys"), IMPORTS))
    return Machine(program, World(MemoryConsole(), "keys"), debugging=False).types


def test_the_same_items_grouped_differently_have_different_keys(types):
    integer = types.named("builtin", "int")
    groupings = [[[1, 0], []], [[1], [0]], [[], [1, 0]], [[1, 0]], [[0, 1]], [[]], []]
    lists = types.named("list", "list", types.named("list", "list", integer))
    arrays = types.named("array", "array", types.named("array", "array", integer))
    as_lists = [make_list([make_list(group) for group in groups]) for groups in groupings]
    assert len({key_of(value, lists) for value in as_lists}) == len(groupings)
    assert len({key_of(value, arrays) for value in groupings}) == len(groupings)


def test_a_hidden_type_is_part_of_the_key(types):
    univ = types.named("univ", "univ")
    signed, unsigned = types.named("builtin", "int"), types.named("builtin", "uint")
    assert key_of((1, signed), univ) == key_of((1, signed), univ) != key_of((1, unsigned), univ)


def test_equal_long_lists_find_the_same_row(types):
    numbers = types.named("list", "list", types.named("builtin", "int"))
    table = {key_of(make_list(range(200_000)), numbers): "found"}
    assert table[key_of(make_list(range(200_000)), numbers)] == "found"


def test_keys_by_address_tell_apart_just_what_keys_by_value_do(types):
    lists = types.named("list", "list", types.named("list", "list", types.named("builtin", "int")))
    groupings = [[[1, 0], []], [[1], [0]], [[], [1, 0]], [[1, 0]], [[0, 1]], [[]], []]
    keys = AddressKeys(lists)
    first, second = (
        [keys.of(make_list([make_list(group) for group in groups])) for groups in groupings]
        for _ in range(2)
    )
    assert first == second
    assert len(set(first)) == len(groupings)


def test_a_cell_that_is_tabled_by_address_is_read_once(types):
    reads = []

    class Counted(list):
        def __iter__(self):
            reads.append(self)
            return super().__iter__()

    arrays = types.named("array", "array", types.named("builtin", "int"))
    keys = AddressKeys(types.named("list", "list", arrays))
    cells = make_list([Counted([number]) for number in range(20_000)])
    found = set()
    while cells:
        found.add(keys.of(cells))
        cells = cells[1]
    assert len(found) == len(reads) == 20_000
