"""All the C of one module, gathered from its pragmas."""

from __future__ import annotations

import re
from dataclasses import field

from mdd.base.cache import digest
from mdd.base.records import entity, immutable
from mdd.base.source import Diagnostic, SourceError, Span
from mdd.mercury.engine.foreign.building import wrappers
from mdd.mercury.engine.foreign.building.fragments import (
    Fragment,
    FragmentKind,
    fragments_of_file,
    fragments_of_string,
)
from mdd.mercury.engine.foreign.building.messages import Fault
from mdd.mercury.engine.foreign.building.signatures import CType, Holding, Slot, c_type_of, slots_of
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import Predicate, TypeDefinition
from mdd.mercury.semantics.declaring import foreign
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.program import Module, Program
from mdd.mercury.semantics.types import Kind, Symbol
from mdd.mercury.syntax.items import MutableItem, PragmaItem
from mdd.mercury.syntax.terms import (
    Compound,
    IntegerTerm,
    StringTerm,
    Term,
    atom_name,
    list_elements,
    qualified,
)

_C_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)


@immutable
class NamedMutable:
    """A mutable that C knows as a variable. A constant one has no setter."""

    c_name: str
    getter: ProcedureHead
    setter: ProcedureHead | None


EntryKey = ProcedureHead | Symbol | NamedMutable
"""What an entry is for: a procedure, the values of an enumeration, or a mutable."""


@entity
class ModuleCode:
    module: Module
    declarations: list[Fragment] = field(default_factory=list)
    local: set[Fragment] = field(default_factory=set)
    """The declarations that other modules do not see."""
    prototypes: list[Fragment] = field(default_factory=list)
    """Declarations that mdd writes, for the module's exports and mutables."""
    definitions: list[Fragment] = field(default_factory=list)
    entries: dict[EntryKey, Fragment] = field(default_factory=dict)
    exports: dict[str, ProcedureHead] = field(default_factory=dict)
    imports: list[str] = field(default_factory=list)
    """The modules whose declarations it is known to need."""
    unreadable: list[Diagnostic] = field(default_factory=list)
    """About the files that it includes."""


def may_have_c(module: Module) -> bool:
    return "foreign_" in module.source.text


def code_of(program: Program, module: Module) -> ModuleCode:
    return _Gatherer(program, module).gather()


class _Gatherer:
    def __init__(self, program: Program, module: Module) -> None:
        self._program = program
        self._module = module
        self._code = ModuleCode(module, imports=[each.name for each in module.lineage[:0:-1]])

    def gather(self) -> ModuleCode:
        readers = {
            "foreign_export_enum": self._add_exported_enumeration,
            "foreign_decl": self._add_declarations,
            "foreign_code": self._add_definitions,
            "foreign_import_module": self._add_import,
            "foreign_export": self._add_export,
            "foreign_proc": self._add_procedures,
        }
        for name, read in readers.items():
            for pragma in foreign.c_pragmas(self._module, name):
                read(pragma)
        for item, _ in self._module.outline.entries(Namespace.DIRECTIVE, ""):
            if isinstance(item, MutableItem) and item.c_name and _C_NAME.fullmatch(item.c_name):
                self._add_mutable(item, item.c_name)
        if any(foreign.c_pragmas(self._module, "foreign_enum")):
            for definition in filter(lambda each: each.c_values, self._module.types):
                entry = wrappers.enumeration_entry(self._entry_name(), definition.c_values)
                self._code.entries[definition.symbol] = entry
        return self._code

    def _entry_name(self) -> str:
        return f"mdd_entry_{digest(self._module.name)[:12]}_{len(self._code.entries)}"

    def _add_declarations(self, pragma: PragmaItem) -> None:
        fragments = self._fragments(pragma.arguments[-1])
        self._code.declarations += fragments
        if len(pragma.arguments) == 3 and atom_name(pragma.arguments[1]) == "local":
            self._code.local.update(fragments)

    def _add_definitions(self, pragma: PragmaItem) -> None:
        self._code.definitions += self._fragments(pragma.arguments[-1])

    def _fragments(self, code: Term) -> list[Fragment]:
        match code:
            case StringTerm():
                return fragments_of_string(code)
            case Compound("include_file", (StringTerm(name),)):
                try:
                    finder = self._program.finder
                    return fragments_of_file(finder.read_beside(self._module.source, name))
                except SourceError as error:
                    self._code.unreadable.append(Fault.C_FILE_UNREADABLE.at(code.span, cause=error))
        return []

    def _add_import(self, pragma: PragmaItem) -> None:
        if name := qualified(pragma.arguments[-1]):
            self._code.imports.append(name.written_name)

    def _slots(self, head: ProcedureHead) -> list[Slot]:
        slots = slots_of(self._program, head)
        self._code.imports += [slot.c_type.home for slot in slots if slot.c_type.home]
        return slots

    def _targets(self, pragma: PragmaItem) -> list[Predicate]:
        target = pragma.target
        assert target is not None
        wanted = Kind(target.keyword), target.arity
        named = self._module.scope.predicates(target.head.qualifier, target.head.name)
        own_first = sorted(named, key=lambda each: each.symbol.module != self._module.name)
        return [p for p in own_first if p.signature and (p.kind, p.symbol.arity) == wanted]

    def _add_procedures(self, pragma: PragmaItem) -> None:
        for predicate in self._targets(pragma):
            for number, procedure in predicate.c_procedures.items():
                if procedure.span == pragma.span:
                    head = self._program.heads(predicate)[number]
                    slots = self._slots(head)
                    entry = wrappers.procedure_entry(self._entry_name(), procedure, slots)
                    self._code.entries[head] = entry

    def _add_export(self, pragma: PragmaItem) -> None:
        name = pragma.arguments[-1]
        for predicate in self._targets(pragma)[:1]:
            number = foreign.mode_number_of(self._module, pragma, predicate)
            if (
                number is not None
                and isinstance(name, StringTerm)
                and _C_NAME.fullmatch(name.value)
            ):
                head = self._code.exports[name.value] = self._program.heads(predicate)[number]
                slots = self._slots(head)
                prototype, function = wrappers.export_wrapper(name.value, head, slots, pragma.span)
                self._code.prototypes.append(prototype)
                self._code.definitions.append(function)

    def _add_mutable(self, item: MutableItem, name: str) -> None:
        getter, setter = (self._accessor(f"{verb}_{item.name}") for verb in ("get", "set"))
        assert getter is not None and getter.predicate.signature is not None
        c_type = c_type_of(self._program, getter.predicate.signature.arguments[0])
        if c_type.holding is Holding.PACKED:
            c_type = CType()
        variable = f"{c_type.name} {name};"
        self._code.prototypes.append(_variable(f"extern {variable}", name, item.span))
        self._code.definitions.append(_variable(variable, name, item.span))
        entry = wrappers.mutable_entry(self._entry_name(), name, c_type, item.span)
        self._code.entries[NamedMutable(name, getter, setter)] = entry

    def _accessor(self, name: str) -> ProcedureHead | None:
        found = [each for each in self._module.predicates_named(name) if each.symbol.arity == 1]
        return self._program.heads(found[0])[0] if found else None

    def _add_exported_enumeration(self, pragma: PragmaItem) -> None:
        _, type_name, *options = pragma.arguments
        definition = self._enumeration(type_name)
        if definition is None:
            return
        base = self._program.base_of(definition)
        if base.c_values:
            self._code.imports.append(base.symbol.module)
        values = {
            each.name: base.c_values[each.index].value if base.c_values else each.index
            for each in base.constructors
        }
        for constructor, name in _exported_names(definition, options).items():
            if _C_NAME.fullmatch(name):
                text = f"#define {name} ({' '.join(str(values[constructor]).split())})"
                macro = Fragment(text, FragmentKind.MACRO, frozenset([name]), [pragma.span])
                self._code.declarations.append(macro)

    def _enumeration(self, term: Term) -> TypeDefinition | None:
        match term:
            case Compound("/", (written, IntegerTerm(arity))) if name := qualified(written):
                for view in self._module.scope.views(name.qualifier):
                    for each in view.module.definitions(Namespace.TYPE, name.name):
                        if each.symbol.arity == arity:
                            return self._program.type_definition(each.symbol)
        return None


def _variable(text: str, name: str, span: Span) -> Fragment:
    return Fragment(text, FragmentKind.VARIABLE, frozenset([name]), [span])


def _exported_names(definition: TypeDefinition, options: list[Term]) -> dict[str, str]:
    """By constructor. `options` are the pragma's attributes and overrides, if it has them."""
    prefix, names = "", {each.name: each.name for each in definition.constructors}
    for attribute in (list_elements(options[0]) if options else None) or ():
        match attribute:
            case Compound("prefix", (StringTerm(text),)):
                prefix = text
            case Compound("uppercase"):
                names = {name: name.upper() for name in names}
    overrides = foreign.strings_by_constructor(options[1]) if len(options) > 1 else {}
    return {c: prefix + (overrides[c].value if c in overrides else n) for c, n in names.items()}
