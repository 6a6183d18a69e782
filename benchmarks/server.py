"""How quickly `mdd-lsp` answers in a module of 2,000 lines, as a client sees it.

    python benchmarks/server.py [FILE.m]

Each round misspells a variable in some clause, and then puts it right. A hover follows the first
edit at once, in another clause, so it finds nothing ready.
Without a file, one is generated. Last comes the processor time that the server takes to colour a
module of 20,000 lines when it is opened.
"""

import asyncio
import random
import re
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import psutil
from lsprotocol import types
from pygls.lsp.client import LanguageClient

ROUNDS = 30
TARGETS = {"diagnostics after an edit": 200, "hover after an edit": 30, "hover again": 30}

HEADING = """\
:- module large.
:- interface.
:- type tree ---> leaf ; node(left :: tree, key :: int, right :: tree).
:- implementation.
:- import_module int, list, map, string.
"""
PART = """
    % Counts the keys above a limit, and notes each under its depth.
:- pred count_#(tree::in, int::in, int::out, map(int, list(string))::in,
    map(int, list(string))::out) is det.

count_#(leaf, _, 0, !Notes).
count_#(node(Left, Key, Right), Depth, Count, !Notes) :-
    count_#(Left, Depth + 1, LeftCount, !Notes),
    count_#(Right, Depth + 1, RightCount, !Notes),
    ( if Key > # then
        ( if map.search(!.Notes, Depth, Found) then
            Known = Found
        else
            Known = []
        ),
        map.set(Depth, [string.from_int(Key) | Known], !Notes),
        Count = LeftCount + RightCount + length(filter(is_all_digits, Known))
    else
        Count = LeftCount + RightCount
    ).
"""


async def measure(path: Path) -> dict[str, list[float]]:
    client = LanguageClient("benchmark", "1")
    published: asyncio.Queue[types.PublishDiagnosticsParams] = asyncio.Queue()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda p: published.put_nowait(p))
    await client.start_io(sys.executable, "-m", "mdd_server")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    client.initialized(types.InitializedParams())
    times: dict[str, list[float]] = defaultdict(list)

    async def timed(name, awaitable):
        start = time.perf_counter()
        result = await awaitable
        times[name].append(1000 * (time.perf_counter() - start))
        return result

    async def edit(text, version):
        identifier = types.VersionedTextDocumentIdentifier(version, document.uri)
        change = types.TextDocumentContentChangeWholeDocument(text)
        client.text_document_did_change(types.DidChangeTextDocumentParams(identifier, [change]))
        return await published.get()

    text, document = path.read_text(), types.TextDocumentIdentifier(path.as_uri())
    item = types.TextDocumentItem(document.uri, "mercury", 0, text)
    client.text_document_did_open(types.DidOpenTextDocumentParams(item))
    await timed("diagnostics on opening", published.get())
    tokens = client.text_document_semantic_tokens_full_async
    await timed("tokens on opening", tokens(types.SemanticTokensParams(document)))
    variables = [found.start(1) for found in re.finditer(r"^ +([A-Z]\w*) = ", text, re.MULTILINE)]
    generator = random.Random(1)
    for version in range(1, 2 * ROUNDS, 2):
        edited, hovered = generator.sample(variables, 2)
        result = await timed(
            "diagnostics after an edit", edit(f"{text[:edited]}Q{text[edited:]}", version)
        )
        assert result.version == version and result.diagnostics
        lines = text[:hovered].split("\n")
        hover = types.HoverParams(document, types.Position(len(lines) - 1, len(lines[-1])))
        for name in ("hover after an edit", "hover again"):
            assert await timed(name, client.text_document_hover_async(hover))
        await timed("tokens after an edit", tokens(types.SemanticTokensParams(document)))
        assert not (await timed("diagnostics after an edit", edit(text, version + 1))).diagnostics
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return times


async def measure_first_tokens(path: Path) -> dict[str, float]:
    """An editor asks for the lines in view and for the whole file, while that is being checked."""
    client = LanguageClient("benchmark", "1")
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda _: None)
    await client.start_io(sys.executable, "-m", "mdd_server")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    client.initialized(types.InitializedParams())
    [server] = psutil.Process().children()
    start, document = sum(server.cpu_times()[:2]), types.TextDocumentIdentifier(path.as_uri())
    item = types.TextDocumentItem(document.uri, "mercury", 0, generated(1000))
    client.text_document_did_open(types.DidOpenTextDocumentParams(item))
    view = types.Range(types.Position(10_000, 0), types.Position(10_100, 0))
    in_view = types.SemanticTokensRangeParams(document, view)
    requests = {
        "lines in view": client.text_document_semantic_tokens_range_async(in_view),
        "whole file": client.text_document_semantic_tokens_full_async(
            types.SemanticTokensParams(document)
        ),
    }
    seconds = {}
    for name, request in requests.items():
        assert (await request).data
        seconds[name] = sum(server.cpu_times()[:2]) - start
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return seconds


def generated(parts: int) -> str:
    return HEADING + "".join(PART.replace("#", str(n)) for n in range(parts))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(sys.argv[1] if sys.argv[1:] else f"{folder}/large.m").resolve()
        if not sys.argv[1:]:
            path.write_text(generated(100))
        print(f"{len(path.read_text().splitlines())} lines; milliseconds")
        times = asyncio.run(measure(path))
        first = asyncio.run(measure_first_tokens(Path(folder, "large.m")))
    print(f"{'':28}{'median':>8}{'90%':>8}{'worst':>8}{'target':>8}")
    for name, samples in times.items():
        figures = statistics.median(samples), sorted(samples)[len(samples) * 9 // 10], max(samples)
        print(f"{name:28}{''.join(f'{f:8.0f}' for f in figures)}{TARGETS.get(name, ''):>8}")
    for name, seconds in first.items():
        print(f"tokens of 20,000 lines, {name}: {seconds:.1f} s of processor time")


if __name__ == "__main__":
    main()
