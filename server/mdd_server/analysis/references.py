"""Every mention of an entity, in one file or in all that may have one."""

from __future__ import annotations

from collections.abc import Generator

from mdd.base.cpython.headroom import headroom
from mdd.base.source import Source, Span
from mdd_server.analysis.entities import Entity, Sort
from mdd_server.analysis.files import module_name
from mdd_server.analysis.lookup import NameMention, mention_at
from mdd_server.analysis.names import Reading
from mdd_server.analysis.project import Project
from mdd_server.analysis.snapshot import Snapshot


def references(
    project: Project, origin: Source, entity: Entity
) -> Generator[None, None, list[Span]]:
    """A file can mention an entity only if it names the entity's module, or is nested in it."""
    home = entity.place.source
    module = entity.key.module.rpartition(".")[2]
    found = []
    for source in project.sources(beside=origin.path):
        is_near = module in source.text or module == "builtin" or "." in module_name(source)
        if is_near and _word(entity) in source.text:
            snapshot = project.snapshot(source.path)
            known = snapshot.program.main_module.loader.module(entity.key.module)
            if known and known.source.text == home.text:
                found += yield from references_in(snapshot, entity)
        yield
    return list(dict.fromkeys(found))


def references_in(snapshot: Snapshot, entity: Entity) -> Generator[None, None, list[Span]]:
    word, found = _word(entity), []
    for sentence in snapshot.draft.sentences():
        if word in sentence.text:
            with headroom():
                found += _in_sentence(snapshot, sentence, entity)
            yield
    return found


def _in_sentence(snapshot: Snapshot, sentence: Span, entity: Entity) -> list[Span]:
    found = []
    for name in Reading(sentence).names:
        if name.text == _word(entity):
            mention = mention_at(snapshot, name.span.start)
            if isinstance(mention, NameMention) and entity.key in (e.key for e in mention.entities):
                found.append(name.span)
    return found


def _word(entity: Entity) -> str:
    return entity.key.name.rpartition(".")[2] if entity.key.sort is Sort.MODULE else entity.key.name
