"""The highlights of what the debugger found: where they are, and when they go."""

import asyncio
import subprocess
import sys
from pathlib import Path

import pytest
from lsprotocol import types

from mdd.base.findings import Finding, Fix, Remark, findings_path, read_findings, replace_findings
from mdd.base.source import Span, read_source
from tests.server.editor import WIDE, module

pytestmark = pytest.mark.asyncio(loop_scope="session")

EXAMPLES = Path(__file__).parents[2] / "examples"
TEXT = module("""
    :- func double(int) = int.
    double(N) = M :-
        M = N + 2.

    :- func triple(int) = int.
    triple(N) =
        double(N) + N.
    """)
CLAUSE = f"double(N) = M :-\n    {WIDE}M = N + 2."
BOTH = [("subterm-origin", "N + 2"), ("buggy-clause", CLAUSE)]


def find(editor, code="subterm-origin"):
    source = read_source(editor.write(TEXT))

    def span(text):
        start = source.text.rindex(text)
        return Span(source, start, start + len(text))

    chain = [Remark.on(span("double(N)"), "It came out here")]
    origin = Finding.at(span("N + 2"), code, "Made here.", source.path, chain)
    bug = Finding.at(span(CLAUSE), "buggy-clause", "Wrong.", source.path)
    replace_findings(source.path, [origin, bug])


async def test_a_session_at_the_terminal_gives_both_highlights_with_contour_and_chain(editor):
    text = (EXAMPLES / "average.m").read_text()
    path = editor.write(text, "average.m")
    editor.type(text, "average.m")
    await asyncio.to_thread(
        subprocess.run,
        [sys.executable, "-m", "mdd_cli", "debug", path],
        input=(EXAMPLES / "average.mdb").read_bytes(),
        capture_output=True,
        check=True,
    )
    await editor.until(lambda: "buggy-clause" in dict(editor.shown("average.m") or ()))
    shown = {each.code: each for each in editor.published[editor.uri("average.m")].diagnostics}
    origin, bug = shown["subterm-origin"], shown["buggy-clause"]
    assert (origin.source, bug.severity) == ("mdd", types.DiagnosticSeverity.Error)
    assert (origin.range.start.line, bug.range.start.line) == (13, 13)
    assert "came out of argument 4 of average.average/4" in origin.related_information[0].message
    contour = [editor.place(each.location)[1] for each in bug.related_information]
    assert "Sum / float(N + 1)" in contour


async def test_highlights_follow_edits_elsewhere(editor):
    editor.type(TEXT)
    find(editor)
    await editor.comes_to_show(BOTH)
    editor.replace(":- func double", "% Ünïcode\n\n:- func double")
    await editor.comes_to_show(BOTH)
    editor.type("% First.\n" + editor.texts[editor.uri()].replace("triple", "thrice"))
    origin, _ = await editor.comes_to_show(BOTH)
    assert [editor.place(each.location) for each in origin.related_information] == [
        ("main.m", "double(N)", "double(N) + N.")
    ]


async def test_a_highlight_goes_with_its_own_text_and_returns_on_undo(editor):
    editor.type(TEXT)
    find(editor)
    await editor.comes_to_show(BOTH)
    editor.replace("M = N + 2", "M  = N + 2")
    assert await editor.checked() == BOTH[:1]
    editor.replace("N + 2", "N + 22")
    assert await editor.checked() == []
    editor.type(TEXT)
    assert await editor.checked() == BOTH


async def test_a_finding_in_the_saved_text_is_placed_in_a_buffer_with_unsaved_edits(editor):
    editor.type("% Not saved.\n" + TEXT)
    find(editor)
    await editor.comes_to_show(BOTH)


async def test_a_closed_file_is_highlighted_until_it_changes_on_disk(editor):
    find(editor)
    await editor.comes_to_show(BOTH)
    editor.write(TEXT.replace("N + 2", "N * 2"))
    await editor.comes_to_show([])


async def test_a_code_action_dismisses_highlights_for_every_editor(editor):
    editor.type(TEXT)
    find(editor)
    origin, _ = await editor.comes_to_show(BOTH)
    assert not await editor.actions(types.Range(types.Position(0, 0), types.Position(0, 0)))
    (action,) = await editor.actions(origin.range)
    await editor.execute(action.command)
    await editor.comes_to_show([])
    assert not [each for each in read_findings() if each.path.startswith(str(editor.folder))]


async def test_a_fix_is_offered_on_its_highlight_while_its_own_text_stands(editor):
    source = read_source(editor.write(TEXT))
    start = source.text.index("N + 2")
    goal, plus = Span(source, start, start + 5), Span(source, start + 2, start + 3)
    call = Span(source, source.text.rindex("double"), source.text.rindex(" + N"))
    fixes = [Fix.of("Multiply", {plus: "*"}), Fix.of("Both", {plus: "-", call: "0"})]
    finding = Finding.at(goal, "suspect-goal", "Wrong.", source.path, fixes=fixes)
    replace_findings(source.path, [finding])
    assert finding in read_findings()
    editor.type("% Moved down.\n" + TEXT)
    (shown,) = await editor.comes_to_show([("suspect-goal", "N + 2")])
    assert [each.title for each in await editor.actions(shown.range)][:2] == ["Multiply", "Both"]
    editor.replace("double(N) + N", "N + N + N")
    best, dismissal = await editor.actions(shown.range)
    assert best.is_preferred and dismissal.command
    editor.apply(best.edit)
    assert "M = N * 2." in editor.texts[editor.uri()]
    await editor.comes_to_show([])


async def test_all_are_dismissed_without_an_argument(editor):
    find(editor)
    await editor.comes_to_show(BOTH)
    await editor.execute(types.Command("", "mdd.dismissFindings"))
    await editor.comes_to_show([])


async def test_any_code_is_shown_and_a_damaged_file_shows_nothing(editor):
    editor.type(TEXT)
    find(editor, "something-new")
    await editor.comes_to_show([("something-new", "N + 2"), BOTH[1]])
    findings_path().write_text('{"format": ')
    await editor.comes_to_show([])
