"""Every mention of an entity, in one file or in all that may have one."""

from __future__ import annotations

from collections.abc import Generator, Iterator

from mdd.base.cpython.headroom import headroom
from mdd.base.source import Source, Span
from mdd.mercury.project.files import declared_module
from mdd_server.analysis.entities import Entity, Sort
from mdd_server.analysis.files import identity
from mdd_server.analysis.lookup import NameMention, mention_at
from mdd_server.analysis.names import Reading
from mdd_server.analysis.project import Project
from mdd_server.analysis.snapshot import Snapshot


def possible_users(project: Project, origin: Source, module: str, word: str) -> list[Source]:
    """A file can use a module's word only if it names the module, or is nested in it."""
    last = module.rpartition(".")[2]
    return [
        source
        for source in project.sources(beside=origin.path)
        if word in source.text
        and (last in source.text or last == "builtin" or "." in declared_module(source))
    ]


def references(
    project: Project, origin: Source, entity: Entity
) -> Generator[None, None, list[Span]]:
    return [mention.span for mention in (yield from mentions(project, origin, entity))]


def mentions(
    project: Project, origin: Source, entity: Entity
) -> Generator[None, None, list[NameMention]]:
    home, found = identity(entity.place.source.path), []
    for source in possible_users(project, origin, entity.key.module, _word(entity)):
        snapshot = project.snapshot(source.path)
        known = snapshot.program.main_module.loader.module(entity.key.module)
        if known and identity(known.source.path) == home:
            found += yield from _mentions_in(snapshot, entity)
        yield
    return found


def references_in(snapshot: Snapshot, entity: Entity) -> Generator[None, None, list[Span]]:
    return [mention.span for mention in (yield from _mentions_in(snapshot, entity))]


def _mentions_in(snapshot: Snapshot, entity: Entity) -> Generator[None, None, list[NameMention]]:
    word = _word(entity)
    found: list[NameMention] = []
    for sentence in snapshot.draft.sentences():
        if word in sentence.text:
            with headroom():
                found += _in_sentence(snapshot, sentence, entity)
            yield
    return found


def _in_sentence(snapshot: Snapshot, sentence: Span, entity: Entity) -> Iterator[NameMention]:
    for name in Reading(sentence).names:
        if name.text == _word(entity):
            mention = mention_at(snapshot, name.span.end - 1)
            if isinstance(mention, NameMention) and entity.key in (e.key for e in mention.entities):
                yield NameMention(name.span, mention.entities)


def _word(entity: Entity) -> str:
    return entity.key.name.rpartition(".")[2] if entity.key.sort is Sort.MODULE else entity.key.name
