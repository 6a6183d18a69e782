"""Checks on the declarations of a user's module, beyond resolving their names."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mdd.semantics.loading.outline import Namespace

if TYPE_CHECKING:
    from mdd.semantics.module import Module


def check_declarations(module: Module) -> None:
    for definition in module.all_definitions(Namespace.MODE):
        module.mode_definition(definition)
    _ = module.types, module.insts, module.type_classes, module.predicates, module.finalisers
