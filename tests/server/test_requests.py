"""Hover, navigation, symbols, completion, signature help and tokens, in a file with errors too."""

import pytest
from lsprotocol import types

from tests.server.editor import CURSOR, module

pytestmark = pytest.mark.asyncio(loop_scope="session")

SHAPES = module(
    """
    area(square(Side)) =
        Side * Side.
    area(dot) = 0.
    """,
    "shapes",
    "int",
    interface="""
        % Something flat.
    :- type shape
        --->    square(side :: int)
        ;       dot.

        % How much it covers, <b>in all</b>.
    :- func area(shape) = int.
    """,
)
MAIN = module(
    """
    :- pred total(list(shape)::in, int::in, int::out) is det.
    total([], !Sum).
    total([Shape | Shapes], !Sum) :-
        !:Sum = !.Sum + area(Shape),
        total(Shapes, !Sum).

    :- pred split(list(int)::in, list(int)::out, int::out) is multi.
    split(Whole, Front, Size) :-
        Size = length(Front) + twice(square(2) ^ side),
        append(Front, _, Whole).

    twice(N) = N * 2.
    """,
    imports="int, list, shapes",
)
FAULTS = """
:- pred odd(missing::in) is det.
odd(Thing) :- Count = 1, undefined(Thing, Count).
half_typed(Figure) :- area(Figure) +
"""


@pytest.fixture(params=["", FAULTS], ids=["sound", "faulty"])
def at(request, editor):
    """Opens the program, and gives the arguments of a request at the marked text."""

    def at(marked, text=MAIN):
        editor.write(SHAPES, "shapes.m")
        plain = marked.replace(CURSOR, "")
        text += request.param
        assert plain in text
        return editor.document(), editor.type(text.replace(plain, marked, 1))

    return at


async def hover(editor, where):
    return await editor.client.text_document_hover_async(types.HoverParams(*where))


@pytest.mark.parametrize(
    ("marked", "word", "expected"),
    [
        ("area(Sh$0ape)", "Shape", ["Shape : shape", "Bound on line 8."]),
        ("total(Shapes, !S$0um)", "!Sum", ["!Sum : int"]),
        ("$0append(", "append", ["`append(out, out, in) is multi`", "list.append/3"]),
        ("ar$0ea(Shape)", "area", ["`area(in) = out is det`", "```text\nHow much it covers, <b>"]),
        ("+ tw$0ice", "twice", [":- func twice(int) = int.  % inferred"]),
        ("list(sh$0ape)", "shape", ["Something flat.", ";       dot."]),
        ("^ si$0de", "side", ["side :: int", "Type here: `int`"]),
        ("N $0* 2", "*", ["int.*/2"]),
        ("int, li$0st", "list", ["module `list`"]),
    ],
)
async def test_hover(editor, at, marked, word, expected):
    result = await hover(editor, at(marked))
    assert editor.text_at(result.range) == word
    assert [text for text in expected if text not in result.contents.value] == []


async def test_hover_gives_a_mode_as_it_is_declared(editor):
    text = module(":- pred p(io::di, io::uo) is det.\np(!IO) :-\n    n$0l(!IO).", imports="io")
    result = await hover(editor, (editor.document(), editor.type(text)))
    assert "Mode: `nl(di, uo) is det`" in result.contents.value


async def test_hover_in_the_faulty_parts_themselves(editor):
    editor.write(SHAPES, "shapes.m")
    for old, new, expected in [("Count)", "Co$0unt)", "Count : int"), ("area", "ar$0ea", "covers")]:
        where = editor.document(), editor.type(MAIN + FAULTS.replace(old, new))
        assert expected in (await hover(editor, where)).contents.value
    assert await hover(editor, (editor.document(), types.Position(999, 0))) is None


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("ar$0ea(Shape)", ("shapes.m", "area", ":- func area(shape) = int.")),
        ("squ$0are(2)", ("shapes.m", "square", "--->    square(side :: int)")),
        ("list(sh$0ape)", ("shapes.m", "shape", ":- type shape")),
        ("list, sha$0pes", ("shapes.m", ":- module shapes.", ":- module shapes.")),
        ("len$0gth(", ("list.m", "length", ":- func length(list(T)) = int.")),
        ("length(Fr$0ont)", ("main.m", "Front", "append(Front, _, Whole).")),
        ("pred spl$0it", ("main.m", "split", "split(Whole, Front, Size) :-")),
    ],
)
async def test_definition(editor, at, marked, expected):
    found = await editor.client.text_document_definition_async(types.DefinitionParams(*at(marked)))
    assert [editor.place(each) for each in found] == [expected]


async def test_implementation_is_the_first_clause(editor, at):
    params = types.ImplementationParams(*at("ar$0ea(Shape)"))
    (found,) = await editor.client.text_document_implementation_async(params)
    assert editor.place(found) == ("shapes.m", "area", "area(square(Side)) =")


async def references(editor, where, with_declaration):
    params = types.ReferenceParams(types.ReferenceContext(with_declaration), *where)
    return sorted(map(editor.place, await editor.client.text_document_references_async(params)))


async def test_references_span_files_and_pass_over_namesakes(editor, at):
    editor.write(module("square(1).\np :- square(1).", "other", "shapes"), "other.m")
    where = at("squ$0are(2)")
    uses = [
        ("main.m", "square", "Size = length(Front) + twice(square(2) ^ side),"),
        ("shapes.m", "square", "area(square(Side)) ="),
    ]
    assert await references(editor, where, False) == uses
    declaration = ("shapes.m", "square", "--->    square(side :: int)")
    assert await references(editor, where, True) == sorted([*uses, declaration])


async def test_references_and_highlights_of_a_variable_stay_in_its_clause(editor, at):
    found = await references(editor, at("!.S$0um"), True)
    assert [text for _, text, _ in found] == ["!.Sum", "!:Sum", "!Sum", "!Sum"]
    params = types.DocumentHighlightParams(*at("length(Fr$0ont)"))
    found = await editor.client.text_document_document_highlight_async(params)
    assert [each.kind.name for each in found] == ["Read", "Read", "Write"]


async def test_symbols_of_a_file_and_of_the_workspace(editor, at):
    at("tw$0ice")
    editor.type(SHAPES, "shapes.m")
    ask = editor.client.text_document_document_symbol_async
    symbols = await ask(types.DocumentSymbolParams(editor.document()))
    assert [(each.name, each.detail) for each in symbols[1:4]] == [
        ("total", "predicate/3"),
        ("split", "predicate/3"),
        ("twice", "function/1"),
    ]
    assert editor.text_at(symbols[1].range).endswith("total(Shapes, !Sum).")
    _, shape, *_ = await ask(types.DocumentSymbolParams(editor.document("shapes.m")))
    assert [each.name for each in (*shape.children, *shape.children[0].children)] == [
        "square",
        "dot",
        "side",
    ]
    editor.close("shapes.m")
    found = await editor.client.workspace_symbol_async(types.WorkspaceSymbolParams("sqr"))
    assert [(each.container_name, editor.place(each.location)[1]) for each in found] == [
        ("shapes", "square")
    ]


def typing(at, text):
    return at(text, MAIN.replace("append(Front, _, Whole).", text.replace(CURSOR, "")))


@pytest.mark.parametrize(
    ("typed", "offered", "withheld"),
    [
        ("X = Fr$0", {"Front"}, {"Fr", "Shape"}),
        ("X = s$0", {"split", "square", "side", "sort", "shapes"}, {"shape", "string"}),
        ("X = shapes.$0, true", {"area", "dot"}, {"append", "twice"}),
        ("true.\n:- pred p(s$0", {"shape", "string"}, {"square"}),
        ("true.\n:- pred p(int::u$0", {"uo", "unused"}, {"uint"}),
        ("true.\n:- pred p is s$0", {"semidet"}, {"shape"}),
        ("true.\n:- import_module s$0", {"set", "shapes"}, {"sort"}),
        ("true.\n:- im$0", {"import_module"}, {"int"}),
        ("( if Size = 1 t$0", {"then", "true", "total"}, set()),
        ("( if Size = 1 then$0", {"then"}, {"take_while_not", "total"}),
        ("true.\n:- pred p is det$0", {"det"}, {"semidet"}),
        ("true, % s$0", set(), {"split"}),
    ],
)
async def test_completion(editor, at, typed, offered, withheld):
    params = types.CompletionParams(*typing(at, typed))
    labels = {
        item.label for item in (await editor.client.text_document_completion_async(params)).items
    }
    assert (offered - labels, withheld & labels) == (set(), set())


async def test_a_completion_is_resolved_to_its_declaration_and_comment(editor, at):
    params = types.CompletionParams(*typing(at, "X = are$0"))
    items = (await editor.client.text_document_completion_async(params)).items
    area = next(item for item in items if item.label == "area")
    text = (await editor.client.completion_item_resolve_async(area)).documentation.value
    assert ":- func area(shape) = int." in text and "How much it covers" in text


@pytest.mark.parametrize(
    ("typed", "label", "active"),
    [
        ("total([dot, dot], $0", "total(list(shape)::in, int::in, int::out) is det", "int::in"),
        ("total([], area(dot), $0", "total(list(shape)::in, int::in, int::out) is det", "int::out"),
        ("X = area(square($0)).", "square(side :: int) : shape", "side :: int"),
        ("X = shapes.area($0", "area(shape) = int", "shape"),
    ],
)
async def test_signature_help(editor, at, typed, label, active):
    params = types.SignatureHelpParams(*typing(at, typed))
    result = await editor.client.text_document_signature_help_async(params)
    signature = result.signatures[result.active_signature]
    start, end = signature.parameters[result.active_parameter].label
    assert (signature.label, signature.label[start:end]) == (label, active)


async def marked_lines(editor, part=None):
    """The tokens of each line. A variable has `*` where it is bound."""
    legend = editor.capabilities.semantic_tokens_provider.legend
    params = types.SemanticTokensParams(editor.document())
    if part is None:
        data = (await editor.client.text_document_semantic_tokens_full_async(params)).data
    else:
        params = types.SemanticTokensRangeParams(editor.document(), part)
        data = (await editor.client.text_document_semantic_tokens_range_async(params)).data
    lines, line, column = {}, 0, 0
    for index in range(0, len(data), 5):
        down, across, width, type_, modifiers = data[index : index + 5]
        line, column = line + down, across + (0 if down else column)
        text = editor.text_at(
            types.Range(types.Position(line, column), types.Position(line, column + width))
        )
        mark = "*" if modifiers & 1 << legend.token_modifiers.index("binding") else ""
        kind = legend.token_types[type_]
        lines.setdefault(line, []).append(mark + text if kind == "variable" else f"{text}:{kind}")
    return [" ".join(tokens) for tokens in lines.values()]


async def test_the_tokens_of_a_range_are_those_of_its_lines(editor, at):
    line = at("tw$0ice")[1].line
    part = types.Range(types.Position(line, 0), types.Position(line + 1, 0))
    [tokens] = await marked_lines(editor, part)
    assert "twice:function" in tokens and tokens in await marked_lines(editor)


async def test_tokens_tell_where_variables_are_bound_before_and_after_an_edit(editor, at):
    at("tw$0ice")
    expected = [
        "*Sum",
        "*Shape *Shapes *Sum",
        "*Sum Sum area:function Shape",
        "total:method Shapes *Sum",
        "*Whole Front Size",
        "*Size length:function Front twice:function square:enumMember side:property",
        "append:method *Front Whole",
        "*N N",
    ]
    assert (await marked_lines(editor))[:8] == expected
    editor.replace("area(Shape),", "area(Shape), Other = Shape,")
    expected[2] += " *Other Shape"
    assert (await marked_lines(editor))[:8] == expected
