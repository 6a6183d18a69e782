"""The cures that errors name, as code actions. What is offered compiles when it is taken."""

import pytest

from tests.server.editor import WIDE, module

pytestmark = pytest.mark.asyncio(loop_scope="session")

COLOUR = ":- type colour ---> red ; green ; mix(int, int).\n"
ARMS, ARM = "Add the missing cases", "Add the missing case"
MISSPELT = ":- func f(list(int)) = int.\nf(L) =\n    lenght(L)."

CURES = {
    "an import joins a list": (
        ":- func f = float.\nf =\n    1.0 + 2.0.",
        {"Import `float`": ":- import_module float, int, list."},
    ),
    "a type's import": (
        ":- type t == map(int, int).",
        {"Import `map`": ":- import_module int, list, map."},
    ),
    "a name": (MISSPELT, {"Change `lenght` to `length`": " length(L)."}),
    "a qualified name": (
        MISSPELT.replace("lenght", "list.lenght"),
        {"Change `lenght` to `length`": " list.length(L)."},
    ),
    "a name that would not fit": (MISSPELT.replace("(L).", "(L, L, L, L)."), {}),
    "a type": (":- type t == str.", {"Change `str` to `string`": "t == string."}),
    "a singleton": ("f(X) =\n    1.", {"Change `X` to `_X`": "f(_X)"}),
    "an operator": (
        ":- pred p(int::in) is semidet.\np(X) :-\n    X == 1.",
        {"Change `==` to `=`": "X = 1."},
    ),
    "a literal": (":- func f = float.\nf =\n    2.", {"Change `2` to `2.0`": "2.0."}),
    "a qualifier": (
        ":- use_module bool.\n:- type t == bool.",
        {"Change `bool` to `bool.bool`": "== bool.bool."},
    ),
    "a determinism": (
        ":- pred p(pred(int)::in(pred(in) is semidet)) is det.\np(P) :- P(1).",
        {"Declare it `semidet`": "is semidet)) is semidet."},
    ),
    "a function's determinism": (
        ":- func f(int) = int.\nf(1) = 2.",
        {"Declare it `semidet`": ":- func f(int) = int is semidet."},
    ),
    "a lambda's determinism": (
        ":- pred p is det.\np :-\n    _ = (pred(X::in) is det :- X > 1).",
        {"Declare it `semidet`": "(pred(X::in) is semidet :- X > 1)"},
    ),
    "a determinism that a caller cannot bear": (
        ":- pred p(int::in) is det.\np(X) :- X > 1.\n:- pred q is det.\nq :- p(1).",
        {},
    ),
    "clauses": (
        COLOUR + ":- func f(int, colour) = int.\nf(_, red) = 1.\nf(_, green) = 2.  % Two.",
        {
            ARM: '% Two.\nf(_, mix(_, _)) = _ :-\n    sorry($pred, "mix(_, _)").\n',
            "Declare it `semidet`": "= int is semidet.",
        },
    ),
    "the only clause": (
        ":- pred p(list(int)::in, int::out) is det.\np([X | _], X).",
        {ARM: 'p([], _) :-\n    sorry($pred, "[]").', "Declare it `semidet`": "is semidet."},
    ),
    "clauses within clauses": (
        COLOUR + ":- func f(list(int), colour) = int.\nf([], _) = 0.\n"
        "f([_ | _], red) = 1.\nf([_ | _], green) = 2.\ng = f([], red).",
        {ARM: "f([_ | _], mix(_, _)) = _ :-"},
    ),
    "disjuncts": (
        COLOUR
        + ":- func f(colour) = int.\nf(C) = N :-\n"
        "\t(\n\t\tC = red,\n\t\tN = (1)\n\t;\n\t\tC = green,\n\t\tN = (2)\n\t).".expandtabs(2),
        {
            ARM: '(2)\n  ;\n    C = mix(_, _),\n    sorry($pred, "mix(_, _)")\n  ).',
            "Declare it `semidet`": "is semidet.",
        },
    ),
    "a required switch": (
        ":- type t ---> a ; b ; c ; 'D' ; (mod).\n:- pred p(t::in) is semidet.\n"
        "p(T) :- require_complete_switch [T] ( T = a ; T = b ).",
        {ARMS: "T = b ; T = "},
    ),
}


async def offered(editor, text, name="main.m"):
    editor.type(text, name)
    await editor.checked(name)
    first, *_ = editor.published[editor.uri(name)].diagnostics
    return {action.title: action for action in await editor.actions(first.range, name)}


async def taken(editor, action, name="main.m"):
    editor.apply(action.edit)
    assert await editor.checked(name) == []
    return editor.texts[editor.uri(name)].replace(WIDE, "")


@pytest.mark.parametrize("case", CURES)
async def test_cures(editor, case):
    body, expected = CURES[case]
    actions = await offered(editor, module(body))
    assert list(actions) == list(expected)
    for title, result in expected.items():
        editor.type(module(body))
        assert result in await taken(editor, actions[title])


@pytest.mark.parametrize(
    ("imports", "left"),
    [
        ("int, list", "\n:- import_module int.\n"),
        ("list.\n:- import_module int", "\n:- import_module int.\n"),
    ],
)
async def test_an_import_moves_to_the_interface_that_needs_it(editor, imports, left):
    text = module("f = [1 + 1].", imports=imports, interface=":- func f = list(int).")
    result = await taken(editor, (await offered(editor, text))["Import `list`"])
    assert ":- interface.\n:- import_module list.\n" in result
    assert f":- implementation.{left}f = " in result


async def test_imports_on_lines_of_their_own_stay_so_and_two_can_be_wanted_at_once(editor):
    text = module("f = length([1 + 1]).", imports="bool. % Why.\n:- import_module map")
    while (actions := await offered(editor, text)) and len(await editor.checked()) > 1:
        editor.apply(next(iter(actions.values())).edit)
        text = editor.texts[editor.uri()]
    result = await taken(editor, *actions.values())
    assert "% Why.\n:- import_module int.\n:- import_module list.\n:- import_module map." in result


async def test_a_determinism_that_is_missing_is_the_tightest_that_holds(editor):
    text = module("p(X) :- X > 1.", interface=":- pred p(int::in).")
    assert list(await offered(editor, text)) == ["Declare it `semidet`"]


async def test_a_determinism_is_not_changed_under_a_caller_in_another_file(editor):
    text = module("p(X) :- X > 1.", interface=":- pred p(int::in) is det.")
    assert list(await offered(editor, text)) == ["Declare it `semidet`"]
    editor.write(module(":- pred q is det.\nq :- p(1).", "user", "main"), "user.m")
    assert await offered(editor, text + "\n") == {}
