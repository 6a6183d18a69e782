"""Loads the modules of a program: the user's all at once, the library's when they are needed."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from mdd.base.similarity import similar_name
from mdd.base.source import Diagnostic, SourceError, Span
from mdd.mercury.project.finder import (
    ModuleFinder,
    is_in_library,
    is_library_module,
    library_module_names,
)
from mdd.mercury.semantics.declaring.module import Definition, Module
from mdd.mercury.semantics.loading.earlier_releases import RENAMED_MODULES
from mdd.mercury.semantics.loading.messages import Fault
from mdd.mercury.semantics.loading.outline import FileOutline, Import, Namespace
from mdd.mercury.semantics.types import PRIMITIVE_TYPES, Symbol

_ALWAYS_FROM_LIBRARY = ("builtin", "private_builtin")


class Loader:
    """A user's module hides a library module of the same name from the user's code alone. If the
    library needs its own, that is loaded as `library.NAME`."""

    def __init__(self, finder: ModuleFinder, report: Callable[[Diagnostic], None]) -> None:
        self.modules: dict[str, Module] = {}
        self.report = report
        self.has_missing_modules = False
        self._finder = finder
        self._unfollowed: list[Module] = []
        self._library: dict[str, Module | None] = {}

    def load_main(self, path: str) -> Module:
        """Load a file and every user's module that it needs. Raises `SourceError`."""
        file = self._finder.read(path)
        main = self._register(file, in_library=is_in_library(path))
        self._unfollowed = [self.modules[outline.name] for outline in file.modules]
        followed = []
        while self._unfollowed:
            followed.append(module := self._unfollowed.pop(0))
            self._follow(module)
        for module in followed:
            self._check_links(module)
        return main

    def module(self, name: str, for_library: bool = False) -> Module | None:
        """The module that this name means in the user's code, or in the library's."""
        known = self.modules.get(name)
        if known and not for_library and name not in _ALWAYS_FROM_LIBRARY:
            return known
        name = RENAMED_MODULES.get(name, name)
        if name not in self._library:
            self._library[name] = None
            if file := self._finder.library_file(name):
                self._register(file, in_library=True)
            elif "." in name:
                self.module(name.rpartition(".")[0], for_library=True)
        return self._library[name]

    def definition(self, namespace: Namespace, symbol: Symbol) -> Definition:
        """Raises `KeyError` if there is none."""
        module = self.module(symbol.module)
        if module is None:
            raise KeyError(f"there is no module {symbol.module}")
        return module.definition(namespace, symbol)

    def type_named(self, symbol: Symbol) -> Definition | None:
        """None for a primitive type."""
        try:
            return None if symbol in PRIMITIVE_TYPES else self.definition(Namespace.TYPE, symbol)
        except KeyError:
            return None

    def _register(self, file: FileOutline, in_library: bool) -> Module:
        modules = []
        for outline in file.modules:
            name = outline.name
            if name in self.modules and in_library:
                name = f"library.{name}"
            elif name in self.modules:
                path = self.modules[name].source.path
                self.report(Fault.DUPLICATE_MODULE.at(outline.span, name=name, path=path))
                continue
            modules.append(module := Module(name, outline, file, in_library, self))
            self.modules[name] = module
            if in_library:
                self._library[outline.name] = module
        if not in_library:
            self._unfollowed += modules
        return self.modules[file.modules[0].name] if not modules else modules[0]

    def _follow(self, module: Module) -> None:
        outline = module.outline
        if not module.in_library:
            if parent := outline.name.rpartition(".")[0]:
                self._load_user_module(parent, outline.span)
            for submodule in outline.submodules:
                self._load_user_module(submodule.name, submodule.span)
            for imported in outline.imports:
                self._load_user_module(imported.module, imported.span)

    def _load_user_module(self, name: str, span: Span) -> None:
        if name in self.modules or name in _ALWAYS_FROM_LIBRARY:
            return
        if parent := name.rpartition(".")[0]:
            self._load_user_module(parent, span)
        if name in self.modules:
            return
        try:
            files = self._candidate_files(name)
            if file := next((file for file in files if file.modules[0].name == name), None):
                self._register(file, in_library=False)
        except SourceError as error:
            self.report(Fault.UNREADABLE_MODULE.at(span, name=name, cause=error))
            self.has_missing_modules = True

    def _candidate_files(self, name: str) -> Iterator[FileOutline]:
        yield from self._finder.user_files(name)
        if not is_library_module(RENAMED_MODULES.get(name, name)):
            yield from self._finder.misnamed_files(name)

    def _check_links(self, module: Module) -> None:
        outline = module.outline
        if parent := outline.name.rpartition(".")[0]:
            self._require(parent, module, outline.span)
        for submodule in outline.submodules:
            self._require(submodule.name, module, submodule.span)
        for imported in outline.imports:
            self._require(imported.module, module, imported.span)
            self._check_access(imported, module)

    def _require(self, name: str, importer: Module, span: Span) -> None:
        if self.module(name, importer.in_library) is None:
            self.has_missing_modules = True
            main = next(iter(self.modules.values())).source.path
            self.report(Fault.MISSING_MODULE.at(span, name=name, path=main, hint=self._near(name)))

    def _near(self, name: str) -> str:
        """What to do about a module that was not found."""
        try:
            file = next(self._finder.user_files(name), None)
        except SourceError:
            file = None
        if not file and (meant := similar_name(name, library_module_names(), likeness=0.85)):
            return f"; did you mean `{meant}`? If not, name its folder with `-I DIR`"
        holder = f" ({file.source.path} holds `{file.modules[0].name}`)" if file else ""
        return f"{holder}; name the folder that has it with `-I DIR`"

    def _check_access(self, imported: Import, importer: Module) -> None:
        module = self.modules.get(imported.module)
        parent = module.parent if module else None
        if parent is None or parent.in_library:
            return
        name = imported.module
        inclusions = [child for child in parent.outline.submodules if child.name == name]
        if not inclusions:
            self.report(Fault.NOT_INCLUDED.at(imported.span, name=name, parent=parent.name))
        elif parent not in importer.lineage and not any(i.in_interface for i in inclusions):
            self.report(Fault.PRIVATE_SUBMODULE.at(imported.span, name=name, parent=parent.name))
