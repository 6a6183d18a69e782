"""A digest of what other files can see of a file. No edit to a clause changes it."""

from __future__ import annotations

from collections.abc import Iterator

from mdd.base.cache import digest
from mdd.mercury.semantics.loading.outline import FileOutline, Import, Namespace, Outline
from mdd.mercury.syntax.items import PragmaItem, ProcedureItem

_DEFINITIONS = (Namespace.TYPE, Namespace.INST, Namespace.MODE, Namespace.CLASS)
_CODE = ("foreign_proc", "foreign_code", "foreign_decl")


def interface_digest(file: FileOutline) -> str:
    if file.interface_digest is None:
        damage = [str(len(file.errors)), *sorted(file.damaged_predicates)]
        parts = (part for outline in file.modules for part in _visible_parts(outline))
        file.interface_digest = digest(*damage, *parts)
    return file.interface_digest


def visible_imports(outline: Outline) -> list[Import]:
    """A submodule's interface may use all that its parent has or imports."""
    return [each for each in outline.imports if each.in_interface or outline.submodules]


def _visible_parts(outline: Outline) -> Iterator[str]:
    """With an exported name go its hidden definition, modes and pragmas, which the passes see."""
    yield outline.name
    yield from (f"{each.module} {each.needs_qualifier}" for each in visible_imports(outline))
    yield from (f"{each.name} {each.in_interface}" for each in outline.submodules)
    for namespace in (*_DEFINITIONS, Namespace.INSTANCE, Namespace.PREDICATE, Namespace.DIRECTIVE):
        is_definition = namespace in _DEFINITIONS
        for name in outline.names(namespace, not (is_definition and outline.submodules)):
            for item, is_exported in outline.entries(namespace, name):
                is_pragma = isinstance(item, PragmaItem) and item.name not in _CODE
                if is_exported or is_definition or is_pragma or isinstance(item, ProcedureItem):
                    yield f"{is_exported} {item.span.text}"
