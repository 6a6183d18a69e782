"""Questions as a person sees them at a terminal, and paths into lists, arrays and maps."""

import random

import pytest

from tests.running import write_program
from tests.terminal.scripted import responses

TYPES = """:- import_module array, int, list, map, pair, set, string.
:- type pupil ---> pupil(name :: string, marks :: list(int)).
:- type tree ---> leaf ; node(tree, int, tree).
:- func chain(int) = tree.
chain(N) = ( if N = 0 then leaf else node(chain(N - 1), N, leaf) ).
:- func squares(int) = map(int, int).
squares(N) = map.from_assoc_list(list.map(func(X) = X - X * X, 1 .. N)).
:- pred show(T::in, int::out) is det.
show(_, 7).
"""
CLASSES = """map.from_assoc_list([
    "a = b" - [pupil("Ada", [90, 80, 100]), pupil("Cy", [70, 70]), pupil("Flo", [30, 55])],
    "a=b" - [pupil("Bo", [50, 60]), pupil("Di", [88, 92, 75]), pupil("Ed", [40])]])"""


@pytest.fixture(autouse=True)
def eighty_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")


def shown(folder, value, *commands):
    """What each command prints at the exit of show/2."""
    path = write_program(folder, f"main(!IO) :- show({value}, N), io.print(N, !IO).\n{TYPES}")
    printed = responses(path, "break show exit", "continue", *commands, is_interactive=True)
    return [each.removesuffix("\nmdb> ") for each in printed[2:]]


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ('pupil("Ada", [1, 2])', 'pupil("Ada", [1, 2])'),
        ("squares(4)", "map(1 -> 1, 2 -> 4, 3 -> 9, 4 -> 16)"),
        ("squares(0)", "map()"),
        ("set.from_list([2, 1])", "set([1, 2])"),
        ("array([1, 2])", "array([1, 2])"),
        ("{'a', (\"b\" - 1) - [chain(0)]}", "{'a', (\"b\" - 1) - [leaf]}"),
    ],
)
def test_what_fits_is_on_one_line(value, text, tmp_path):
    assert shown(tmp_path, value, "print") == [f"show({text}, 7)"]


def test_a_longer_call_has_numbers_directions_and_field_names(tmp_path):
    (call,) = shown(tmp_path, CLASSES, "print")
    assert call.splitlines() == [
        "show(",
        "  1 in   map(",
        '           "a = b" -> [',
        '             pupil(name: "Ada", marks: [90, 80, 100]),',
        '             pupil(name: "Cy", marks: [70, 70]),',
        '             pupil(name: "Flo", marks: [30, 55])],',
        '           "a=b" -> [',
        '             pupil(name: "Bo", marks: [50, 60]),',
        '             pupil(name: "Di", marks: [88, 92, 75]),',
        '             pupil(name: "Ed", marks: [40])]),',
        "  2 out  7)",
    ]


@pytest.mark.parametrize(
    "value",
    [
        "1 .. 100000",
        "squares(20000)",
        "chain(50000)",
        "array.init(100000, [1])",
        "duplicate(1000, duplicate(1000, squares(30)))",
        'duplicate(1000, pupil("A long name, to fill the line", 1 .. 30))',
    ],
)
def test_a_large_input_fits_the_screen_and_hides_no_output(value, tmp_path):
    (call,) = shown(tmp_path, value, "print")
    lines = call.splitlines()
    assert "..." in call
    assert len(lines) <= 40
    assert lines[-1] == "  2 out  7)"


def test_the_format_and_the_size_can_be_changed(tmp_path):
    commands = ["format_param size 4", "print", "format flat", "print"]
    _, labelled, _, flat = shown(tmp_path, "squares(40)", *commands)
    assert labelled == "show(\n  1 in   map(1 -> 1, ...),\n  2 out  7)"
    assert flat.startswith("show(two(")


@pytest.mark.parametrize(
    ("value", "path", "text"),
    [
        ("squares(500)", "[321]", "103041"),
        ("squares(5)", "[6]", "The map has no key 6."),
        ("1 .. 500", "[499]", "500"),
        ("1 .. 500", "[500]", "There is no element [500]; the first is [0]."),
        ("array([[1], [2, 3]])", "[1][0]", "2"),
        ("array([1])", "[1]", "There is no element [1]; the first is [0]."),
        ("chain(1)", "[0]", "[0] needs a list, an array or a map."),
        ("map.singleton([1, 2], 3)", "[[1,2]]", "3"),
        ("map.singleton({1, 2}, 3)", "[{1, 2}]", "3"),
        (CLASSES, '["a = b"][2]/marks[1]', "55"),
        (CLASSES, '["a=b"]/[2]/name', '"Ed"'),
    ],
)
def test_a_path_may_name_an_element_or_a_key(value, path, text, tmp_path):
    assert shown(tmp_path, value, "browse 1", f"ls {path}")[1] == f"{text}\nbrowser> "


@pytest.mark.parametrize(
    ("value", "edit", "changes"),
    [
        ("squares(20000)", "map.set(X, 777, 0)", ["[777] is 0, and was 603729"]),
        ("squares(20000)", "map.delete(X, 16)", ["[16] is gone: 256"]),
        ("squares(200)", "map.set(squares(200), 0, 1)", ["[0] is new: 1"]),
        ("squares(200)", "squares(200)", []),
        ("squares(200)", "squares(100)", None),
        ("1 .. 5000", "[0 | X]", ["[0] is new: 0"]),
        ("1 .. 5000", "delete_all(X, 40)", ["[39] is gone: 40"]),
        ("1 .. 5000", "reverse(X)", None),
        ("array(1 .. 900)", "array.slow_set(X, 800, 0)", ["[800] is 0, and was 801"]),
        (
            'pupil("Ada", 1 .. 90)',
            'pupil("Bo", 1 .. 91)',
            ['/name is "Bo", and was "Ada"', "/marks[90] is new: 91"],
        ),
    ],
)
def test_a_large_output_is_compared_with_its_input(value, edit, changes, tmp_path):
    main = f"main(!IO) :- io.print(edit(func(X) = {edit}, {value}), !IO).\n"
    path = write_program(
        tmp_path, f"{main}{TYPES}:- func edit(func(T) = T, T) = T.\nedit(F, X) = F(X).\n"
    )
    *_, call = responses(path, "break edit exit", "continue", "print", is_interactive=True)
    _, is_compared, listed = call.removesuffix("\nmdb> ").partition("Argument 3 is the same as 2")
    assert bool(is_compared) == (changes is not None)
    assert listed.splitlines()[1:] == [f"  3{change}" for change in changes or ()]


def test_the_changes_to_a_map_are_those_of_its_entries(tmp_path):
    """Each step inserts or deletes one key, so the tree splits, merges, grows and shrinks."""
    keys = random.Random(1).choices(range(60), k=150)
    clauses = f"""main(!IO) :- io.print(foldl(toggle, {keys}, squares(40)), !IO).
:- func toggle(int, map(int, int)) = map(int, int).
toggle(K, M) = ( if map.contains(M, K) then map.delete(M, K) else map.set(M, K, K * K) ).
"""
    script = ["break toggle exit", *["continue", "print"] * len(keys)]
    calls = responses(write_program(tmp_path, clauses + TYPES), *script, is_interactive=True)[2::2]
    held = set(range(1, 41))
    for key, call in zip(keys, calls, strict=True):
        held ^= {key}
        what = "new" if key in held else "gone"
        assert call.endswith(f"but for:\n  3[{key}] is {what}: {key * key}\nmdb> ")


def test_a_mark_goes_to_where_an_entry_was_made(tmp_path):
    *_, response = shown(tmp_path, CLASSES, "dd", 'mark 1["a = b"][1]/marks[0] = 71')
    source, underline = response.splitlines()[1:3]
    assert source[underline.index("^") - 1 :].startswith("[70, 70]")


def test_solutions_do_not_repeat_a_large_input(tmp_path):
    clauses = """main(!IO) :- ( if pick(1 .. 90, N), N < 0 then true else true ).
:- pred pick(list(int)::in, int::out) is nondet.
pick(Ns, N) :- member(N, Ns), N > 88.
"""
    script = ["break pick fail", "continue", "dd", "mark 2 = 5"]
    path = write_program(tmp_path, clauses + TYPES)
    *_, question, refusal = responses(path, *script, is_interactive=True)
    assert "`missing TERM' says which solution is missing" in question
    assert question.endswith("Solutions:\n\tpick(_, 89)\n\tpick(_, 90)\nComplete? ")
    assert "Give the solution that you expected with `missing'." in refusal
