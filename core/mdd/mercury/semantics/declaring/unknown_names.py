"""Where a name that a module cannot see might be found."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from mdd.base.records import immutable
from mdd.base.similarity import similar_name
from mdd.base.source import Hint
from mdd.mercury.project.library import library_modules_mentioning
from mdd.mercury.semantics.declaring import messages
from mdd.mercury.semantics.loading.earlier_releases import FORMER, FORMER_OPS
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.loading.outliner import is_suffix

if TYPE_CHECKING:
    from mdd.mercury.semantics.declaring.module import Module
    from mdd.mercury.semantics.declaring.scope import ModuleScope, Qualifier

EVERYDAY_MODULES = (
    *("int", "list", "string", "bool", "maybe", "float", "char", "io", "require", "solutions"),
    *("pair", "map", "set", "math", "array", "assoc_list", "exception", "unit"),
)
_NEVER_SUGGESTED = (FORMER, FORMER_OPS, "private_builtin", "prolog")


@immutable
class UnknownName:
    scope: ModuleScope
    namespaces: tuple[Namespace, ...]
    qualifier: Qualifier
    name: str

    def modules_to_import(self) -> Iterator[Module]:
        """Those that export the name and are not imported, the likeliest first."""
        loaded = self.scope.owner.loader.modules.values()
        users = [module.name for module in loaded if not module.in_library]
        written = ".".join(self.qualifier)
        mentioning = library_modules_mentioning(self.name.replace("[|]", "[]"))
        likely = [m for m in (written, self.name, *EVERYDAY_MODULES) if m in mentioning]
        others = [module for module in mentioning if module not in _NEVER_SUGGESTED]
        return self.exporters([*users, *likely, *others])

    def exporters(self, names: Iterable[str]) -> Iterator[Module]:
        """Those of these modules that export the name and are not imported."""
        scope = self.scope
        absent = (name for name in names if name not in scope.imports and name != scope.module)
        return (module for module in self._modules(absent) if self._is_in(module))

    def out_of_reach(self) -> Hint:
        """A remark on an imported module that has the name."""
        for module in self._modules(self.scope.imports):
            is_exported = self._is_in(module)
            if is_exported and self.scope.imports.get(module.outline.name) and not self.qualifier:
                return messages.needs_qualifier(module.name, self.name)
            if not (is_exported or module.in_library) and self._is_in(module, exported_only=False):
                return messages.not_exported(module.name)
        return Hint()

    def misspelt(self) -> Hint:
        if not self.scope.owner.may_guess():
            return Hint()
        known = (
            known
            for module, exported_only in self.scope.views(self.qualifier)
            for namespace in self.namespaces
            for known in module.outline.names(namespace, exported_only)
        )
        return messages.did_you_mean(self.name, similar_name(self.name, known))

    def _modules(self, names: Iterable[str]) -> Iterator[Module]:
        written = ".".join(self.qualifier)
        for name in dict.fromkeys(names):
            is_wanted = is_suffix(written, name) if written else name != "private_builtin"
            if is_wanted and (module := self.scope.owner.loader.module(name)):
                yield module

    def _is_in(self, module: Module, exported_only: bool = True) -> bool:
        return any(module.outline.has(each, self.name, exported_only) for each in self.namespaces)
