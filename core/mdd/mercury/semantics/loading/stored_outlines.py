"""Outlines of the files that have no errors, kept in the user's cache folder.

With a stored outline, a module costs only the items that are looked up. The store is an aid and no
more: an outline that is missing, stale or damaged is built again, and a failed write is ignored.
"""

from __future__ import annotations

import contextlib
import json
import os
import zlib
from collections.abc import Callable
from typing import Any

from mdd import __version__
from mdd.base.cache import (
    cache_file_about,
    cache_folder,
    digest,
    write_atomically,
)
from mdd.base.source import Source, Span, read_source
from mdd.mercury.project.library import is_library_module, library_path
from mdd.mercury.semantics.loading.outline import FileOutline, Import, Namespace, Outline, Submodule
from mdd.mercury.semantics.loading.outliner import outline_source, skim_source

_FORMAT = f"{__version__}/3"
"""Raise this when the reader or the outliner would give another outline for the same text."""
_WORTH_STORING = 4000
"""A shorter file of the user's is read about as fast as its outline is."""

_outlines: dict[str, FileOutline] = {}


def library_file(name: str) -> FileOutline | None:
    if not is_library_module(name):
        return None
    source = read_source(library_path(name))
    known = _outlines.get(source.path)
    if known is None or known.source.text != source.text:
        path = os.path.join(cache_folder("library"), f"{os.path.basename(source.path)}.index")
        known = _outlines[source.path] = stored_outline(source, path, skim_source)
    return known


def user_outline(source: Source) -> FileOutline:
    if len(source.text) < _WORTH_STORING:
        return outline_source(source)
    return stored_outline(source, cache_file_about("outlines", source.path), outline_source)


def stored_outline(
    source: Source, path: str, build: Callable[[Source], FileOutline]
) -> FileOutline:
    """The outline stored at this path, or a new one, which is then stored."""
    with contextlib.suppress(OSError), open(path, "rb") as stored:
        seal, body = stored.readline(), stored.read()
        if seal == _seal(source, body):
            return FileOutline(source, [_decode(source, module) for module in json.loads(body)])
    file = build(source)
    if not file.errors:
        body = json.dumps([_encode(module) for module in file.modules]).encode()
        write_atomically(path, _seal(source, body) + body)
    return file


def _seal(source: Source, body: bytes) -> bytes:
    """A line that ties a stored outline to its format, its source and its own content."""
    return f"{digest(_FORMAT, source.text)} {len(body)} {zlib.crc32(body)}\n".encode()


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
