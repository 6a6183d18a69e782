"""What a question spends its lines on, and what the user can do to answer it."""

import pytest

from tests.running import write_program
from tests.terminal.scripted import responses

SPARE = range(20)
WORLD = f""":- import_module int, list, map, pair, string.
:- type place ---> place(file :: string, line :: int).
:- type world ---> world({", ".join(f"spare{n} :: list(int)" for n in SPARE)},
    rate :: int, prices :: map(int, int), total :: int).
:- func start = world.
start = world({"1 .. 9, " * len(SPARE)}3,
    from_assoc_list(list.map(func(N) = N - 2 * N, 1 .. 900)), 0).
:- pred buy(pair(int, place)::in, world::in, world::out) is det.
buy(Item - _, !W) :- !W ^ total := cost(!.W, Item).
:- func cost(world, int) = int.
cost(W, Item) = W ^ rate * map.lookup(W ^ prices, Item).
"""
BUYING = f'main(!IO) :- buy(777 - place("a.m", 1), start, W), io.print(W ^ total, !IO).\n{WORLD}'
FLIPPING = """main(!IO) :- flip(X, a), io.print(X, !IO).
:- type t ---> a ; b.
:- pred flip(t, t).
:- mode flip(in, out) is det.
:- mode flip(out, in) is det.
flip(a, b).
flip(b, a).
"""


@pytest.fixture
def debug(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("MDD_STATE_DIR", str(tmp_path / "state"))

    def run(clauses, *commands, is_interactive=True):
        path = write_program(tmp_path, clauses)
        return responses(path, *commands, is_interactive=is_interactive)

    return run


def test_a_large_value_shows_what_was_read_and_what_was_made(debug):
    *_, question, unread = debug(BUYING, "break buy exit", "continue", "dd", "print 2/spare3")
    assert question[question.index("buy(") :].splitlines() == [
        "buy(",
        '  1 in   777 - place("a.m", 1),',
        "  2 in   world(rate: 3, prices: map(777 -> 1554, ... 899 more),",
        "           ... 21 more: spare0 spare1 spare2 spare3 spare4 spare5 ...),",
        "  3 out  world(...))",
        "Argument 3 is the same as 2, but for:",
        "  3/total is 4662, and was 0",
        "The call did not read what is folded.",
        "Valid? ",
    ]
    assert unread.startswith("[1, 2, 3, 4, 5, 6, 7, 8, 9]")


def test_a_type_or_a_field_is_hidden_for_good(debug):
    to_question = "break buy exit", "continue", "dd"
    assert "777 - _," in debug(BUYING, *to_question, "hide place")[-1]
    *_, question, _, shown, refusal = debug(
        BUYING, *to_question, "hide line", "unhide place", "unhide place"
    )
    assert "(_ stands for what is hidden: place)" in question
    assert 'place("a.m", _)' in shown
    assert "`place' is not hidden" in refusal


def test_one_line_says_which_arguments_are_inputs_except_to_a_script(debug):
    script = "step", "finish", "dd"
    assert debug(FLIPPING, *script)[-1].endswith("flip(b, a)  % in: 2; out: 1\nValid? ")
    assert debug(FLIPPING, *script, is_interactive=False)[-1] == "flip(b, a)\nValid? "


@pytest.mark.parametrize(
    ("goal", "said"),
    [
        ("C = cost(A2, 10)", "C = 60."),
        ("W ^ total > W0 ^ total", "true."),
        ("X = math.sqrt(float(A3 ^ rate + 1))", "X = 2.0."),
        ("A1 = 1 - _", "fail."),
        ("", "It may use W0, W, A1, A2, A3."),
    ],
)
def test_a_goal_runs_on_the_arguments(debug, goal, said):
    assert said in debug(BUYING, "break buy exit", "continue", "dd", f"query {goal}")[-1]


@pytest.mark.parametrize(
    ("goal", "said"),
    [
        ("X = 1 + 2", "X = 3."),
        ("X = length([7, 8]) * 2", "X = 4."),
        ('X = "a" ++ from_int(1)', 'X = "a1".'),
        ("X = set.count(set.from_list([1.5, 2.0 - 0.5]))", "X = 1."),
        ("X = nonsense(1)", "nonsense"),
    ],
)
def test_a_query_needs_no_import(debug, goal, said):
    (response,) = debug(FLIPPING, f"query {goal}")
    assert said in response
    assert "import_module" not in response
