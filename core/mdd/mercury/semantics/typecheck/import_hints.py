"""The import that would give a name a meaning of the types with which it is used.

`types` are those of the arguments and then, in an expression, of the value.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mdd.base.source import Hint
from mdd.mercury.semantics.declaring.messages import not_imported
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.declaring.unknown_names import EVERYDAY_MODULES, UnknownName
from mdd.mercury.semantics.expansion import tree
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.typecheck.meanings import NEW_PREFIX, Role
from mdd.mercury.semantics.typecheck.store import NamedNode, Store
from mdd.mercury.semantics.typecheck.unification import OpenType, Shape, Unknown, resolved
from mdd.mercury.semantics.types import Symbol
from mdd.mercury.syntax.items import UPDATE_SUFFIX

_VALUE_NAMESPACES = (Namespace.PREDICATE, Namespace.CONSTRUCTOR, Namespace.FIELD)


def unknown_name(node: NamedNode, store: Store) -> UnknownName:
    is_goal = isinstance(node, tree.PredicateCall)
    namespaces = (Namespace.PREDICATE,) if is_goal else _VALUE_NAMESPACES
    name = node.name.name.removeprefix(NEW_PREFIX).removesuffix(UPDATE_SUFFIX)
    return UnknownName(store.vocabulary.scope, namespaces, node.name.qualifier, name)


def for_types(node: NamedNode, types: Sequence[OpenType], store: Store) -> Hint:
    """Only the modules of the types are tried, and that of pairs, which passes for subtraction."""
    shapes = [type_ for type_ in map(resolved, types) if isinstance(type_, Shape)]
    homes = [_home_of(shape.head) for shape in shapes if isinstance(shape.head, Symbol)]
    if node.name.name == "-" and not {"int", "float"}.issuperset(homes):
        homes.append("pair")
    return _first_that_fits(unknown_name(node, store).exporters(homes), node, types, store)


def for_name(node: NamedNode, types: Sequence[OpenType], store: Store) -> Hint:
    """A lone word of unknown type is in many modules by chance, so few are tried for it."""
    sought = unknown_name(node, store)
    is_lone_word = len(types) == 1 and not (node.arguments or node.name.qualifier)
    if is_lone_word and isinstance(resolved(types[0]), Unknown):
        modules = [m for m in sought.modules_to_import() if _is_well_known(m)]
        return _first_that_fits(modules, node, types, store)
    return _first_that_fits(sought.modules_to_import(), node, types, store)


def _is_well_known(module: Module) -> bool:
    return not module.in_library or module.name in EVERYDAY_MODULES


def _first_that_fits(
    modules: Iterable[Module], node: NamedNode, types: Sequence[OpenType], store: Store
) -> Hint:
    """A closure counts only where one is wanted, since any call can be read as one."""
    is_goal = isinstance(node, tree.PredicateCall)
    is_type_known = is_goal or isinstance(resolved(types[-1]), Shape)
    for module in modules:
        meanings = store.vocabulary.meanings_in(
            module, node.name.name, len(node.arguments), is_goal
        )
        likely = [each for each in meanings if is_type_known or each.role is not Role.CLOSURE]
        if any(store.fits(meaning, types) for meaning in likely):
            return not_imported(module.name)
    return Hint()


def _home_of(type_name: Symbol) -> str:
    """The module with the operations on a type."""
    if type_name.module != "builtin":
        return type_name.module
    return "char" if type_name.name == "character" else type_name.name
