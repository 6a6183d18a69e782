"""Explains the names that are undefined because an import means a module of the library."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from mdd.base.source import Diagnostic, Severity
from mdd.mercury.semantics.declaring.program import DeclaredProgram
from mdd.mercury.semantics.loading.messages import Fault


def namesake_warnings(
    program: DeclaredProgram, found: Iterable[Diagnostic]
) -> Iterator[Diagnostic]:
    """The project is searched only if there is something to explain."""
    puzzled = {each.span.source for each in found if each.code.startswith("undefined")}
    way = program.finder.workspace.way_to_add_a_folder
    for module in (each for each in program.user_modules if each.source in puzzled):
        for name, _, _, span in module.outline.imports:
            meant = module.loader.imported(name, module)
            if meant and meant.in_library and (path := program.finder.passed_over(name)):
                warning = Fault.LIBRARY_MODULE_MEANT.at(span, name=name, path=path, way=way)
                yield replace(warning, severity=Severity.WARNING)
