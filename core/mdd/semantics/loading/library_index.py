"""Outlines of library modules, kept in memory and in the user's cache folder.

With a stored outline, a module costs only the items that are looked up. The store is an aid and no
more: an outline that is missing, stale or damaged is built again, and a failed write is ignored.
"""

from __future__ import annotations

import contextlib
import json
import os
import zlib
from typing import Any

from mdd.semantics.loading.cache_files import cache_folder, write_atomically
from mdd.semantics.loading.outline import FileOutline, Import, Namespace, Outline, Submodule
from mdd.semantics.loading.outliner import outline_source
from mdd.syntax.source import Source, Span

_FORMAT = 1
"""Raise this when the reader or the outliner would give another outline for the same text."""

_outlines: dict[str, FileOutline] = {}


def library_outline(source: Source) -> FileOutline:
    known = _outlines.get(source.path)
    if known is None or known.source.text != source.text:
        known = _outlines[source.path] = stored_outline(source, cache_folder("library"))
    return known


def stored_outline(source: Source, folder: str) -> FileOutline:
    """The outline stored in this folder, or a new one, which is then stored."""
    path = os.path.join(folder, f"{os.path.basename(source.path)}.index")
    with contextlib.suppress(OSError), open(path, "rb") as stored:
        seal, body = stored.readline(), stored.read()
        if seal == _seal(source, body):
            return FileOutline(source, [_decode(source, module) for module in json.loads(body)])
    file = outline_source(source)
    if not file.errors:
        body = json.dumps([_encode(module) for module in file.modules]).encode()
        write_atomically(path, _seal(source, body) + body)
    return file


def _seal(source: Source, body: bytes) -> bytes:
    """A line that ties a stored outline to its format, its source and its own content."""
    text = source.text.encode(errors="replace")
    return f"{_FORMAT} {len(text)} {zlib.crc32(text)} {len(body)} {zlib.crc32(body)}\n".encode()


def _encode(outline: Outline) -> dict[str, Any]:
    return {
        "name": outline.name,
        "span": outline.span[1:],
        "imports": [(*fields, span[1:]) for *fields, span in outline.imports],
        "submodules": [(*fields, span[1:]) for *fields, span in outline.submodules],
        "places": {namespace.name: places for namespace, places in outline.places.items()},
    }


def _decode(source: Source, stored: dict[str, Any]) -> Outline:
    return Outline(
        stored["name"],
        Span(source, *stored["span"]),
        [Import._make((*fields, Span(source, *span))) for *fields, span in stored["imports"]],
        [Submodule._make((*fields, Span(source, *span))) for *fields, span in stored["submodules"]],
        {Namespace[name]: places for name, places in stored["places"].items()},
    )
