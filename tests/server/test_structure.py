"""Inlay hints, the call hierarchy and folding."""

import re

import pytest
from lsprotocol import types

from tests.server.editor import WIDE, module

pytestmark = pytest.mark.asyncio(loop_scope="session")

HINTED = """
:- pred split(list(int)::in, int::out) is multi.
split(Whole, Size) :-
    append(Front‹: list(int)›, _Back, Whole)‹(out, out, in) is multi›,
    sum(Front, 0, Sum‹: int›),
    Known : int = twice(Sum),
    foldl((pred(X‹: int›::in, !.A::in, !:A::out) is det :- !:A = !.A + X), Front, Known, Size).

sum([]‹: list(int)›‹::in›, !Sum‹: int›‹::in, out›)‹is det›.
sum([N | Ns], !Sum) :-
    sum(Ns, !.Sum + N, !:Sum).

twice(N‹: int›) = N * 2‹: int›.

:- pred small(int::in).
small(N)‹is semidet› :- N < 3.

:- pred broken(int::out) is det.
broken(N) :- Count‹: int› = 1, missing(Count, N, Lost, Lost).
half_typed(Figure) :- Size = Figure +
"""


async def test_inlay_hints_show_what_was_inferred(editor):
    hinted = module(HINTED)
    editor.type(re.sub("‹.*?›", "", hinted))
    whole = types.Range(types.Position(0, 0), types.Position(999, 0))
    ask = editor.client.text_document_inlay_hint_async
    hints = await ask(types.InlayHintParams(editor.document(), whole))
    first_line = types.Range(types.Position(7, 0), types.Position(8, 0))
    assert await ask(types.InlayHintParams(editor.document(), first_line)) == hints[:2]
    edits = [types.TextEdit(types.Range(h.position, h.position), f"‹{h.label}›") for h in hints]
    editor.apply(types.WorkspaceEdit({editor.uri(): edits}))
    assert editor.texts[editor.uri()] == hinted


async def test_the_call_hierarchy_leads_through_files_that_are_not_open(editor):
    sums = module(
        """
        double(N) = plus(N, N).
        :- instance big(int) where [
            (grow(N) = double(N))
        ].
        """,
        "sums",
        interface=":- func double(int) = int.\n:- typeclass big(T) where [func grow(T) = T].",
    )
    editor.write(sums, "sums.m")
    text = "f(N) =\n    dou$0ble(double(N)).\ng(L) = map(double, L).\nh = f(1)."
    position, client = editor.type(module(text, imports="list, sums")), editor.client
    params = types.CallHierarchyPrepareParams(editor.document(), position)
    (double,) = await client.text_document_prepare_call_hierarchy_async(params)
    assert (double.detail, editor.text_at(double.range, double.uri)) == (
        "sums.double/1",
        "double(N) = plus(N, N).",
    )

    async def callers(item):
        params = types.CallHierarchyIncomingCallsParams(item)
        return await client.call_hierarchy_incoming_calls_async(params)

    async def callees(item):
        params = types.CallHierarchyOutgoingCallsParams(item)
        return await client.call_hierarchy_outgoing_calls_async(params)

    f, g, grow = found = await callers(double)
    assert [
        (each.from_.name, [editor.text_at(r, each.from_.uri) for r in each.from_ranges])
        for each in found
    ] == [("f", ["double", "double"]), ("g", ["double"]), ("grow", ["double"])]
    assert [each.from_.name for each in await callers(f.from_)] == ["h"]
    assert [each.to.detail for each in await callees(g.from_)] == ["list.map/2", "sums.double/1"]
    assert [each.to.detail for each in await callees(grow.from_)] == ["sums.double/1"]
    assert [each.to.detail for each in await callees(double)] == ["int.plus/2"]


FOLDED = """\
% One
% comment.
:- module main.
:- interface.
:- import_module io.
:- import_module int.

:- implementation.
p(X) :-
    ( if X = "(" then
        true
    else
        q([
            1
        ])
    ).
/* Another
   comment. */
half_typed :- (
    true,
"""


async def test_folding(editor):
    editor.type(FOLDED.replace("true", WIDE + "true"))
    params = types.FoldingRangeParams(editor.document())
    folds = await editor.client.text_document_folding_range_async(params)
    assert [(each.start_line + 1, each.end_line + 1, each.kind) for each in folds] == [
        (1, 2, "comment"),
        (4, 6, None),
        (5, 6, "imports"),
        (8, 20, None),
        (9, 16, None),
        (10, 11, None),
        (12, 15, None),
        (13, 14, None),
        (17, 18, "comment"),
        (19, 20, None),
    ]
