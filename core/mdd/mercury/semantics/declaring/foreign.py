"""Reads the pragmas that give C for a procedure or a type. Those of other languages are ignored."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mdd.base.source import Diagnostic
from mdd.mercury.semantics.declarations import CProcedure, Predicate, TypeDefinition
from mdd.mercury.semantics.insts import InstVariable, Mode, substitute_mode
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.syntax.item_parts import split_off
from mdd.mercury.syntax.items import PragmaItem
from mdd.mercury.syntax.pragma_items import foreign_variables, names_c
from mdd.mercury.syntax.terms import (
    Compound,
    IntegerTerm,
    QualifiedTerm,
    StringTerm,
    Term,
    atom_name,
    list_elements,
    qualified,
)

if TYPE_CHECKING:
    from mdd.mercury.semantics.declaring.module import Module


def c_pragmas(module: Module, *names: str) -> Iterator[PragmaItem]:
    """In the order of the text."""
    for item, _ in module.outline.entries(Namespace.DIRECTIVE, ""):
        if isinstance(item, PragmaItem) and item.name in names and names_c(item.arguments[0]):
            yield item


def modules_imported_by_c(module: Module) -> list[QualifiedTerm]:
    """They are part of the program, though no Mercury may import them."""
    pragma = "foreign_import_module"
    pragmas = c_pragmas(module, pragma) if pragma in module.source.text else ()
    return [name for each in pragmas if (name := qualified(each.arguments[-1]))]


def add_c_procedure(module: Module, pragma: PragmaItem, predicate: Predicate) -> None:
    language, head, attributes, code = pragma.arguments
    number = mode_number_of(module, pragma, predicate)
    if names_c(language) and isinstance(code, StringTerm) and number is not None:
        names = frozenset(filter(None, map(atom_name, list_elements(attributes) or [attributes])))
        procedure = CProcedure(foreign_variables(head), names, code, head.span, pragma.span)
        predicate.c_procedures.setdefault(number, procedure)


def mode_number_of(module: Module, pragma: PragmaItem, predicate: Predicate) -> int | None:
    """Which of the declared modes a pragma names."""
    assert pragma.target is not None and pragma.target.modes is not None
    errors: list[Diagnostic] = []
    written = tuple(module.scope.resolve_mode(term, errors) for term in pragma.target.modes)
    for number, declaration in enumerate(predicate.modes):
        if _with_numbered_variables(declaration.modes) == _with_numbered_variables(written):
            return number
    return 0 if len(predicate.modes) == 1 else None


class _Numbering(dict[str, InstVariable]):
    def get(self, name: str, default: object = None) -> InstVariable:
        return self.setdefault(name, InstVariable(str(len(self))))


def _with_numbered_variables(modes: tuple[Mode, ...]) -> list[Mode]:
    numbering = _Numbering()
    return [substitute_mode(mode, numbering) for mode in modes]


def c_values_of(module: Module, definition: TypeDefinition) -> tuple[StringTerm, ...]:
    """What a `foreign_enum` pragma gives for each constructor, if it gives something for all."""
    for pragma in c_pragmas(module, "foreign_enum"):
        match pragma.arguments:
            case (_, Compound("/", (name, IntegerTerm(arity))), pairs) if (
                written := qualified(name)
            ) and (written.name, arity) == (definition.symbol.name, definition.symbol.arity):
                values = strings_by_constructor(pairs)
                if all(each.name in values for each in definition.constructors):
                    return tuple(values[each.name] for each in definition.constructors)
    return ()


def strings_by_constructor(pairs: Term) -> dict[str, StringTerm]:
    """Of a list such as `[red - "RED", green - "GREEN"]`."""
    found = {}
    for pair in list_elements(pairs) or ():
        constructor, text = split_off(pair, "-")
        if (name := qualified(constructor)) and isinstance(text, StringTerm):
            found[name.name] = text
    return found
