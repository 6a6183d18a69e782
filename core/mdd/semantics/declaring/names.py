"""Looks up the names of types, insts, modes and classes, and explains why one is not found."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mdd.semantics.declaring import messages
from mdd.semantics.declaring.messages import Fault
from mdd.semantics.loading.earlier_releases import FORMER
from mdd.semantics.loading.finder import library_module_names
from mdd.semantics.loading.outline import Namespace
from mdd.semantics.loading.outliner import is_suffix
from mdd.syntax.source import Diagnostic
from mdd.syntax.terms import QualifiedTerm

if TYPE_CHECKING:
    from mdd.semantics.module import Definition, Module
    from mdd.semantics.scope import ModuleScope, Qualifier

_UNDEFINED = {
    Namespace.TYPE: Fault.UNDEFINED_TYPE,
    Namespace.INST: Fault.UNDEFINED_INST,
    Namespace.MODE: Fault.UNDEFINED_MODE,
    Namespace.CLASS: Fault.UNDEFINED_CLASS,
}


def visible(
    scope: ModuleScope, namespace: Namespace, use: QualifiedTerm, arity: int
) -> list[Definition]:
    if scope.owner.in_library and not use.qualifier:
        # The library has no ambiguous names, so its imports need not be loaded to rule one out.
        for definition in scope.owner.definitions(namespace, use.name):
            if definition.symbol.arity == arity:
                return [definition]
    found = scope.definitions(namespace, use.qualifier, use.name)
    return [definition for definition in found if definition.symbol.arity == arity]


def look_up(
    scope: ModuleScope,
    namespace: Namespace,
    use: QualifiedTerm,
    errors: list[Diagnostic],
    arity: int | None = None,
) -> Definition | None:
    """The one definition that a use can mean. Otherwise an error is added."""
    arity = len(use.arguments) if arity is None else arity
    found = visible(scope, namespace, use, arity)
    name = f"{use.written_name}/{arity}"
    if len(found) > 1:
        exact = [d for d in found if d.symbol.module == ".".join(use.qualifier)]
        if exact:
            return exact[0]
        own = [definition for definition in found if not definition.module.in_library]
        if len(own) == 1:  # The program may be older than the library's name.
            return own[0]
        choices = messages.alternatives([f"`{definition.symbol}`" for definition in found])
        fault = Fault.AMBIGUOUS_NAME
        errors.append(fault.at(use.span, what=namespace.value, name=name, choices=choices))
    elif not found:
        hint = _hint_for_definition(scope, namespace, use, arity)
        errors.append(_UNDEFINED[namespace].at(use.span, name=name, hint=hint))
    return found[0] if found else None


def _hint_for_definition(
    scope: ModuleScope, namespace: Namespace, use: QualifiedTerm, arity: int
) -> str:
    if scope.is_interface:
        for definition in visible(scope.owner.scope, namespace, use, arity):
            is_own = definition.module is scope.owner
            return messages.only_in_implementation(None if is_own else definition.module.name)
    if others := scope.definitions(namespace, use.qualifier, use.name):
        return messages.other_arities([definition.symbol.arity for definition in others])
    return hint_for_name(scope, (namespace,), use.qualifier, use.name)


def hint_for_name(
    scope: ModuleScope, namespaces: tuple[Namespace, ...], qualifier: Qualifier, name: str
) -> str:
    """The end of a message on a name that is not visible: `; ` and what to do, or nothing."""

    def has_name(module: Module, exported_only: bool = True) -> bool:
        return any(module.outline.has(n, name, exported_only) for n in namespaces)

    for module in _modules_named(scope, qualifier, list(scope.imports)):
        if has_name(module) and scope.imports.get(module.outline.name) and not qualifier:
            return messages.needs_qualifier(module.name, name)
        if not module.in_library and not has_name(module) and has_name(module, False):
            return messages.not_exported(module.name)
    others = [*scope.owner.loader.modules, *library_module_names()]
    hidden = [n for n in dict.fromkeys(others) if n not in scope.imports and n != scope.module]
    hidden = [module for module in hidden if module != FORMER]
    if qualifier or name in hidden:
        hidden.sort(key=lambda module: module != name)
    for module in _modules_named(scope, qualifier, hidden):
        if has_name(module):
            return messages.not_imported(module.name)
    return _similar_name(scope, namespaces, qualifier, name)


def _modules_named(scope: ModuleScope, qualifier: Qualifier, names: list[str]) -> Iterator[Module]:
    for name in names:
        is_wanted = is_suffix(".".join(qualifier), name) if qualifier else name != "private_builtin"
        if is_wanted and (module := scope.owner.loader.module(name)):
            yield module


def _similar_name(
    scope: ModuleScope, namespaces: tuple[Namespace, ...], qualifier: Qualifier, name: str
) -> str:
    import difflib

    known = {
        known
        for module, exported_only in scope.views(qualifier)
        for namespace in namespaces
        for known in module.outline.names(namespace, exported_only)
    }
    similar = difflib.get_close_matches(name, sorted(known - {name}), n=1, cutoff=0.75)
    return messages.did_you_mean(similar[0]) if similar else ""


def check_own_name(module: Module, head: QualifiedTerm) -> None:
    """A module can only define names of its own."""
    if head.qualifier and not is_suffix(".".join(head.qualifier), module.name):
        module.report(Fault.WRONG_QUALIFIER.at(head.span, name=head.written_name, own=module.name))
