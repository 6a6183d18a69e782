"""The state shared while one variant of one procedure is written: its values and its events."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from mdd.base.records import immutable
from mdd.mercury.engine.codegen.bindings import types_bound_in
from mdd.mercury.engine.codegen.target import Callee, Variant
from mdd.mercury.engine.codegen.unfolding import Unfolder
from mdd.mercury.engine.native.codegen.flow import Flow, Local, Operand, Sighting
from mdd.mercury.engine.native.codegen.words import UnsupportedError, WordKind, kind_of, literal
from mdd.mercury.engine.native.host import NativeHost
from mdd.mercury.engine.placement import EventPlacement
from mdd.mercury.engine.python_code import Constant, Names
from mdd.mercury.engine.runtime.events import Port, Site
from mdd.mercury.engine.values.runtime_types import RuntimeType, symbol_of
from mdd.mercury.semantics.checked import Goal, Negation, Procedure
from mdd.mercury.semantics.typed import Variable
from mdd.mercury.semantics.types import Type, TypeVariable, variables_of


@immutable
class Link:
    """In a procedure's table, another procedure."""

    routine: Callee
    variant: Variant


class Curried(dict[Any, Any]):
    """`Curried(function, 2)[a][b]` is `function((a, b))`, worked out once."""

    def __init__(self, function: Callable[[tuple[Any, ...]], Any], count: int, *given: Any) -> None:
        self._function, self._count, self._given = function, count, given

    def __missing__(self, key: Any) -> Any:
        given = (*self._given, key)
        is_whole = len(given) == self._count
        made = self._function(given) if is_whole else Curried(self._function, self._count, *given)
        return self.setdefault(key, made)


class Context:
    def __init__(
        self, host: NativeHost, routine: Callee, procedure: Procedure, variant: Variant
    ) -> None:
        self.host = host
        self.machine = host.target
        self.routine = routine
        self.variant = variant
        self.counts = variant is Variant.COUNTING and routine.has_events
        if not self.counts:
            procedure = Unfolder(self.machine, variant is Variant.COUNTING).unfolded(procedure)
        self.procedure = procedure
        self.flow = Flow()
        self.declared: dict[str, WordKind] = {}
        self.table: dict[str, Any] = {}
        self.makes_calls = False
        self._names, self._table_names = Names(), Names()
        self._variable_names: dict[tuple[Variable, WordKind], str] = {}
        self._in_table: dict[Any, str] = {}
        self.found_types = list(dict.fromkeys(types_bound_in(procedure.body)))
        self.types = {
            variable: self.temporary(f"type_{variable.name}", WordKind.OBJECT)
            for variable in (*procedure.type_parameters, *self.found_types)
        }

    # Variables

    def temporary(self, hint: str, kind: WordKind) -> Local:
        """The hint begins with a prefix that nothing in C or in `runtime.h` has."""
        name = self._names.fresh(hint)
        self.declared[name] = kind
        return Local(name, kind)

    def local(self, variable: Variable, kind: WordKind) -> Local:
        if (variable, kind) not in self._variable_names:
            name = self.temporary(f"v_{variable.name}" if variable.name else "v", kind).name
            self._variable_names[variable, kind] = name
        return Local(self._variable_names[variable, kind], kind)

    def kind_of(self, variable: Variable) -> WordKind:
        return kind_of(self.machine.types, variable.type)

    def bind(self, variable: Variable, operand: Operand) -> None:
        if variable in self.flow.point.operands:
            raise UnsupportedError("a partly built term")
        self.flow.point.operands[variable] = operand

    def assign(self, variable: Variable, kind: WordKind, text: str, is_owned: bool = True) -> Local:
        """Bind the variable to the value of some C, which gives a reference unless told not."""
        local = self.local(variable, kind)
        if kind is WordKind.OBJECT and is_owned:
            local.owner = self.flow.own()
            text = f"owned[{local.owner}] = {text}"
        self.flow.emit(f"{local.text} = {text};")
        self.bind(variable, local)
        return local

    def operand(self, variable: Variable) -> Operand:
        if variable not in self.flow.point.operands:
            raise UnsupportedError("a partly built term")
        return self.flow.point.operands[variable]

    def text(self, variable: Variable, kind: WordKind | None = None) -> str:
        return self.spell(self.operand(variable), kind or self.kind_of(variable))

    def spell(self, operand: Operand, kind: WordKind) -> str:
        """An object is borrowed. To box one emits a line, so that the call owns it."""
        if isinstance(operand, Constant):
            is_object = kind is WordKind.OBJECT
            return self.refer(operand.value) if is_object else literal(operand.value, kind)
        if operand.kind is kind:
            return operand.text
        if operand.kind is WordKind.OBJECT:
            return f"unbox_{kind.name.lower()}({operand.text})"
        if kind is not WordKind.OBJECT:
            raise UnsupportedError("a value that is not of its type")
        boxed = self.temporary("t_boxed", kind)
        self.flow.emit(f"{boxed.text} = owned[{self.flow.own()}] = {self.reference(operand)};")
        return boxed.text

    def reference(self, operand: Operand) -> str:
        """C that gives a new reference to the value as an object."""
        if isinstance(operand, Local) and operand.kind is not WordKind.OBJECT:
            return f"box_{operand.kind.name.lower()}({operand.text})"
        return f"retain({self.spell(operand, WordKind.OBJECT)})"

    # The table of constants

    def refer(self, value: Any, hint: str = "") -> str:
        key: object = value if isinstance(value, Link) else id(value)
        if type(value) in (int, str):
            key = (value,)
        if key not in self._in_table:
            name = self._table_names.fresh(f"the_{hint or _hint_for(value)}")
            self._in_table[key], self.table[name] = name, value
        return f"table->{self._in_table[key]}"

    def remembered(self, mapping: Any, hint: str, keys: list[Operand]) -> Local:
        """Emit `mapping[a][b]...`, which lasts as long as the machine does."""
        found, source = self.temporary(f"t_{hint}", WordKind.OBJECT), self.refer(mapping, hint)
        for key in keys:
            text = f"remembered(run, {source}, {self.spell(key, WordKind.OBJECT)})"
            self.flow.emit(f"if (!({found.text} = {text})) {self.flow.leave}")
            source = found.text
        return found

    def type_operand(self, type_: Type) -> Operand:
        types = self.machine.types
        if not any(variable in self.types for variable in variables_of(type_)):
            return Constant(types.resolve(type_, {}))
        if isinstance(type_, TypeVariable):
            return self.types[type_]
        symbol = symbol_of(type_)
        family: Any = types.family(symbol)
        if symbol.arity > 1:
            family = Curried(partial(_item, family), symbol.arity)
        arguments = [self.type_operand(argument) for argument in type_.arguments]
        return self.remembered(family, f"{symbol.name}_type", arguments)

    # Events

    @property
    def _placement(self) -> EventPlacement:
        return self.machine.placement(self.procedure)

    def _sighting(self, site: Site) -> Sighting:
        parameters, operands = self.procedure.parameters, self.flow.point.operands
        return Sighting(site, {v: o for v, o in operands.items() if v.name or v in parameters})

    def begin_call(self, goal: Goal) -> None:
        """The frame must say where it is before any other code can run."""
        self.makes_calls = True
        self.flow.flush()
        if self.counts:
            place = self.flow.add_place((self._sighting(self._placement.calls[goal]),))
            self.flow.emit(f"f->frame.place = {place};")

    def enter(self, goal: Goal) -> None:
        if self.counts:
            self._event(self._placement.entering[goal])

    def leave_negation(self, goal: Negation, holds: bool) -> None:
        if self.counts:
            placement = self._placement
            self._event((placement.negation_holds if holds else placement.negation_fails)[goal])

    def _event(self, site: Site) -> None:
        self.flow.point.pending += (self._sighting(site),)
        self.flow.point.latest = site

    def interface_event(self, port: Port) -> None:
        if self.counts:
            self.flow.point.pending += (self.interface_sighting(port),)

    def interface_sighting(self, port: Port) -> Sighting:
        procedure = self.procedure
        bound = {
            parameter: self.operand(parameter)
            for parameter, flow in zip(procedure.parameters, procedure.head.flows, strict=True)
            if flow.is_input or (port is Port.EXIT and flow.is_output)
        }
        return Sighting(self._placement.interface(port, self.flow.point.latest), bound)


def _item(mapping: Any, key: Any) -> Any:
    return mapping[key]


def _hint_for(value: Any) -> str:
    match value:
        case Link():
            return value.routine.stem
        case RuntimeType():
            return f"type_{value.symbol.name}"
        case int():
            return f"number_{value}"
        case tuple():
            return "term" if value else "empty"
    return type(value).__name__.lower()
