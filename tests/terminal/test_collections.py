"""The library's collections as their contents, at the terminal and to a reference."""

import pytest

from mdd.mercury.engine.views import term_of
from mdd.mercury.tracer.evaluation import Evaluator
from mdd.terms.browsing import follow, shown_at, subterm
from mdd.terms.differences import first_difference
from mdd.terms.printing import Printer, Purpose
from tests.running import trace, write_program

PAIRS = '[3 - "c", 1 - "a", 2 - "b"]'
ENTRIES = '(1 -> "a", 2 -> "b", 3 -> "c")'
IMPORTS = """:- import_module bt_array, cord, diet, digraph, eqvclass, fat_sparse_bitset.
:- import_module int, kv_list, list, pair, pqueue, psqueue, queue, ra_list, ranges, set.
:- import_module set_unordlist, sparse_bitset, stack, tree_bitset, uint, version_hash_table.
:- import_module bool, one_or_more, test_bitset, version_bitmap.
main(!IO).
:- pred hash(int::in, int::out) is det.
hash(N, 7 * N).
:- func table(int, list(pair(int, string))) = version_hash_table(int, string).
table(Bits, Pairs) = foldl(func(K - V, T) = version_hash_table.set(T, K, V), Pairs,
    version_hash_table.init(hash, Bits, 0.9)).
"""


@pytest.fixture(scope="module")
def value(tmp_path_factory):
    evaluator = Evaluator(trace(write_program(tmp_path_factory.mktemp("values"), IMPORTS)).machine)
    return lambda text: term_of(evaluator.value(text, None))


def shown(term):
    return Printer.for_reading().show(term, Purpose.PRINT_ALL)


@pytest.mark.parametrize(
    ("text", "drawn", "path", "part"),
    [
        ("sparse_bitset.list_to_set([700u, 1u])", "set([1u, 700u])", "[1]", "700u"),
        ("fat_sparse_bitset.list_to_set([5, -1])", "set([-1, 5])", "[1]", "5"),
        ("tree_bitset.list_to_set([900u, 64u, 2u])", "set([2u, 64u, 900u])", "[2]", "900u"),
        ("test_bitset.list_to_set([900u, 2u])", "set([2u, 900u])", "[1]", "900u"),
        ("one_or_more(1, [2, 3])", "one_or_more([1, 2, 3])", "[2]", "3"),
        ("version_bitmap.set(init(2, no), 1)", "version_bitmap([no, yes])", "[1]", "yes"),
        ("cord.from_list([1]) ++ cord.from_list([2, 3])", "cord([1, 2, 3])", "[2]", "3"),
        ("put(put(queue.from_list([1]), 2), 3)", "queue([1, 2, 3])", "[1]", "2"),
        ("push(push(stack.init, 1), 2)", "stack([2, 1])", "[1]", "1"),
        ("set_unordlist.list_to_set([2, 1, 2])", "set([1, 2])", "[1]", "2"),
        ("bt_array.from_list(0, 1 .. 6)", "bt_array([1, 2, 3, 4, 5, 6])", "[4]", "5"),
        ("diet.from_list([1, 2, 3, 7])", "diet([1 .. 3, 7 .. 7])", "[0]/2", "3"),
        ("ranges.from_list([1, 2, 7])", "ranges([1 .. 2, 7 .. 7])", "[1]/1", "7"),
        (f"assoc_list_to_kv_list({PAIRS})", 'kv_list(3 -> "c", 1 -> "a", 2 -> "b")', "[2]", '"b"'),
        (f"pqueue.from_assoc_list({PAIRS})", f"pqueue{ENTRIES}", "[3]", '"c"'),
        (f"table(3, {PAIRS})", f"version_hash_table{ENTRIES}", "[2]", '"b"'),
        (
            f"psqueue.from_assoc_list({PAIRS})",
            'psqueue("a" -> 1, "b" -> 2, "c" -> 3)',
            '["c"]',
            "3",
        ),
        (
            "ensure_equivalence(new_element(eqvclass.init, 3), 1, 2)",
            "eqvclass([set([1, 2]), set([3])])",
            "[0][1]",
            "2",
        ),
        (
            "digraph.from_assoc_list([1 - 2, 1 - 3])",
            "digraph(1 -> [2, 3], 2 -> [], 3 -> [])",
            "[1][1]",
            "3",
        ),
    ],
)
def test_a_collection_is_its_contents(value, text, drawn, path, part):
    term = value(text)
    assert (shown(term), shown(shown_at(term, path))) == (drawn, part)
    held = subterm(term, follow(term, [], path))
    assert shown(held) == part or "bitset" in held.type_name


@pytest.mark.parametrize(
    ("one", "same", "other"),
    [
        (
            "cord.from_list([1, 2])",
            "cord.singleton(1) ++ cord.singleton(2)",
            "snoc(singleton(1), 5)",
        ),
        ("queue.from_list([1, 2])", "put(put(queue.init, 1), 2)", "put(put(queue.init, 1), 5)"),
        tuple(f"set_unordlist.list_to_set({each})" for each in ([1, 2], [2, 1, 2], [5, 1])),
        tuple(f"diet.from_list({each})" for each in ([0, 2], [2, 0], [0, 5])),
        (
            'table(1, [1 - "a", 2 - "a"])',
            'table(4, [2 - "a", 1 - "a"])',
            'table(2, [5 - "a", 1 - "a"])',
        ),
    ],
)
def test_only_contents_differ(value, one, same, other):
    assert first_difference(value(one), value(same)) is None
    difference = first_difference(value(one), value(other))
    assert (difference.new.written(), difference.old.written()) == ("2", "5")


def test_a_users_module_is_not_taken_for_the_librarys(tmp_path):
    (tmp_path / "bag.m").write_text(
        ":- module bag.\n:- interface.\n:- type bag(T) ---> paper(T) ; plastic.\n"
    )
    machine = trace(write_program(tmp_path, ":- import_module bag.\nmain(!IO).\n")).machine
    assert shown(term_of(Evaluator(machine).value("paper(1)", None))) == "paper(1)"
