"""However a file was saved, highlights are on the text that the editor shows."""

import pytest
from lsprotocol import types

from mdd.base.findings import Finding, replace_findings
from mdd.base.source import Span, read_source
from tests.saving import WAYS_OF_SAVING, as_editor_reads
from tests.server.editor import module
from tests.server.test_lenses import JAVA

pytestmark = pytest.mark.asyncio(loop_scope="session")

TEXT = module("""
    :- func double(int) = int.

    double(N) = M :-
        M = N + 2.
    """)


def find_bug_in(path):
    source = read_source(path)
    clause = Span(source, source.text.index("double(N)"), source.text.rindex(".") + 1)
    replace_findings(source.path, [Finding.at(clause, "buggy-clause", "Wrong.", source.path)])


@pytest.mark.parametrize("way", WAYS_OF_SAVING)
async def test_a_clause_with_accents_in_it(editor, way):
    data, name = WAYS_OF_SAVING[way](TEXT), "año nuevo/main.m"
    editor.write("", name).write_bytes(data)
    find_bug_in(editor.folder / name)
    shown = as_editor_reads(data)
    clause = shown[shown.index("double(N)") :].rstrip()
    editor.type(shown, name)
    await editor.comes_to_show([("buggy-clause", clause)], name)
    editor.replace(":- func", ":- func oops = int. oops = nothing.\n:- func", name)
    await editor.comes_to_show([("buggy-clause", clause), ("undefined-symbol", "nothing")], name)


@pytest.mark.parametrize("way", WAYS_OF_SAVING)
async def test_java(editor, way):
    name = "año nuevo/Sums.java"
    editor.type(as_editor_reads(WAYS_OF_SAVING[way](JAVA)), name)
    (lens,) = await editor.lenses(name)
    await editor.execute(lens.command)
    suspects = [("suspect-statement", "int sum = a - b;"), ("suspect-statement", "return sum;")]
    await editor.comes_to_show(suspects, name)


async def test_a_client_may_send_the_byte_order_mark(editor):
    editor.type("\ufeff" + TEXT.replace("2.", "nothing."))
    await editor.comes_to_show([("undefined-symbol", "nothing")])
    editor.type("\ufeff" + JAVA, "Sums.java")
    assert len(await editor.lenses("Sums.java")) == 1


async def test_a_workspace_that_is_reached_by_a_link(editor, tmp_path_factory):
    real, link = tmp_path_factory.mktemp("real"), tmp_path_factory.mktemp("links") / "work"
    try:
        link.symlink_to(real)
    except OSError:
        pytest.skip("this user may not make links")
    (real / "main.m").write_text(TEXT, encoding="utf-8")
    event = types.WorkspaceFoldersChangeEvent([types.WorkspaceFolder(link.as_uri(), "linked")], [])
    editor.client.workspace_did_change_workspace_folders(
        types.DidChangeWorkspaceFoldersParams(event)
    )
    find_bug_in(real / "main.m")
    await editor.until(lambda: (link / "main.m").as_uri() in editor.published)
    assert (real / "main.m").as_uri() not in editor.published
