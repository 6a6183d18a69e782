"""A question shows all that its call read and made, or says that it does not."""

import pytest

from tests.running import write_program
from tests.terminal.scripted import responses

TYPES = """:- import_module cord, int, list, map, maybe, string.
:- type order ---> order(int, list(int)).
:- func big(int) = order.
big(N) = order(N, N .. N + 199).
"""
UNREAD = "The call did not read what is folded."
LEFT_OUT = "What is folded may matter: `print' shows any part."


@pytest.fixture
def question(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")

    def about(call, clauses):
        path = write_program(tmp_path, f"main(!IO) :- io.print({call}, !IO).\n{TYPES}{clauses}")
        *_, said = responses(path, "break f exit", "continue", "dd", is_interactive=True)
        return said[said.index("f(\n") :].splitlines()[1:-1]

    return about


def test_what_is_passed_on_is_named_in_the_input_and_the_output(question):
    swap = ":- func f(order, order) = list(order).\nf(A, B) = [B, A, B]."
    assert question("f(big(1), big(2))", swap) == [
        "  1 in   Order @ order(...),",
        "  2 in   Order_2 @ order(...))",
        "  3 =    [Order_2, Order, Order_2]",
        UNREAD,
    ]


def test_a_list_is_shown_as_far_as_it_was_read(question):
    parse = """:- func f(list(int)) = {int, list(int)}.
f(L) = ( if L = [A, B, C | Rest] then {A + B * C, Rest} else {0, []} )."""
    assert question("f(1 .. 500)", parse) == [
        "  1 in   [1, 2, 3 | List @ [4, ... 496 more]])",
        "  2 =    {7, List}",
        UNREAD,
    ]


def test_reading_is_known_for_each_value_and_not_for_its_type(question):
    first = """:- func f(order, order) = int.
f(order(N, [_ | _]), _) = N.
f(order(_, []), _) = 0."""
    assert question("f(big(7), big(9))", first)[:2] == [
        "  1 in   order(7, [7, ... 199 more]),",
        "  2 in   order(...))",
    ]


def test_a_new_version_within_an_output_shows_its_changes(question):
    rekey = """:- func f(map(int, int)) = maybe(map(int, int)).
f(M) = yes(map.set(map.delete(M, 3), 900, map.lookup(M, 5)))."""
    lines = question("f(map.from_corresponding_lists(1 .. 400, 11 .. 410))", rekey)
    assert lines == [
        "  1 in   map(3 -> 13, 5 -> 15, ... 398 more))",
        "  2 =    yes(map(900 -> 15, ... 399 unchanged, gone: 3))",
        "Argument 2 shows where it differs from 1.",
        UNREAD,
    ]


@pytest.mark.parametrize(
    "body",
    [
        "foldl(plus, L, 0)",
        "( if L = 1 .. 5 then 1 else 0 )",
        "( if compare((<), L, [2]) then 1 else 0 )",
        "string.length(string(L))",
        "foldl(plus, cord.list(cord.snoc(cord.from_list(L), 1)), 0)",
        "( if g([L]) then 1 else 0 ).\n:- pred g(list(list(int))::in) is semidet.\n"
        "g(Ls) :- member(999, condense(Ls))",
    ],
)
def test_what_the_library_or_a_comparison_reads_is_never_called_unread(question, body):
    lines = question("f(1 .. 2000)", f":- func f(list(int)) = int.\nf(L) = {body}.")
    assert lines[-1] == LEFT_OUT


def test_the_new_elements_of_a_long_list_come_before_those_passed_on(question):
    insert = """:- func f(list(order)) = {list(order)}.
f(L) = {reverse([order(-1, [-2]) | L])}."""
    lines = question("f(list.map(func(N) = order(N, 1 .. 9), 1 .. 300))", insert)
    assert any("[... 300 more, order(-1, [-2])]" in line for line in lines)
