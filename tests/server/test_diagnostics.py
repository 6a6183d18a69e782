"""Errors and warnings as the user types, within a file and across files."""

import pytest
from lsprotocol import types

from tests.server.editor import module

pytestmark = pytest.mark.asyncio(loop_scope="session")

SOUND = module("""
    :- pred first(list(int)::in, int::out) is det.
    first([], 0).
    first([X | _], Y) :-
        Y = X + 1.
    """)
SHAPES = module("area(Side) = Side * Side.", "shapes", "int", interface=":- func area(int) = int.")
USER = module(
    """
    :- func big = int.
    big =
        area(10).
    """,
    imports="shapes",
)


@pytest.mark.parametrize(
    ("old", "new", "code", "text"),
    [
        ("X + 1", "X + )", "syntax", ")"),
        ("X + 1", 'X + "one"', "type-mismatch", '"one"'),
        ("X + 1", "X + Y", "mode-error", "X + Y"),
        ("X + 1", "X + nothing", "undefined-symbol", "nothing"),
        (
            "first([], 0).",
            "",
            "determinism-error",
            ":- pred first(list(int)::in, int::out) is det.",
        ),
        ("[X | _]", "[X | Rest]", "singleton-variable", "Rest"),
        ("list(int)", "lst(int)", "undefined-type", "lst(int)"),
    ],
)
async def test_an_edit_shows_its_fault_and_undoing_it_clears_it(editor, old, new, code, text):
    editor.type(SOUND)
    assert await editor.checked() == []
    editor.replace(old, new)
    assert await editor.checked() == [(code, text)]
    (diagnostic,) = editor.published[editor.uri()].diagnostics
    is_warning = diagnostic.severity == types.DiagnosticSeverity.Warning
    assert (diagnostic.source, is_warning) == ("mdd", code == "singleton-variable")
    editor.type(SOUND)
    assert await editor.checked() == []


async def test_faults_of_every_kind_are_shown_together_without_their_consequences(editor):
    text = """
        :- import_module nowhere.
        :- type colour ---> red ; green(.
        :- pred paint(colour::out) is det.
        paint(red).

        :- pred count(lst::in) is det.
        count(_) :- from_nowhere(1).

        :- func half = int.
        half = 1 +
        :- func wrong = int.
        wrong =
            "text".
        """
    editor.type(module(text))
    shown = await editor.checked()
    assert sorted(code for code, _ in shown) == [
        "missing-module",
        "syntax",
        "syntax",
        "type-mismatch",
    ]
    assert ("type-mismatch", '"text"') in shown


async def test_an_unsaved_buffer_counts_until_it_is_closed(editor):
    editor.write(SHAPES, "shapes.m")
    editor.type(USER)
    assert await editor.checked() == []
    editor.type(SHAPES.replace("area", "surface"), "shapes.m")
    await editor.comes_to_show([("undefined-symbol", "area(10)")])
    editor.close("shapes.m")
    await editor.comes_to_show([])


async def test_files_that_appear_and_change_on_disk_are_noticed(editor):
    editor.type(USER)
    assert await editor.checked() == [("missing-module", "shapes")]
    editor.write(SHAPES, "shapes.m")
    await editor.comes_to_show([])
    editor.write(SHAPES.replace("area(int)", "area(int"), "shapes.m")
    await editor.comes_to_show([("faulty-import", "shapes")])


async def test_search_paths_come_from_the_initialization_options(editor):
    editor.write(SHAPES, "vendor/shapes.m")
    editor.write(SHAPES, "old/shapes.m")
    editor.type(USER)
    assert await editor.checked() == []


async def test_search_paths_come_from_the_configuration(editor):
    editor.write(SHAPES, "lib/shapes.m")
    editor.write(SHAPES, "old/shapes.m")
    editor.type(USER)
    assert await editor.checked() == [("ambiguous-module", "shapes")]
    notify = editor.client.workspace_did_change_configuration
    editor.settings = {"searchPaths": ["lib"]}
    notify(types.DidChangeConfigurationParams(None))
    await editor.comes_to_show([])
    notify(types.DidChangeConfigurationParams({"mdd": {"searchPaths": ["vendor"]}}))
    await editor.comes_to_show([("ambiguous-module", "shapes")])


async def test_a_module_is_found_when_it_appears_anywhere_in_the_workspace(editor):
    editor.write("", "src/other.m")
    editor.type(USER)
    assert await editor.checked() == [("missing-module", "shapes")]
    editor.write(SHAPES, "src/geometry.m")
    await editor.comes_to_show([])


async def test_only_the_line_ends_of_the_protocol_count(editor):
    editor.type(("% \f \u2028\n" + SOUND.replace("+ 1", "+ no")).replace("\n", "\r\n"))
    assert await editor.checked() == [("undefined-symbol", "no")]


async def test_closing_a_file_clears_its_diagnostics(editor):
    editor.type(SOUND.replace("+ 1", "+ no"))
    assert await editor.checked()
    editor.close()
    await editor.comes_to_show([])


async def test_circular_declarations_are_reported_and_the_rest_is_checked(editor):
    text = """
        :- type a =< b ---> x.
        :- type b =< a ---> x.
        :- func f(a) = b.
        f(X) = coerce(X).
        :- func g = int.
        g = no.
        """
    editor.type(module(text))
    codes = [code for code, _ in await editor.checked()]
    assert codes == ["circular-subtype", "circular-subtype", "undefined-symbol"]


async def test_deep_nesting_is_checked(editor):
    editor.type(SOUND.replace("X + 1", "X" + " + (1" * 1500 + ")" * 1500))
    assert await editor.checked() == []
