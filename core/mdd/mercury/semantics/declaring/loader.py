"""Loads the modules of a program: the user's all at once, the library's when they are needed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

from mdd.base.similarity import similar_name
from mdd.base.source import Diagnostic, Source, SourceError, Span
from mdd.mercury.project.files import MOST_FOLDERS, declared_module, is_within
from mdd.mercury.project.finder import ModuleFinder
from mdd.mercury.project.library import is_in_library, library_module_names
from mdd.mercury.semantics.declaring.foreign import modules_imported_by_c
from mdd.mercury.semantics.declaring.module import Definition, Module
from mdd.mercury.semantics.loading.earlier_releases import (
    FORMER_OPS,
    RENAMED_MODULES,
    is_for_former_ops,
)
from mdd.mercury.semantics.loading.messages import Fault, first_few
from mdd.mercury.semantics.loading.outline import FileOutline, Import, Namespace
from mdd.mercury.semantics.loading.stored_outlines import OutlineReader, library_file
from mdd.mercury.semantics.types import PRIMITIVE_TYPES, Symbol

_ALWAYS_FROM_LIBRARY = ("builtin", "private_builtin")


class Loader:
    """A user's module hides a library module of the same name from the user's code alone. If the
    library needs its own, that is loaded as `library.NAME`."""

    def __init__(
        self,
        finder: ModuleFinder,
        outlines: OutlineReader,
        report: Callable[[Diagnostic], None],
    ) -> None:
        self.modules: dict[str, Module] = {}
        self.report = report
        self.has_missing_modules = False
        self.uses_former_ops = False
        self.finder = finder
        self._outlines = outlines
        self._explained: set[str] = set()
        """The modules that were found, but have an error that keeps them from being loaded."""
        self._unfollowed: list[Module] = []
        self._library: dict[str, Module | None] = {}

    def load_main(self) -> Module:
        """Load the main file and every user's module that it needs. Raises `SourceError`."""
        path = self.finder.main_path
        file = self._outlines.outline(self.finder.read(path))
        main = self._register(file, in_library=is_in_library(path))
        self._unfollowed = [self.modules[outline.name] for outline in file.modules]
        followed = []
        while self._unfollowed:
            wave, self._unfollowed = self._unfollowed, []
            links = [link for module in wave for link in _links_of(module)]
            self._outlines.prepare(self._sources_for(links))
            for name, span in links:
                self._load_user_module(name, span)
            followed += wave
        self.uses_former_ops = "ops" not in self.modules and any(map(_uses_former_ops, followed))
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
            if file := library_file(name):
                self._register(file, in_library=True)
            elif "." in name:
                self.module(name.rpartition(".")[0], for_library=True)
        return self._library[name]

    def imported(self, name: str, importer: Module) -> Module | None:
        """The module that an import means."""
        if name == "ops" and self.uses_former_ops and not importer.in_library:
            name = FORMER_OPS
        return self.module(name, importer.in_library)

    def has_loaded(self, library_module: str) -> bool:
        return self._library.get(library_module) is not None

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

    def _sources_for(self, links: list[tuple[str, Span]]) -> Iterator[Source]:
        """A submodule is left out until its parent is known not to hold it."""
        for name, span in reversed(dict(reversed(links)).items()):
            parent = name.rpartition(".")[0]
            is_wanted = name not in self.modules and name not in _ALWAYS_FROM_LIBRARY
            if is_wanted and (not parent or parent in self.modules):
                with suppress(SourceError):
                    yield from map(self.finder.read, self.finder.find(name, span.source)[:1])

    def _load_user_module(self, name: str, span: Span) -> None:
        if name in self.modules or name in _ALWAYS_FROM_LIBRARY:
            return
        if parent := name.rpartition(".")[0]:
            self._load_user_module(parent, span)
        if name in self.modules:
            return
        paths = self.finder.find(name, span.source)
        if len(paths) > 1:
            way = self.finder.workspace.way_to_add_a_folder
            files = first_few(paths)
            self._fail(name, Fault.AMBIGUOUS_MODULE.at(span, name=name, files=files, way=way))
        elif paths:
            try:
                file = self._outlines.outline(self.finder.read(paths[0]))
                if file.modules[0].name == name:
                    self._register(file, in_library=False)
            except SourceError as error:
                self._fail(name, Fault.UNREADABLE_MODULE.at(span, name=name, cause=error))

    def _fail(self, name: str, error: Diagnostic) -> None:
        self.report(error)
        self._explained.add(name)
        self.has_missing_modules = True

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
        is_explained = any(f"{name}.".startswith(f"{each}.") for each in self._explained)
        if not is_explained and self.module(name, importer.in_library) is None:
            self.has_missing_modules = True
            roots = self.finder.all_roots or [self.finder.main_folder]
            place = first_few([a for a in roots if sum(is_within(a, b) for b in roots) == 1])
            self.report(
                Fault.MISSING_MODULE.at(span, name=name, place=place, hint=self._near(name))
            )

    def _near(self, name: str) -> str:
        """What to do about a module that was not found."""
        cure = f"name its folder {self.finder.workspace.way_to_add_a_folder}"
        if self.finder.unsearched:
            large = self.finder.unsearched[0]
            return f" ({large} has over {MOST_FOLDERS} folders, too many to search); {cure}"
        if file := self.finder.misnamed_file(name):
            return f" ({file.path} holds `{declared_module(file)}`); {cure}"
        known = [*self.finder.module_names(), *library_module_names()]
        if meant := similar_name(name, [each for each in known if each != name], likeness=0.85):
            return f"; did you mean `{meant}`? If not, {cure}"
        return f"; {cure}"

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


def _links_of(module: Module) -> Iterator[tuple[str, Span]]:
    """The modules that one of the user's needs, and where it says so."""
    outline = module.outline
    if not module.in_library:
        if parent := outline.name.rpartition(".")[0]:
            yield parent, outline.span
        yield from ((each.name, each.span) for each in outline.submodules)
        yield from ((each.module, each.span) for each in outline.imports)
        yield from ((each.written_name, each.span) for each in modules_imported_by_c(module))


def _uses_former_ops(module: Module) -> bool:
    imports_ops = any(each.module == "ops" for m in module.lineage for each in m.outline.imports)
    return imports_ops and is_for_former_ops(module.source.text)
