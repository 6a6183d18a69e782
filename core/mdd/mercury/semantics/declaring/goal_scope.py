"""What a goal that the user types can see: its module's names, and those of any that it needs."""

from __future__ import annotations

from collections.abc import Iterable

from mdd.base.source import Diagnostic
from mdd.mercury.semantics.cures import AddImport
from mdd.mercury.semantics.declaring.scope import ModuleScope


def widened(scope: ModuleScope, errors: Iterable[Diagnostic]) -> ModuleScope | None:
    """With the imports that the errors advise, unless it has them all. Imports are added only as
    they are missed, so that no name of the module's own becomes ambiguous."""
    advised = [cure.module for each in errors for cure in each.cures if isinstance(cure, AddImport)]
    imports = scope.imports | dict.fromkeys(advised, False)
    if imports == scope.imports:
        return None
    wider = ModuleScope(scope.owner, is_interface=False)
    wider.imports = imports
    return wider
