"""Renaming a variable or a declared name, wherever it is mentioned.

The result is checked before it is given: it must have no new error, and the new name must be
mentioned exactly where the old one was.
"""

from __future__ import annotations

import os
import re
from collections.abc import Generator, Iterator

from mdd.base.cpython.headroom import headroom
from mdd.base.source import Span
from mdd.mercury.semantics.declarations import CodeOrigin
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.typed import Variable
from mdd_server.analysis.changes import Change
from mdd_server.analysis.entities import SORTS, Entity, Sort, entities_named
from mdd_server.analysis.files import identity
from mdd_server.analysis.lookup import NameMention, VariableMention, mention_at
from mdd_server.analysis.names import Reading
from mdd_server.analysis.project import Project
from mdd_server.analysis.references import mentions, possible_users
from mdd_server.analysis.snapshot import Snapshot
from mdd_server.analysis.trials import Trial

_NAME = re.compile(r"[a-z]\w*", re.ASCII)
_VARIABLE = re.compile(r"[A-Z]\w*|_\w+", re.ASCII)
_NAMESPACES = {sort: space for space, sort in SORTS.items()} | {Sort.FUNCTION: Namespace.PREDICATE}


class CannotRename(Exception):
    """The message tells the user why."""


def renamable_at(snapshot: Snapshot, offset: int) -> Span:
    """The word that a rename here would replace. Raises `CannotRename`."""
    match mention_at(snapshot, offset):
        case VariableMention(span) if span.text != "_":
            return _last_word(span, span.text.lstrip("!.: "))
        case NameMention() as mention:
            return _last_word(mention.span, _target(snapshot, mention).key.name)
    raise CannotRename("There is no variable or declared name here.")


def rename(
    project: Project, scratch: Project, path: str, offset: int, new: str
) -> Generator[None, None, list[Change]]:
    """Raises `CannotRename`."""
    snapshot = project.snapshot(path)
    with headroom():
        old, mention = renamable_at(snapshot, offset).text, mention_at(snapshot, offset)
    if new == old:
        return []
    if isinstance(mention, NameMention):
        return (yield from _rename_entity(project, scratch, snapshot, mention, new))
    assert mention is not None
    with headroom():
        changes = [Change(span, new) for span in _variable_places(snapshot, mention, old, new)]
    yield from _refuse_new_errors(Trial(project, scratch, changes), path)
    return changes


def _last_word(span: Span, word: str) -> Span:
    """The word alone, out of `!.X`, `module__name` or `'name'`."""
    start = span.start + span.text.rindex(word)
    return Span(span.source, start, start + len(word))


def _variable_places(
    snapshot: Snapshot, mention: VariableMention, old: str, new: str
) -> list[Span]:
    if not _VARIABLE.fullmatch(new):
        raise CannotRename(f"`{new}` is not a variable: that starts with a capital letter or `_`.")
    facts = snapshot.facts_at(mention.span.start)
    clauses = (c.span for c in (facts.predicate.clauses if facts else ()))
    sentence = snapshot.draft.sentence_at(mention.span.start) or mention.span
    written = Reading(next((c for c in clauses if c.encloses(mention.span)), sentence)).variables
    if clash := next((span for span in written if span.text == new), None):
        raise CannotRename(f"There is already a variable `{new}` on line {clash.line}.")
    namesakes = [span for span in written if span.text == old]
    # A variable in a list such as `some [X]` is no occurrence, so it may be any of its namesakes.
    occurrences = facts.occurrences if facts and mention.variables else ()
    known = {each.span.end for each in occurrences if isinstance(each.target, Variable)}
    if any(span.end not in known for span in namesakes):
        return namesakes
    return [span for span in namesakes if span.end in {use.end for use in mention.uses}]


def _target(snapshot: Snapshot, mention: NameMention) -> Entity:
    if not mention.entities:
        raise CannotRename(f"`{mention.span.text}` is built into Mercury.")
    entity = mention.entities[0]
    group = _with_accessors(snapshot, entity)
    if any(other.key not in {each.key for each in group} for other in mention.entities):
        raise CannotRename(_unclear(mention))
    entity = group[0]
    key, predicate = entity.key, entity.predicate
    if key.sort is Sort.MODULE:
        raise CannotRename("A module cannot be renamed here, since its file is named after it.")
    if snapshot.program.module(key.module).in_library:
        raise CannotRename(f"The {entity.title} is part of the standard library.")
    if not _NAME.fullmatch(key.name):
        raise CannotRename(f"`{key.name}` is not a word, so it cannot be renamed here.")
    if predicate and predicate.origin is CodeOrigin.GENERATED:
        raise CannotRename(f"`{key.name}` is generated from a declaration.")
    if predicate and predicate.is_exported and (key.name, key.arity) == ("main", 2):
        raise CannotRename("The program starts at `main`, so that must keep its name.")
    return entity


def _with_accessors(snapshot: Snapshot, entity: Entity) -> list[Entity]:
    """A field and the functions generated from it are one name. The field comes first."""
    if entity.key.sort is not Sort.FIELD and not _is_generated(entity):
        return [entity]
    module, name = snapshot.program.module(entity.key.module), entity.key.name
    fields = entities_named(module, Namespace.FIELD, name)
    accessors = list(filter(_is_generated, entities_named(module, Namespace.PREDICATE, name)))
    return [*fields, *accessors] if fields and accessors else [entity]


def _is_generated(entity: Entity) -> bool:
    return entity.predicate is not None and entity.predicate.origin is CodeOrigin.GENERATED


def _rename_entity(
    project: Project, scratch: Project, snapshot: Snapshot, mention: NameMention, new: str
) -> Generator[None, None, list[Change]]:
    entity = _target(snapshot, mention)
    key, home = entity.key, entity.place.source
    if not _NAME.fullmatch(new) or "__" in new:
        raise CannotRename(f"`{new}` is not a name: that is one word, and starts in lower case.")
    for rival in _rivals(snapshot, entity, new):
        raise CannotRename(f"There is already a {rival.title}, {_where(rival.place)}.")
    places = yield from _places(project, snapshot, entity)
    changes = [Change(span, new) for span in places]
    trial = Trial(project, scratch, changes)
    for source in possible_users(trial.project(), home, key.module, new):
        yield from _refuse_new_errors(trial, source.path)
    declared = trial.files.moved(entity.place)
    after = trial.project().snapshot(declared.source.path)
    with headroom():
        renamed = mention_at(after, declared.end - 1)
    if not isinstance(renamed, NameMention) or not renamed.entities:
        raise CannotRename(f"`{new}` would not be read as a name {_where(declared)}.")
    found = yield from trial.steps(_places(scratch, after, renamed.entities[0]))
    expected = [*map(trial.files.moved, places)]
    agreed = set(map(_key, found)) & set(map(_key, expected))
    for span in (span for span in (*found, *expected) if _key(span) not in agreed):
        raise CannotRename(f"`{new}` would mean something else {_where(span)}.")
    return changes


def _rivals(snapshot: Snapshot, entity: Entity, new: str) -> Iterator[Entity]:
    module = snapshot.program.module(entity.key.module)
    for other in entities_named(module, _NAMESPACES[entity.key.sort], new):
        is_field = other.key.sort is Sort.FIELD
        if is_field or other.key == entity.key._replace(name=new):
            yield other


def _places(
    project: Project, snapshot: Snapshot, entity: Entity
) -> Generator[None, None, list[Span]]:
    group, name = _with_accessors(snapshot, entity), entity.key.name
    keys, places = {each.key for each in group}, {}
    for member in group:
        for mention in (yield from mentions(project, snapshot.source, member)):
            if any(each.key not in keys for each in mention.entities):
                raise CannotRename(_unclear(mention))
            place = _last_word(mention.span, name)
            places[_key(place)] = place
    return list(places.values())


def _key(span: Span) -> tuple[str, int]:
    return identity(span.source.path), span.end


def _refuse_new_errors(trial: Trial, path: str) -> Generator[None, None, None]:
    for error in (yield from trial.new_errors(path)):
        raise CannotRename(f"That would cause an error {_where(error.span)}: {error.message}.")


def _unclear(mention: NameMention) -> str:
    titles = " or the ".join(each.title for each in mention.entities[:2])
    return f"`{mention.span.text}` {_where(mention.span)} could be the {titles}."


def _where(span: Span) -> str:
    return f"on line {span.line} of {os.path.basename(span.source.path)}"
