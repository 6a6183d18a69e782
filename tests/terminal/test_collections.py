"""The library's collections as their contents, at the terminal and to a reference."""

import pytest

from mdd.mercury.engine.views import term_of
from mdd.mercury.tracer.evaluation import Evaluator
from mdd.terms.browsing import follow, shown_at, subterm
from mdd.terms.differences import first_difference
from mdd.terms.printing import Printer, Purpose
from tests.running import trace, write_program
from tests.terminal.scripted import responses

PAIRS = '[3 - "c", 1 - "a", 2 - "b"]'
ENTRIES = '(1 -> "a", 2 -> "b", 3 -> "c")'
VARIABLES = 'varset(count -> 3, var(1) -> "X", var(3) -> "Z" = variable(var(1), context("f", 1)))'
IMPORTS = """:- import_module bt_array, cord, diet, digraph, eqvclass, fat_sparse_bitset.
:- import_module int, kv_list, list, pair, pqueue, psqueue, queue, ra_list, ranges, set.
:- import_module set_unordlist, sparse_bitset, stack, tree_bitset, uint, version_hash_table.
:- import_module bool, one_or_more, test_bitset, version_bitmap.
:- import_module bag, bimap, fatter_sparse_bitset, injection, rbtree, rtree, set_bbbtree.
:- import_module set_ctree234, string, string.builder, term, univ, varset, version_store.
:- func variables = varset.
variables = Set :-
    some [!S] (
        varset.init(!:S), new_named_var("X", X, !S), new_var(_, !S), new_named_var("Z", Z, !S),
        bind_var(Z, variable(X, context("f", 1)), !S), Set = !.S ).
:- func random_access(list(int)) = ra_list(int).
random_access(List) = Items :- list_to_ra_list(List, Items).
:- func stored = univ.
stored = univ(S) :- S0 = version_store.init, new_mutvar(7, _, S0, S1), new_mutvar("s", _, S1, S).
:- func built = string.builder.state.
built = S :- append_string("a", builder.init, S1), append_string("b", S1, S).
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
        ("fatter_sparse_bitset.list_to_set([5, 99])", "set([5, 99])", "[1]", "99"),
        ("bag.from_list([7, 7, 8])", "bag(7 -> 2, 8 -> 1)", "[7]", "2"),
        (f"bimap.det_from_assoc_list({PAIRS})", f"bimap{ENTRIES}", "[2]", '"b"'),
        ('injection.singleton(1, "a")', 'injection(1 -> "a")', "[1]", '"a"'),
        (f"rbtree.from_assoc_list({PAIRS})", f"map{ENTRIES}", "[3]", '"c"'),
        ("set_bbbtree.list_to_set([2, 1])", "set([1, 2])", "[1]", "2"),
        ("set_ctree234.list_to_set([2, 1])", "set([1, 2])", "[1]", "2"),
        ("random_access([1, 2])", "ra_list([1, 2])", "[1]", "2"),
        ("bt_array.from_list(4, [7, 8])", "bt_array(4 -> 7, 5 -> 8)", "[5]", "8"),
        (
            'rtree.insert(interval(1.0, 2.0), "a", rtree.init)',
            'rtree(interval(1.0, 2.0) -> "a")',
            "[interval(1.0, 2.0)]",
            '"a"',
        ),
        ("stored", 'univ_cons(version_store([7, "s"]))', "1[1]", '"s"'),
        ("built", 'builder(["a", "b"])', "[1]", '"b"'),
        ("variables", VARIABLES, "[count]", "3"),
        ("variables", VARIABLES, "[var(1)]", '"X"'),
        ("variables", VARIABLES, "[var(3)]/2/1", "var(1)"),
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
    is_in_a_word = held.functor in ("bitset_elem", "word")
    assert shown(held) == part or is_in_a_word


@pytest.mark.parametrize("module", ["sparse_bitset", "fat_sparse_bitset", "tree_bitset"])
def test_a_member_of_a_bit_set_is_tracked_past_changes_to_other_words(tmp_path, module):
    clauses = f""":- import_module {module}, uint.
main(!IO) :- io.print(count(f), !IO).
:- func f = {module}(uint).
f = Set :-
    A = insert(init, 900u),
    B = insert(A, 70u),
    Set = insert(B, 3u).
"""
    commands = "break f exit", "continue", "dd", "mark 1[1]"
    *_, said = responses(write_program(tmp_path, clauses), *commands, is_interactive=True)
    assert "B = insert(A, 70u)" in said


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
