"""Outlines of the files that have no errors, kept in the user's cache folder.

With a stored outline, a module costs only the items that are looked up. The store is an aid and no
more: an outline that is missing, stale or damaged is built again, and a failed write is ignored.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import Any

from mdd import __version__
from mdd.base.cache import (
    cache_folder,
    digest,
    forget_all_but_latest,
    read_sealed,
    write_sealed,
)
from mdd.base.cpython.headroom import headroom
from mdd.base.source import Source, Span, read_source
from mdd.mercury.project.library import is_library_module, library_path
from mdd.mercury.semantics.loading.interfaces import interface_digest
from mdd.mercury.semantics.loading.outline import FileOutline, Import, Namespace, Outline, Submodule
from mdd.mercury.semantics.loading.outliner import outline_source, skim_source

_FORMAT = f"{__version__}/5"
"""Raise this when the reader or the outliner would give another outline for the same text."""
_WORTH_STORING = 4000
"""A shorter file of the user's is read about as fast as its outline is."""
WORTH_A_WORKER = 1_000_000
"""So many characters take about half a second to read."""
_VERSIONS_KEPT = 12
"""Of all the files that have one name."""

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


class OutlineReader:
    """Gives the outlines of the user's files."""

    def __init__(self) -> None:
        self._prepared: dict[Source, FileOutline] = {}

    def outline(self, source: Source) -> FileOutline:
        if len(source.text) < _WORTH_STORING:
            return outline_source(source)
        known = self._prepared.pop(source, None)
        return known or stored_outline(source, _place_for(source), _outline_for_storing)

    def prepare(self, sources: Iterable[Source]) -> None:
        """These are about to be asked for. If many have no stored outline, workers read them."""
        unread = []
        for source in (each for each in sources if len(each.text) >= _WORTH_STORING):
            if file := _stored_at(_place_for(source), source):
                self._prepared[source] = file
            else:
                unread.append(source)
        sizes = [len(source.text) for source in unread]
        if (most := min(len(unread), sum(sizes) // WORTH_A_WORKER)) >= 2:
            from mdd.base.workers import Workers

            for _ in Workers(_store_outline, most).results("Reading the program", unread, sizes):
                pass


def _store_outline(source: Source) -> None:
    with headroom():
        OutlineReader().outline(source)


def _outline_for_storing(source: Source) -> FileOutline:
    file = outline_source(source)
    interface_digest(file)
    forget_all_but_latest(os.path.dirname(_place_for(source)), _VERSIONS_KEPT)
    return file


def _place_for(source: Source) -> str:
    """By its text, so that a reference shares the outlines of the files that have not changed."""
    name = digest(os.path.basename(source.path))[:16]
    return os.path.join(cache_folder("outlines"), name, digest(source.text)[:16])


def stored_outline(
    source: Source, path: str, build: Callable[[Source], FileOutline]
) -> FileOutline:
    """The outline stored at this path, or a new one, which is then stored."""
    if file := _stored_at(path, source):
        return file
    file = build(source)
    if not file.errors:
        stored = [file.interface_digest, *map(_encode, file.modules)]
        write_sealed(path, stored, digest(_FORMAT, source.text))
    return file


def _stored_at(path: str, source: Source) -> FileOutline | None:
    if (stored := read_sealed(path, digest(_FORMAT, source.text))) is None:
        return None
    interface, *modules = stored
    outlines = [_decode(source, module) for module in modules]
    return FileOutline(source, outlines, interface_digest=interface)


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
