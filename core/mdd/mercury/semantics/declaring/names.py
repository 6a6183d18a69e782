"""Looks up the names of types, insts, modes and classes, and explains why one is not found."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mdd.base.source import Diagnostic, Hint
from mdd.mercury.semantics.declaring import messages
from mdd.mercury.semantics.declaring.messages import Fault
from mdd.mercury.semantics.declaring.unknown_names import UnknownName
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.loading.outliner import is_suffix
from mdd.mercury.semantics.types import PRIMITIVE_TYPES, Symbol
from mdd.mercury.semantics.wording import listed
from mdd.mercury.syntax.terms import QualifiedTerm

if TYPE_CHECKING:
    from mdd.mercury.semantics.declaring.module import Definition, Module
    from mdd.mercury.semantics.declaring.scope import ModuleScope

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
        choices = listed([f"`{definition.symbol}`" for definition in found], "or")
        fault = Fault.AMBIGUOUS_NAME
        errors.append(fault.at(use.span, what=namespace.value, name=name, choices=choices))
    elif not found:
        hint = _hint(scope, namespace, use, arity)
        errors.append(hint.added_to(_UNDEFINED[namespace].at(use.span, name=name)))
    return found[0] if found else None


def _hint(scope: ModuleScope, namespace: Namespace, use: QualifiedTerm, arity: int) -> Hint:
    if scope.is_interface:
        for definition in visible(scope.owner.scope, namespace, use, arity):
            is_own = definition.module is scope.owner
            return messages.only_in_implementation(None if is_own else definition.module.name)
    if others := scope.definitions(namespace, use.qualifier, use.name):
        return messages.takes("it", [definition.symbol.arity for definition in others])
    if namespace is Namespace.TYPE and (hint := messages.type_of_other_language(use.name)):
        return hint
    if namespace is Namespace.MODE and _is_type(scope, use):
        return messages.type_as_mode(use.span.line)
    sought = UnknownName(scope, (namespace,), use.qualifier, use.name)
    for module in sought.modules_to_import():
        if any(each.symbol.arity == arity for each in module.definitions(namespace, use.name)):
            return messages.not_imported(module.name)
    return sought.out_of_reach() or sought.misspelt()


def _is_type(scope: ModuleScope, use: QualifiedTerm) -> bool:
    is_primitive = Symbol("builtin", use.name, 0) in PRIMITIVE_TYPES
    return is_primitive or bool(scope.definitions(Namespace.TYPE, use.qualifier, use.name))


def is_own_name(module: Module, head: QualifiedTerm) -> bool:
    return not head.qualifier or is_suffix(".".join(head.qualifier), module.name)


def check_own_name(module: Module, head: QualifiedTerm) -> None:
    """A module can only define names of its own."""
    if not is_own_name(module, head):
        module.report(Fault.WRONG_QUALIFIER.at(head.span, name=head.written_name, own=module.name))
