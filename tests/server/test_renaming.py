"""Rename, across modules. The words marked `«x:word»` with one letter change together."""

import re

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from tests.server.editor import CURSOR, module

pytestmark = pytest.mark.asyncio(loop_scope="session")

SHAPES = module(
    """
    :- pragma inline(func(«f:area»/1)).
    «f:area»(«c:square»(Side)) =
        Side * Side.  % The area of a square.
    «f:area»(dot) = 0.
    area(A, B) = A * B.
    :- instance «k:sized»(«t:shape») where [
        («m:size»(S) = «f:area»(S))
    ].
    :- instance «k:sized»(int) where [func(«m:size»/1) is abs].
    """,
    "shapes",
    "int",
    interface="""
    :- type «t:shape» ---> «c:square»(«d:side» :: int) ; dot.
    :- inst «i:flat» for «t:shape»/0 ---> «c:square»(ground).
    :- func «d:side»(«t:shape») = int is semidet.
    :- mode given == in(«i:flat»).
    :- func «f:area»(«t:shape») = int.
    :- func area(int, int) = int.
    :- typeclass «k:sized»(T) where [func «m:size»(T) = int].
    :- instance «k:sized»(«t:shape»).
    """,
)
MAIN = module(
    """
    main(!IO) :-
        «p:total»([«c:square»(2) : «t:shape», dot], 0, Sum),
        print_line(Sum + area(1, 2) + «m:size»(dot), !IO).

    :- pred «p:total»(list(shapes.«t:shape»), int, int).
    :- mode «p:total»(in, in, out) is det.
    «p:total»([], !Sum).
    «p:total»([«v:Shape» | Shapes], !«s:Sum») :-
        !:«s:Sum» = !.«s:Sum» + shapes.«f:area»(«v:Shape») + shapes__«f:area»(«v:Shape»),
        ( if some [«q:N»] ( «q:N» = «v:Shape» ^ «d:side», «q:N» > 0 ) then true else true ),
        _ = map((func(«l:X») = «l:X»), map((func(X) = X), map('«f:area»', Shapes))),
        ( if _ = «c:square»(1) ^ «d:side» := 2 then true else true ),
        «p:total»(Shapes, !«s:Sum»).

    :- func square(int, int) = string.
    square(_, _) = "square".
    :- func width(«t:shape») = int.
    width(_) = 1.
    """,
    imports="int, list, shapes",
    interface=":- import_module io.\n:- pred main(io::di, io::uo) is det.",
)


def spelt(text, tag=None, new=None):
    return re.sub("«(.):(\\w+)»", lambda mark: new if mark[1] == tag else mark[2], text)


def open_at(editor, marked):
    editor.write(spelt(SHAPES), "shapes.m")
    assert marked.replace(CURSOR, "") in spelt(MAIN)
    return editor.type(spelt(MAIN).replace(marked.replace(CURSOR, ""), marked, 1))


async def rename(editor, position, new, name="main.m"):
    params = types.RenameParams(
        text_document=editor.document(name), position=position, new_name=new
    )
    return await editor.client.text_document_rename_async(params)


@pytest.mark.parametrize(
    ("tag", "new"),
    [*((tag, "fresh") for tag in "fcdtikmp"), *((tag, "Fresh") for tag in "vsql")],
)
async def test_every_mention_changes_and_no_namesake(editor, tag, new):
    name, text = ("main.m", MAIN) if f"«{tag}:" in MAIN else ("shapes.m", SHAPES)
    editor.write(spelt(SHAPES), "shapes.m")
    editor.write(spelt(MAIN), "main.m")
    before, _, after = text.rpartition(f"«{tag}:")
    position = editor.type(spelt(f"{before}{CURSOR}«{tag}:{after}"), name)
    params = types.PrepareRenameParams(editor.document(name), position)
    word = await editor.client.text_document_prepare_rename_async(params)
    assert editor.text_at(word, editor.uri(name)) == after.partition("»")[0]
    editor.apply(await rename(editor, position, new, name))
    for file, source in (("main.m", MAIN), ("shapes.m", SHAPES)):
        assert editor.texts.get(editor.uri(file), spelt(source)) == spelt(source, tag, new)
    await editor.comes_to_show([], name)


@pytest.mark.parametrize(
    ("marked", "new", "reason"),
    [
        ("[Sh$0ape |", "Shapes", "already a variable `Shapes` on line 14"),
        ("[Sh$0ape |", "shape", "not a variable"),
        ("to$0tal([]", "Total", "not a name"),
        ("to$0tal([]", "a b", "not a name"),
        ("wi$0dth(_)", "area", "would cause an error on line 17 of main.m"),
        ("shapes.ar$0ea", "size", "already a function shapes.size/1, on line 10 of shapes.m"),
        ("shapes.ar$0ea", "width", "would cause an error on line 17 of main.m"),
        ("print_l$0ine", "say", "standard library"),
        ("ma$0in(!IO)", "start", "must keep its name"),
        ("list, sha$0pes", "forms", "module cannot be renamed"),
        ('"squ$0are"', "x", "no variable or declared name"),
    ],
)
async def test_refusals(editor, marked, new, reason):
    with pytest.raises(JsonRpcException, match=reason):
        await rename(editor, open_at(editor, marked), new)


async def test_a_name_is_renamed_in_a_clause_that_is_half_typed(editor):
    position = editor.type(module("tw$0ice(N) = N * 2.\nfour = twice(2) +"))
    editor.apply(await rename(editor, position, "double"))
    assert editor.texts[editor.uri()] == module("double(N) = N * 2.\nfour = double(2) +")


async def test_a_copy_of_the_program_in_another_folder_is_left_alone(editor):
    editor.write(spelt(SHAPES), "good/shapes.m")
    editor.write(spelt(MAIN), "good/main.m")
    edit = await rename(editor, open_at(editor, "shapes.ar$0ea"), "extent")
    assert sorted(edit.changes) == [editor.uri("main.m"), editor.uri("shapes.m")]
