"""Each piece of a drawn question has the place of what it shows, even among equal values."""

import pytest

from mdd.hunt.hunt import Hunt
from mdd.mercury.subject.debuggee import MercuryDebuggee
from mdd.terms.paths import spelt_out
from mdd.terms.pieces.unfolding import unfolded
from tests.hunt.pieces import check_places, drawn, every_piece, text_of
from tests.hunt.test_leads import FAULTS, hunted
from tests.running import trace, write_program

PROGRAM = """main(!IO).
:- import_module array, array2d, cord, diet, int, list, map, maybe, pair, set.
:- import_module sparse_bitset, string, term, varset.
:- type box ---> box(a :: int, b :: int, c :: list(int), d :: map(int, int), note :: string).
:- func big = box.
big = box(0, 0, 1 .. 300, from_corresponding_lists(1 .. 3000, duplicate(3000, 0)),
    duplicate_char('x', 700)).
:- func at(array(int), int) = int.
at(A, I) = A ^ elem(I).
:- func look(box, int) = int.
look(Box, Key) = Box ^ b + map.lookup(Box ^ d, Key).
:- func rest(list(int)) = {int, list(int)}.
rest(L) = ( if L = [A, B | Rest] then {A + B, Rest} else {0, []} ).
:- func shrink(list(int)) = list(int).
shrink(L) = Rest ++ [7] :- list.det_drop(2, L, Rest).
:- func put(box, int) = box.
put(Box, Key) = Box ^ d := map.set(map.set(map.delete(Box ^ d, 5), Key, 1), 9000, 2).
:- func within(map(int, int)) = maybe(map(int, int)).
within(Map) = yes(map.set(Map, 2500, 1)).
:- func variables = varset.
variables = list.foldl(func(V, S) = name_var(S, V, "A"), det_tail(Vars), Set) :-
    new_vars(300, Vars, varset.init, Set).
:- func bind_first(varset) = varset.
bind_first(Set) = bind_var(Set, Var, variable(Var, context("", 0))) :- Var = det_head(vars(Set)).
:- func same(T) = pair(T).
same(X) = X - X.
"""


@pytest.fixture(scope="module")
def question(tmp_path_factory):
    path = write_program(tmp_path_factory.mktemp("pieces"), PROGRAM)

    def about(name, arguments):
        tracer = trace(path, goal=f"_ = {name}({arguments})")
        while tracer.activation().routine.head.predicate.symbol.name != name:
            tracer.step()
        tracer.finish()
        hunt = Hunt(MercuryDebuggee(tracer))
        hunt.start()
        return hunt.search.state

    return about


def checked(question):
    """The pieces of its arguments. They are checked, and so is what each fold opens to."""
    pieces = [each.piece for each in drawn(question)]
    for piece, argument in zip(pieces, question.atom.arguments, strict=True):
        check_places(piece, argument)
        for fold in filter(None, (each.fold for each in every_piece(piece))):
            for opened in unfolded(fold, ()):
                check_places(opened, argument)
    return pieces


def paths_of(piece, opening):
    return [spelt_out(p.subterm.path) for p in every_piece(piece) if p.opening == opening]


def test_one_of_many_equal_elements_is_found_by_its_position(question):
    array, *_ = checked(question("at", "array.init(900, 0), 612"))
    assert (text_of(array), paths_of(array, "0")) == (
        "array([... 612 more, 0, ... 287 more])",
        [[613]],
    )
    before, _, after = array.items
    assert spelt_out(unfolded(after.fold, ())[0].subterm.path) == [614]
    assert spelt_out(unfolded(before.fold, ())[0].subterm.path) == [1]


def test_a_field_is_found_by_its_name_and_an_entry_by_its_key(question):
    box, *_ = checked(question("look", "big, 2222"))
    assert text_of(box) == "box(b: 0, d: map(2222 -> 0, ... 2,999 more), ... 3 more: a c note)"
    (key,), (field, value) = paths_of(box, "2222"), paths_of(box, "0")
    assert (field, value) == ([2], [*key[:-1], key[-1] + 1])
    a, c, note = unfolded(box.items[-1].fold, ())
    assert (text_of(a), c.label) == ("a: 0", "c: ")
    assert [*map(text_of, unfolded(note.fold, ()))] == [f'note: "{"x" * 700}"']


def test_a_named_part_has_the_place_where_the_name_stands(question):
    given, result = checked(question("rest", "1 .. 500"))
    assert paths_of(given, "List @ [") == [[2, 2]]
    assert paths_of(result, "List") == [[2]]


def test_changes_that_a_terminal_tells_in_words_can_be_marked(question):
    *_, box = checked(question("put", "big, 2222"))
    assert text_of(box) == (
        "box(d: map(5 -> 0, 2222 -> 1, 9000 -> 2, ... 2,998 unchanged), ... 4 unchanged)"
    )
    gone, changed, added, _ = box.items[0].items
    assert gone.is_gone and added.is_new and changed.items[1].old.written() == "0"


def test_a_hidden_field_stays_hidden_among_changes_and_in_a_fold(question):
    *_, box = drawn(question("put", "big, 2222"), hidden={"d", "note"})
    assert text_of(box.piece) == "box(d: _, ... 4 unchanged)"
    assert text_of(unfolded(box.piece.items[1].fold, {"note"})[-1]) == "note: _"


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("shrink", "1 .. 200"),
        ("bind_first", "variables"),
        ("within", "big ^ d"),
        ("same", "{set.from_list(1 .. 300), cord.from_list(1 .. 300), diet.from_list([1, 2, 9])}"),
        ("same", "{array2d.init(40, 40, 0), sparse_bitset.list_to_set(1 .. 300)}"),
        ("same", "{to_char_list(big ^ note), duplicate(50, 1 .. 50)}"),
    ],
)
def test_every_piece_has_a_place_or_a_fold(question, name, arguments):
    pieces = checked(question(name, arguments))
    assert any(each.fold for piece in pieces for each in every_piece(piece))


def test_the_tracked_value_is_one_piece(tmp_path):
    questions, _ = hunted(tmp_path, FAULTS["lower"])
    results = [checked(each)[-1] for each in questions if each.atom.name == "lower"]
    tracked = [[text_of(p) for p in every_piece(each) if p.is_tracked] for each in results]
    assert ["561"] in tracked and max(map(len, tracked)) == 1
