"""A method under diagnosis, with everything that it depends on: callees, fields and invariants."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from mdd.java import program as ir
from mdd.java.front.declarations import MethodDeclaration
from mdd.java.front.linker import Linker
from mdd.java.program import ArrayType, ClassType, Type
from mdd.java.refusals import Refusal


class Subject:
    """Raises `Refusal` if the method, or something that it needs, cannot be modelled."""

    def __init__(self, linker: Linker, declaration: MethodDeclaration) -> None:
        self.linker = linker
        self.declaration = declaration
        self.method = linker.method(declaration)
        if refusal := self.method.body_refusal or self.method.contract_refusal:
            raise refusal
        self.methods: list[ir.Method] = []
        self.fields: list[ir.Field] = []
        """Each comes after those that its initial value mentions."""
        self.constants: set[int] = set()
        self.notes: list[str] = []
        self._seen_fields: set[ir.Field] = set()
        self._invariants: dict[ClassType, list[ir.Clause]] = {}
        self._include_method(self.method)
        for parameter in self.method.parameters:
            self._include_invariants(parameter.type)
        self._mark_effects()

    def include(self, *roots: ir.Node) -> None:
        """Take in whatever these nodes depend on."""
        for node in ir.descendants(*roots):
            match node:
                case ir.Call():
                    self._include_method(node.method)
                case ir.FieldAccess():
                    self._include_field(node.field)
                case ir.Constant() if node.type in ir.RANGES:
                    self.constants.add(node.value)

    def fields_of(self, type: ClassType) -> list[ir.Field]:
        members = self.linker.members
        owners = {owner.name for owner in members.lineage(members.declarations.classes[type.name])}
        return [
            field for field in self.fields if not field.is_static and field.owner.name in owners
        ]

    def invariants_of(self, type: ClassType) -> list[ir.Clause]:
        return self._invariants.get(type, [])

    def choices(self) -> Iterator[ir.Choice]:
        for method in self.methods:
            nodes = ir.descendants(method.body) if method.body else ()
            yield from (node for node in nodes if isinstance(node, ir.Choice))

    def _include_method(self, method: ir.Method) -> None:
        if method in self.methods:
            return
        self.methods.append(method)
        if refusal := method.contract_refusal:
            self._note(f"the contract of `{method.name}`", refusal)
        if method.body_refusal and not (
            method.has_postcondition and ir.is_scalar(method.result_type)
        ):
            raise method.body_refusal
        constants = set(self.constants)
        self.include(*method.cases, *filter(None, [method.body]))
        if method.is_library:
            self.constants = constants

    def _include_field(self, field: ir.Field) -> None:
        if field not in self._seen_fields:
            self._seen_fields.add(field)
            self.include(*filter(None, [field.initial]))
            self.fields.append(field)
            self._include_invariants(field.type)

    def _include_invariants(self, type: Type) -> None:
        while isinstance(type, ArrayType):
            type = type.element
        if not isinstance(type, ClassType) or type in self._invariants:
            return
        members = self.linker.members
        checked = self._invariants[type] = []
        if any(clause.keyword == "helper" for clause in self.declaration.clauses):
            return
        for owner in members.lineage(members.declarations.classes[type.name]):
            for written in owner.invariants:
                try:
                    invariant = self.linker.invariant(owner, written)
                except Refusal as refusal:
                    self._note("an invariant", refusal)
                else:
                    checked.append(invariant)
                    self.include(invariant)

    def _note(self, what: str, refusal: Refusal) -> None:
        self.notes.append(f"Passed over {what}. Line {refusal.span.line}: {refusal.message}.")

    def _mark_effects(self) -> None:
        bodies = {m: list(ir.descendants(m.body)) for m in self.methods if m.body is not None}
        while changed := [m for m in bodies if not m.changes_memory and _writes(bodies[m])]:
            for method in changed:
                method.changes_memory = True


def _writes(nodes: Iterable[ir.Node]) -> bool:
    return any(
        (isinstance(node, ir.Assign) and not isinstance(node.target, ir.Local))
        or (isinstance(node, ir.Call) and node.method.changes_memory)
        for node in nodes
    )
