"""Adding an import, in the manner of those that the section has."""

from __future__ import annotations

from typing import NamedTuple

from mdd.base.source import Span
from mdd.mercury.syntax.items import ModuleEnd, ModuleListItem, ModuleStart, SectionStart
from mdd_server.analysis.changes import Change
from mdd_server.analysis.names import end_with_comment
from mdd_server.analysis.snapshot import Snapshot


class _Section(NamedTuple):
    start: Span | None
    is_interface: bool
    imports: list[ModuleListItem]


def import_added(snapshot: Snapshot, module: str, offset: int) -> list[Change]:
    """It goes in the section that holds the offset, and leaves any other that has it."""
    start, is_interface, lists = _section(snapshot, offset)
    owner = snapshot.module_at(offset)
    scope = owner.interface_scope if is_interface else owner.scope
    if start is None or scope.imports.get(module) is False:
        return []
    same = (each for each in owner.outline.imports if each.module == module)
    removals = [_removal(snapshot, each.span) for each in same if not each.needs_qualifier]
    return [_addition(start, lists, module), *removals]


def _section(snapshot: Snapshot, offset: int) -> _Section:
    draft, owner = snapshot.draft, snapshot.module_at(offset)
    start, is_interface, depth = None, False, 0
    lists: list[ModuleListItem] = []
    for sentence in draft.sentences():
        is_wanted = sentence.start >= owner.outline.span.end and sentence.text.startswith(":-")
        match draft.item(sentence) if is_wanted else None:
            case ModuleStart():
                depth += 1
            case ModuleEnd():
                depth -= 1
            case SectionStart() if depth == 0 and sentence.start > offset:
                break
            case SectionStart(is_interface) if depth == 0:
                start, lists = sentence, []
            case ModuleListItem("import_module") as item if depth == 0:
                lists.append(item)
    return _Section(start, is_interface, lists)


def _addition(section_start: Span, lists: list[ModuleListItem], module: str) -> Change:
    source = section_start.source
    earlier = [item for item in lists if item.modules[0].name < module]
    neighbour = earlier[-1] if earlier else next(iter(lists), None)
    if neighbour and (len(neighbour.modules) > 1 or len(lists) == 1):
        before = [each.span for each in neighbour.modules if each.name < module]
        if before:
            return Change.inserting(source, before[-1].end, f", {module}")
        return Change.inserting(source, neighbour.modules[0].span.start, f"{module}, ")
    beside = neighbour.span if neighbour else section_start
    declaration, line_break = f":- import_module {module}.", "\n" + " " * beside.indentation
    if neighbour and not earlier:
        return Change.inserting(source, beside.start, declaration + line_break)
    return Change.inserting(source, end_with_comment(beside), line_break + declaration)


def _removal(snapshot: Snapshot, name: Span) -> Change:
    sentence = snapshot.draft.sentence_at(name.start)
    item = snapshot.draft.item(sentence) if sentence else None
    assert isinstance(item, ModuleListItem)
    spans = [each.span for each in item.modules]
    index = [span.start for span in spans].index(name.start)
    if len(spans) == 1:
        has_own_line = item.span.first.column == 1 and name.source.text[item.span.end :][:1] == "\n"
        return Change(item.span._replace(end=item.span.end + has_own_line), "")
    if index:
        return Change(name._replace(start=spans[index - 1].end), "")
    return Change(name._replace(end=spans[1].start), "")
