"""The key of a file's result: its text, its ancestors', and the interfaces that it can reach."""

from __future__ import annotations

import re
from itertools import compress

from mdd import __version__
from mdd.base.cache import digest
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.declaring.program import DeclaredProgram
from mdd.mercury.semantics.loading.interfaces import interface_digest, visible_imports
from mdd.mercury.semantics.loading.outline import FileOutline

_FORMAT = f"{__version__}/1"
"""Raise this when the passes would report something else about the same text."""
_FACT_TABLE = re.compile(r"pragma[\s(]+fact_table\s*\(")


def modules_by_file(program: DeclaredProgram) -> dict[FileOutline, list[Module]]:
    files: dict[FileOutline, list[Module]] = {}
    for module in program.user_modules:
        files.setdefault(module.file, []).append(module)
    return files


def result_keys(program: DeclaredProgram) -> dict[FileOutline, str]:
    """A file with a fact table has none, since the table is not read until it is checked."""
    modules = sorted(program.user_modules, key=lambda module: module.name)
    reach = _interfaces_reached(modules)
    files = modules_by_file(program)
    interfaces = [interface_digest(module.file) for module in modules] if len(files) > 1 else []
    texts = {file: digest(file.source.text) for file in files}
    keys = {}
    for file, own in files.items():
        lineage = [ancestor for module in own for ancestor in module.lineage]
        reached = 0
        for module in lineage:
            for name in (module.name, *(each.module for each in module.outline.imports)):
                reached |= reach.get(name, 0)
        flags = [flag for m in own for flag in program.finder.trace_flags(m.name, m.source)]
        if not _FACT_TABLE.search(file.source.text):
            keys[file] = digest(
                f"{_FORMAT} {own[0].loader.uses_former_ops} {flags}",
                *(texts.get(ancestor.file, "") for ancestor in lineage),
                *compress(interfaces, map("1".__eq__, reversed(f"{reached:b}"))),
            )[:32]
    return keys


def _interfaces_reached(modules: list[Module]) -> dict[str, int]:
    """For each module, those that its interface rests on, however remotely: one bit for each."""
    reach = {module.name: 1 << number for number, module in enumerate(modules)}
    edges = [
        (module.name, name)
        for module in modules
        for name in (
            module.name.rpartition(".")[0],
            *(each.module for each in visible_imports(module.outline)),
        )
        if name in reach
    ]
    before = None
    while reach != before:
        before = dict(reach)
        for importer, imported in edges:
            reach[importer] |= reach[imported]
    return reach
