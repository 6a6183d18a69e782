"""Sorts the items of a file into modules and sections, and files each under its names."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mdd.base.records import entity
from mdd.base.source import Source, Span
from mdd.mercury.semantics.loading.messages import Fault
from mdd.mercury.semantics.loading.outline import FileOutline, Import, Namespace, Outline, Submodule
from mdd.mercury.syntax import items
from mdd.mercury.syntax.item_reader import ItemReading, read_items
from mdd.mercury.syntax.skimming import Skimmed, skim_items

_CLAUSE_NAME = re.compile(r"(?:[a-z]\w*?(?:\.|__))*([a-z]\w*)", re.ASCII)
_DECLARATION_START = re.compile(r"(?::-\s*)?(?:(?:impure|semipure)\s+)?(?:pred|func|mode)\s+")
_DECLARATION_LINE = re.compile(r"^\s*:-\s*[a-z]|^(?:type|\w*module) ", re.MULTILINE)


def outline_source(source: Source) -> FileOutline:
    return outline_reading(source, read_items(source))


def skim_source(source: Source) -> FileOutline:
    """For text that is known to have no errors."""
    outliner = _Outliner(FileOutline(source, []))
    outliner.read(list(skim_items(source)))
    return outliner.file


def outline_reading(source: Source, reading: ItemReading) -> FileOutline:
    outliner = _Outliner(FileOutline(source, [], reading.errors))
    for span in reading.damaged:
        outliner.note_damage(span)
    outliner.read(reading.items)
    return outliner.file


def is_suffix(written: str, module: str) -> bool:
    """Whether a module's name may be written this way, leaving out some of its ancestors."""
    return module == written or module.endswith(f".{written}")


@entity
class _OpenModule:
    outline: Outline
    in_interface: bool | None = None


class _Outliner:
    def __init__(self, file: FileOutline) -> None:
        self.file = file
        self._open: list[_OpenModule] = []

    def note_damage(self, span: Span) -> None:
        declaration = _DECLARATION_START.match(span.text)
        name = _CLAUSE_NAME.match(span.text, declaration.end() if declaration else 0)
        if name:
            self.file.damaged_predicates.add(name[1])
        # With its full stop missing, a clause swallows the declaration that follows it.
        if not name or _DECLARATION_LINE.search(span.text):
            self.file.has_lost_declarations = True

    def read(self, file_items: Sequence[items.Item | Skimmed]) -> None:
        if not file_items or not isinstance(file_items[0], items.ModuleStart):
            self._assume_module(file_items[0].span if file_items else Span(self.file.source, 0, 0))
        for item in file_items:
            if self.file.modules and not self._open:
                name = self.file.modules[0].name
                self.file.errors.append(Fault.ITEM_AFTER_END.at(item.span, name=name))
                self._open.append(_OpenModule(self.file.modules[0], in_interface=False))
            self._read_item(item)
        for unclosed in self._open[1:]:
            outline = unclosed.outline
            self.file.errors.append(Fault.MISSING_END_MODULE.at(outline.span, name=outline.name))

    def _assume_module(self, span: Span) -> None:
        name = os.path.basename(span.source.path).removesuffix(".m")
        if not any(error.span.start < span.start or not span.end for error in self.file.errors):
            self.file.errors.append(Fault.MISSING_MODULE_DECLARATION.at(span, name=name))
        self.file.modules.append(Outline(name, span))
        self._open.append(_OpenModule(self.file.modules[0], in_interface=False))

    def _read_item(self, item: items.Item | Skimmed) -> None:
        match item:
            case Skimmed(name, span):
                outline = self._open[-1].outline
                outline.place(Namespace.PREDICATE, name, span.start, self._in_interface(span))
            case items.ModuleStart(name, span):
                self._start_module(name, span)
            case items.ModuleEnd(found, span):
                name = self._open.pop().outline.name
                if not is_suffix(found, name):
                    fault = Fault.END_MODULE_MISMATCH
                    self.file.errors.append(fault.at(span, found=found, name=name))
            case items.SectionStart(is_interface):
                self._open[-1].in_interface = is_interface
            case items.ModuleListItem("include_module", modules):
                for module in modules:
                    self._add_submodule(module.name, module.span)
            case items.ModuleListItem(directive, modules, span):
                is_use, in_interface = directive == "use_module", self._in_interface(span)
                imports = self._open[-1].outline.imports
                imports += (Import(m.name, is_use, in_interface, m.span) for m in modules)
            case items.SolverTypeItem(span):
                self.file.errors.append(Fault.UNSUPPORTED.at(span, what="solver types"))
                self.file.has_lost_declarations = True
            case _:
                self._file_item(item)

    def _start_module(self, name: str, span: Span) -> None:
        if self._open:
            name = self._add_submodule(name, span)
        outline = next((known for known in self.file.modules if known.name == name), None)
        if outline is None:
            outline = Outline(name, span)
            self.file.modules.append(outline)
        self._open.append(_OpenModule(outline))

    def _add_submodule(self, written: str, span: Span) -> str:
        parent = self._open[-1].outline
        qualifier, _, last = written.rpartition(".")
        if qualifier and not is_suffix(qualifier, parent.name):
            fault = Fault.NOT_A_SUBMODULE
            self.file.errors.append(fault.at(span, name=written, parent=parent.name))
        name = f"{parent.name}.{last}"
        parent.submodules.append(Submodule(name, self._in_interface(span), span))
        return name

    def _in_interface(self, span: Span) -> bool:
        current = self._open[-1]
        if current.in_interface is None:
            if not self.file.has_lost_declarations:
                self.file.errors.append(Fault.MISSING_SECTION.at(span))
            current.in_interface = False
        return current.in_interface

    def _file_item(self, item: items.Item) -> None:
        is_exported = self._in_interface(item.span)
        if is_exported and (what := _private_kind(item)) and not self.file.has_lost_declarations:
            error = Fault.IN_INTERFACE.at(item.span, what=what)
            self.file.errors.append(replace(error, cause=f"{what} in the interface"))
        for namespace, name in names_of(item):
            self._open[-1].outline.add(namespace, name, item, is_exported)


def _private_kind(item: items.Item) -> str | None:
    """What to call an item that belongs in the implementation section."""
    match item:
        case items.ClauseItem():
            return "a clause"
        case items.MutableItem():
            return "a mutable"
        case items.InitialiseItem():
            return "an `initialise` or `finalise` declaration"
        case items.InstanceItem(methods=tuple()):
            return "an instance with its methods"
        case items.PragmaItem("foreign_proc" | "memo" | "loop_check" | "inline" | "no_inline"):
            return f"`pragma {item.name}`"
    return None


def names_of(item: items.Item) -> Iterator[tuple[Namespace, str]]:
    match item:
        case items.ClauseItem(head) | items.PredicateItem(head) | items.ProcedureItem(head):
            yield Namespace.PREDICATE, head.name
        case items.PragmaItem(target=items.Reference(head)):
            yield Namespace.PREDICATE, head.name
            for helper in item.table_helpers:
                yield Namespace.PREDICATE, helper
            if item.name in ("foreign_proc", "foreign_export"):
                yield Namespace.DIRECTIVE, ""
        case items.TypeItem(head, constructors=constructors):
            yield Namespace.TYPE, head.name
            for constructor in constructors:
                yield Namespace.CONSTRUCTOR, constructor.head.name
                yield from ((Namespace.FIELD, f.name.name) for f in constructor.fields if f.name)
        case items.InstItem(head):
            yield Namespace.INST, head.name
        case items.ModeItem(head):
            yield Namespace.MODE, head.name
        case items.ClassItem(head, methods=methods):
            yield Namespace.CLASS, head.name
            yield from ((Namespace.PREDICATE, method.head.name) for method in methods or ())
        case items.InstanceItem(head):
            yield Namespace.INSTANCE, head.name
        case items.MutableItem(name):
            yield Namespace.PREDICATE, f"get_{name}"
            yield Namespace.PREDICATE, f"set_{name}"
            yield Namespace.DIRECTIVE, ""
        case _:
            yield Namespace.DIRECTIVE, ""
