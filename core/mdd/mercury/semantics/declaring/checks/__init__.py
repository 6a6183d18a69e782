"""Checks on the declarations of a user's module, beyond resolving their names."""

from __future__ import annotations

from mdd.mercury.semantics.declaring.checks.classes import check_classes
from mdd.mercury.semantics.declaring.checks.definitions import check_definitions
from mdd.mercury.semantics.declaring.checks.directives import check_directives
from mdd.mercury.semantics.declaring.checks.instances import check_instances
from mdd.mercury.semantics.declaring.checks.predicates import check_predicates
from mdd.mercury.semantics.declaring.checks.strays import check_strays
from mdd.mercury.semantics.declaring.checks.subtypes import check_subtypes
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.loading.outline import Namespace


def resolve_declarations(module: Module) -> None:
    """Resolve every declaration now, so that the errors in their names are reported."""
    for definition in module.all_definitions(Namespace.MODE):
        module.mode_definition(definition)
    _ = module.types, module.insts, module.type_classes, module.predicates, module.finalisers


def check_declarations(module: Module) -> None:
    """For a program in which every name of every declaration was resolved."""
    check_definitions(module)
    check_subtypes(module)
    check_classes(module)
    check_instances(module)
    check_strays(module)
    check_predicates(module)
    check_directives(module)
