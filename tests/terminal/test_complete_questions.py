"""A question shows all that its call read and made, or says that it does not."""

import pytest

from mdd.hunt.stream_wording import has_cut_line, text_lines
from mdd.hunt.streams import StreamText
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


LONG_TEXT = 'append_list(list.map(func(N) = format("%03d,", [i(N)]), 0 .. 999))'


@pytest.mark.parametrize(
    "body",
    [
        "( if At < length(Text) then unsafe_index(Text, At) else '?' )",
        "( if index_next(Text, At, _, C) then C else '?' )",
        "det_index(unsafe_promise_unique(Text), At)",
    ],
)
def test_a_long_string_is_shown_where_it_was_read(question, body):
    clauses = f":- func f(string, int) = character.\nf(Text, At) = {body}."
    lines = question(f"f({LONG_TEXT}, 2000)", clauses)
    assert lines[0] == '  1 in   "...497,498,499,500,501,502,5..." from offset 1988 of 4,000,'
    assert lines[-1] == UNREAD


@pytest.mark.parametrize(
    ("text", "body"),
    [
        (LONG_TEXT, "unsafe_index(Text, length(Text) - At)"),
        (LONG_TEXT, "( if length(Text) > At then 'y' else 'n' )"),
        (LONG_TEXT, "( if sub_string_search(Text, \"x\", _) then 'y' else det_index(Text, At) )"),
        (f'"é" ++ {LONG_TEXT}', "det_index(Text, At)"),
    ],
)
def test_a_string_that_may_have_been_read_anywhere_is_not_called_unread(question, text, body):
    clauses = f":- func f(string, int) = character.\nf(Text, At) = {body}."
    assert question(f"f({text}, 2000)", clauses)[-1] == LEFT_OUT


def test_the_key_of_an_entry_that_was_looked_up_is_shown_whole(question):
    clauses = """:- func key(int) = list(int).
key(N) = [N | 1 .. 6].
:- func f(map(list(int), order)) = int.
f(M) = length(list.map(func(N) = map.lookup(M, key(N)), 301 .. 330))."""
    entries = "list.map(key, 1 .. 400), list.map(func(N) = order(N, 9 * N .. 9 * N + 9), 1 .. 400)"
    lines = question(f"f(map.from_corresponding_lists({entries}))", clauses)
    text = "".join(lines).replace(" ", "")
    assert all(f"[{n},1,2,3,4,5,6]->order(...)" in text for n in range(301, 331))
    assert lines[-1] == UNREAD


def test_short_arguments_share_a_line_if_the_question_would_not_fit_otherwise(question):
    names = ", ".join(f"N{n}" for n in range(24))
    clauses = f":- func f({'int, ' * 24}order) = int.\nf({names}, order(N, _)) = N0 + N."
    lines = question(f"f({', '.join(map(str, range(100, 124)))}, big(7))", clauses)
    assert lines[0].startswith("  1 in   100,  2 in   101,  3 in   102,")
    assert lines[-1] == UNREAD


@pytest.mark.parametrize(("length", "is_whole"), [(150, True), (250, False)])
def test_a_long_line_of_a_short_text_is_continued_once(length, is_whole):
    lines = text_lines(StreamText("stdout", "a\n" + "b" * length + "\n"), 9, 100)
    assert lines[2] == f"    2 | {'b' * 92}"
    assert lines[3:] == [f"      + {'b' * 58}" if is_whole else f"      + {'b' * 89}..."]
    assert has_cut_line(lines) != is_whole


def test_a_small_map_is_whole_beside_a_list_that_is_too_long(question):
    clauses = """:- func f(list(int), map(int, int)) = int.
f(L, M) = foldl(plus, L, map.lookup(M, 2))."""
    lines = question("f(1 .. 2000, map.from_corresponding_lists(1 .. 4, 11 .. 14))", clauses)
    assert "  2 in   map(1 -> 11, 2 -> 12, 3 -> 13, 4 -> 14))" in lines
    assert lines[-1] == LEFT_OUT
