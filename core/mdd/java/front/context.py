"""What the checker knows at a point in a method: the variables in scope, and the site in hand."""

from __future__ import annotations

import copy
import dataclasses
import itertools
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol, Self

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front import operators, reading, surface
from mdd.java.front.declarations import ClassDeclaration, FieldDeclaration, MethodDeclaration
from mdd.java.front.members import Members
from mdd.java.front.tree import Node, parse_java_expression
from mdd.java.program import Overflow, Role
from mdd.java.refusals import Refusal
from mdd.java.types import (
    RANGES,
    ClassType,
    Primitive,
    Type,
    TypeVariable,
    is_determined,
    is_reference,
    is_scalar,
    unboxed,
    widens,
)


@dataclass(frozen=True)
class Editable:
    """What is needed to make up edits of a site, and to check them."""

    node: Node
    """The text that an edit replaces."""
    method: ir.Method
    types: dict[Span, Type]
    """Those of the expressions in it."""
    variables: Callable[[], dict[str, Type]]
    """The locals and fields that it could name."""
    checked: Callable[[str], ir.Expression]
    """Another text in its place. Raises `Refusal` if that would not compile."""


class Links(Protocol):
    """Gives the checked form of the members that an expression names."""

    members: Members
    editable: dict[ir.Site, Editable]

    def method(self, declaration: MethodDeclaration) -> ir.Method: ...

    def initializer(self, owner: ClassDeclaration, is_static: bool) -> ir.Method: ...

    def field(self, declaration: FieldDeclaration) -> ir.Field: ...

    def constant(self, declaration: FieldDeclaration) -> ir.Expression | None: ...

    def refuse_field(self, declaration: FieldDeclaration, refusal: Refusal) -> None: ...

    def site(
        self, span: Span, returns_bare_variable: bool = False, gap: ir.Gap | None = None
    ) -> ir.Site: ...


class Context(ABC):
    def __init__(
        self,
        links: Links,
        owner: ClassDeclaration,
        method: ir.Method,
        overflow: Overflow,
        has_suspects: bool = False,
    ) -> None:
        self._links = links
        self._members = links.members
        self._owner = owner
        self._method = method
        self._overflow = overflow
        self._has_suspects = has_suspects
        self._site: ir.Site | None = None
        self._is_edit = False
        """Written code is taken to compile. An edit is held to Java's rules more strictly."""
        self._temporaries = itertools.count()
        self._types: dict[Span, Type] = {}
        self._scopes: list[dict[str, ir.Expression]] = [{p.slot: p for p in method.parameters}]
        self._unassigned: frozenset[str] = frozenset()
        self._final_locals: set[str] = set()
        """Those declared so, and those that a lambda or a class uses."""
        self._written_targets: set[str] = set()
        """What the method, as written, assigns to."""
        self.local_types: dict[str, TypeVariable | ClassDeclaration] = {}
        self.last_resort: dict[str, ir.Local] = {}
        """What a name means if it is no variable in scope and no field."""

    @abstractmethod
    def check(self, expression: surface.Expression, expected: Type | None = None) -> ir.Expression:
        """`expected` guides inference. The result is not converted to it."""

    @abstractmethod
    def _variables_in_reach(self) -> dict[str, Type]: ...

    def type(self, name: surface.TypeName) -> Type:
        return self._members.type(name, self._owner, self.local_types)

    def without_suspects(self) -> Self:
        self._has_suspects = False
        return self

    def bind(self, name: str, meaning: ir.Expression) -> None:
        self._scopes[-1][name] = meaning

    def _declare(self, name: str, type: Type) -> ir.Local:
        """Locals of one name and type share a slot, since their scopes cannot overlap."""
        first = self._method.locals.setdefault(name, ir.Local(type, name))
        local = first if first.type == type else ir.Local(type, f"{name}#{type}")
        self.bind(name, local)
        return local

    def _temporary(self, type: Type) -> ir.Local:
        return ir.Local(type, f"#{next(self._temporaries)}")

    @contextmanager
    def _scope(self) -> Iterator[None]:
        self._scopes.append({})
        try:
            yield
        finally:
            self._scopes.pop()

    @contextmanager
    def _at(self, site: ir.Site | None) -> Iterator[None]:
        outer, self._site = self._site, site
        try:
            yield
        finally:
            self._site = outer

    def _snapshot(self) -> Self:
        snapshot = copy.copy(self)
        snapshot._scopes = [{name: each for scope in self._scopes for name, each in scope.items()}]
        return snapshot

    def _as_site(
        self,
        span: Span,
        node: Node,
        build: Callable[[Self, surface.Expression], ir.Expression],
        returns_bare_variable: bool = False,
    ) -> ir.Expression:
        """Check the expression of a statement, which `build` turns into all that it computes."""
        written = reading.from_java(node)
        if self._is_edit or not self._has_suspects:
            with self._at(None):
                return build(self, written)
        site = self._links.site(span, returns_bare_variable)
        self._offer_for_editing(site, node, build)
        with self._at(site):
            operand = build(self, written)
        return ir.AtSite(operand.type, site, operand)

    def _offer_for_editing(
        self, site: ir.Site, node: Node, build: Callable[[Self, surface.Expression], ir.Expression]
    ) -> None:
        before = self._snapshot()

        def checked(text: str) -> ir.Expression:
            checker = before._snapshot()
            checker._is_edit, checker._site, checker._types = True, site, {}
            is_list = node.kind == "argument_list"
            edited = parse_java_expression(f"{{{text[1:-1]}}}" if is_list else text)
            return build(checker, reading.from_java(edited))

        variables = before._variables_in_reach
        self._links.editable[site] = Editable(node, self._method, self._types, variables, checked)

    def _choice(
        self, operand: ir.Expression, role: Role, name: str, passed_to: ir.Method | None = None
    ) -> ir.Expression:
        """The operand, as something that the current site may have got wrong."""
        if self._site is None or isinstance(operand, ir.Lambda):
            return operand
        if isinstance(operand, ir.Box | ir.Cast):
            return dataclasses.replace(operand, operand=self._choice(operand.operand, role, name))
        if not is_scalar(operand.type) and isinstance(operand, ir.Conditional):
            condition = self._choice(operand.condition, Role.CONDITION, name)
            operand = dataclasses.replace(operand, condition=condition)
        elif not is_scalar(operand.type):
            operand = self._with_free_indices(operand)
        return ir.Choice(operand.type, self._site, role, operand, name, passed_to)

    def _with_free_indices(self, target: ir.Expression) -> ir.Expression:
        if not isinstance(target, ir.Element):
            return target
        index = self._choice(target.index, Role.INDEX, target.span.text)
        return dataclasses.replace(target, array=self._with_free_indices(target.array), index=index)

    def condition(self, expression: surface.Expression) -> ir.Expression:
        return operators.condition(self.check(expression), expression.span)

    def check_as(self, expression: surface.Expression, type: Type) -> ir.Expression:
        return self._assignable(self.check(expression, type), type, expression.span)

    def _assignable(self, operand: ir.Expression, target: Type, span: Span) -> ir.Expression:
        """The operand as a value of the type, by the conversions that need no cast."""
        source = operand.type
        if source == target and target is not Primitive.VOID:
            return operand if target is Primitive.BIGINT else operators.in_range(operand)
        if self._may_narrow(operand, unboxed(target)):
            operand = ir.Conversion(unboxed(target), operand)
        if is_reference(target):
            operand = operators.box(operand)
            is_trusted = is_reference(source) and not self._is_edit
            if is_trusted or self._is_assignable_reference(operand.type, target):
                return operand
        elif widens(unboxed(operand.type), target) and target is not Primitive.VOID:
            operand = operators.unbox(operand)
            return operand if operand.type is target else ir.Conversion(target, operand)
        raise Refusal(span, f"expected {target}, but found {source}")

    def _may_narrow(self, operand: ir.Expression, target: Type) -> bool:
        """A constant may stand for a value of a smaller type, and so may a `\\bigint`."""
        if operand.type is Primitive.BIGINT:
            return target in RANGES
        if target not in (Primitive.BYTE, Primitive.SHORT, Primitive.CHAR):
            return False
        if isinstance(operand, ir.Constant):
            return (
                operand.type in (Primitive.INT, Primitive.CHAR) and operand.value in RANGES[target]
            )
        return operand.type is Primitive.INT and not self._is_edit and is_constant(operand)

    def _is_assignable_reference(self, source: Type, target: Type) -> bool:
        if not self._members.is_subtype(source, target):
            return False
        if isinstance(target, TypeVariable) and self._is_edit:
            return source is target or source is Primitive.NULL
        if not (self._is_edit and isinstance(target, ClassType) and is_determined(target)):
            return True
        seen = self._members.as_supertype(source, self._members.class_of(target))
        pairs = zip(seen.arguments if seen else (), target.arguments, strict=False)
        return all(
            not is_determined(mine)
            or self._members.is_subtype(mine, theirs)
            or self._members.is_subtype(theirs, mine)
            for mine, theirs in pairs
        )


def is_constant(expression: ir.Expression) -> bool:
    """Whether its value is the same in every run."""
    kinds = (ir.Constant, ir.FloatingConstant, ir.Arithmetic, ir.Conversion, ir.Comparison, ir.Not)
    return all(
        isinstance(node, (*kinds, ir.Conditional))
        or (isinstance(node, ir.FieldAccess) and node.holder is None)
        for node in ir.descendants(expression)
    )
