"""Checks calls and `new`: chooses among overloads, infers type arguments, converts arguments."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java.front import operators, surface
from mdd.java.front.declarations import ClassDeclaration, MethodDeclaration
from mdd.java.front.inference import Inference
from mdd.java.front.names import NameChecker
from mdd.java.program import Overflow, Role
from mdd.java.refusals import Refusal, unsupported
from mdd.java.types import (
    OBJECT,
    RANGES,
    STRING,
    ArrayType,
    ClassType,
    Primitive,
    Type,
    TypeVariable,
    boxed,
    erased,
    is_determined,
    is_reference,
    is_scalar,
    substituted,
    unboxed,
    widens,
)

_FUNCTIONS = (surface.Lambda, surface.MethodReference)
_EXACT_ON_BIGINT = {"min": "<", "max": ">", "abs": ">"}


class _Phase(Enum):
    """Overloads are tried in this order."""

    WITHOUT_BOXING = auto()
    WITH_BOXING = auto()
    WITH_ANY_NUMBER = auto()
    WITHOUT_TYPE_ARGUMENTS = auto()
    """For code that compiles by a rule of inference which is not followed here."""


@dataclass(frozen=True)
class Argument:
    written: surface.Expression | None
    checked: ir.Expression | None
    """None if it has a type only once the parameter's is known, as a lambda has."""
    refusal: Refusal | None = None


@dataclass(frozen=True)
class Callee:
    """Overloads, and what the call has settled about their types."""

    description: str
    candidates: Sequence[MethodDeclaration]
    holder: Type | None = None
    inferred_variables: tuple[TypeVariable, ...] = ()
    """Those of a class that is created with `<>`."""
    type_arguments: tuple[Type, ...] = ()


@dataclass(frozen=True)
class _Resolved:
    declaration: MethodDeclaration
    arguments: list[ir.Expression]
    result_type: Type


class CallChecker(NameChecker):
    def _arguments(self, written: Sequence[surface.Expression]) -> list[Argument]:
        arguments = []
        for each in written:
            try:
                arguments.append(
                    Argument(each, None if isinstance(each, _FUNCTIONS) else self.check(each))
                )
            except Refusal as refusal:
                if not _takes_functions(each):
                    raise
                arguments.append(Argument(each, None, refusal))
        return arguments

    def _call(self, call: surface.Call, expected: Type | None) -> ir.Expression:
        receiver: ir.Expression | None = None
        if call.receiver is None:
            visible = (*self._owner.enclosing, *self._statically_imported(call.name))
            owners = [
                owner
                for owner in visible
                if any(self._is_member(m, owner) for m in self._members.methods(owner, call.name))
            ]
            if not owners:
                raise unsupported(call.span, f"a call of `{call.name}`")
            owner = owners[0]
        elif named := self._class(call.receiver):
            owner = named
        else:
            receiver = self.check(call.receiver)
            if not is_reference(receiver.type):
                raise Refusal(call.span, f"expected an object, but found {receiver.type}")
            owner = self._members.class_of(receiver.type)
        arguments = self._arguments(call.arguments)
        if special := self._special_call(owner, call.name, receiver, arguments, call.span):
            return special
        holder = receiver.type if receiver else self._members.own_type(owner)
        type_arguments = tuple(map(self.type, call.type_arguments))
        callee = Callee(
            f"{owner.name}.{call.name}",
            self._overloads(holder, call.name),
            holder,
            (),
            type_arguments,
        )
        resolved = self._resolve(callee, arguments, expected, call.span)
        if resolved.declaration.is_static:
            return self._invocation(resolved, [], call.span)
        if receiver is None and call.receiver is not None:
            raise Refusal(call.span, f"`{call.name}` needs an object")
        is_super = call.receiver is not None and call.receiver.span.text.endswith("super")
        receivers = [receiver or self._this(owner, call.span)]
        return self._invocation(
            resolved, receivers, call.span, not is_super and not _is_final(resolved.declaration)
        )

    def _overloads(self, holder: Type, name: str) -> list[MethodDeclaration]:
        types = holder.bounds if isinstance(holder, TypeVariable) and holder.bounds else [holder]
        found = (
            each
            for type in types
            for each in self._members.methods(self._members.class_of(type), name)
        )
        return [each for each in found if not self._is_hidden(each)]

    def _special_call(
        self,
        owner: ClassDeclaration,
        name: str,
        receiver: ir.Expression | None,
        arguments: list[Argument],
        span: Span,
    ) -> ir.Expression | None:
        """The calls that are no calls in a program."""
        values = [each.checked for each in arguments if each.checked]
        match name, values:
            case "length", [] if receiver and receiver.type == STRING:
                return ir.Length(Primitive.INT, receiver, span)
            case "charAt", [index] if receiver and receiver.type == STRING:
                return ir.Element(Primitive.CHAR, receiver, self._index(index, span), span)
            case "clone", [] if receiver and isinstance(receiver.type, ArrayType):
                return self._library_call("Arrays", "clone", [receiver], span)
        is_exact = self._overflow is Overflow.IS_EXACT and owner.key == "Math"
        if is_exact and name in _EXACT_ON_BIGINT and all(each.type in RANGES for each in values):
            if name == "abs":
                values += [operators.unary("-", each, span, self._overflow) for each in values]
            if len(values) == 2:
                test = operators.binary(_EXACT_ON_BIGINT[name], values[0], values[1], span)
                return ir.Conditional(operators.promoted(*(v.type for v in values)), test, *values)
        return None

    def _index(self, index: ir.Expression, span: Span) -> ir.Expression:
        index = operators.whole_number(index, span)
        return self._assignable(index, Primitive.INT, span) if self._is_edit else index

    def _library_call(
        self, owner: str, name: str, values: Sequence[ir.Expression], span: Span
    ) -> ir.Expression:
        """A call that the source implies. Any receiver is the first value."""
        candidates = self._members.methods(self._members.class_of(ClassType(owner)), name)
        receivers = [] if candidates[0].is_static else list(values[:1])
        arguments = [Argument(None, each) for each in values[len(receivers) :]]
        holder = receivers[0].type if receivers else None
        with self._at(None):
            resolved = self._resolve(Callee(name, candidates, holder), arguments, None, span)
            return self._invocation(resolved, receivers, span, not _is_final(resolved.declaration))

    def _invocation(
        self,
        resolved: _Resolved,
        receivers: list[ir.Expression],
        span: Span,
        is_virtual: bool = False,
    ) -> ir.Call:
        method = self._links.method(resolved.declaration)
        passed_to = method if is_scalar(method.result_type) else None
        of_method = f" in {method.name}" * method.is_library
        chosen = [
            self._choice(argument, Role.ARGUMENT, parameter.slot + of_method, passed_to)
            for argument, parameter in zip(
                resolved.arguments, method.parameters[len(receivers) :], strict=True
            )
        ]
        return ir.Call(resolved.result_type, method, (*receivers, *chosen), span, is_virtual)

    def _construction(
        self,
        type: Type,
        instance: ir.Expression,
        written: Sequence[surface.Expression],
        span: Span,
        is_diamond: bool = False,
        expected: Type | None = None,
    ) -> ir.Call:
        """A call of one of the type's constructors on an instance."""
        owner = self._members.class_of(type)
        constructors = [
            each for each in owner.methods if each.is_constructor and not self._is_hidden(each)
        ]
        callee = Callee(f"new {owner.name}", constructors, type)
        if is_diamond:
            callee = Callee(
                callee.description, constructors, None, self._members.variables_of(owner)
            )
        resolved = self._resolve(callee, self._arguments(written), expected, span)
        created = resolved.result_type if is_diamond else type
        return self._invocation(
            dataclasses.replace(resolved, result_type=created), [instance], span
        )

    def _new_object(self, creation: surface.NewObject, expected: Type | None) -> ir.Expression:
        outer = self.check(creation.outer) if creation.outer else None
        seen_from = self._members.class_of(outer.type) if outer else self._owner
        type = self._members.type(creation.type, seen_from, self.local_types)
        if type == STRING:
            values = [self.check(each) for each in creation.arguments] or [ir.Text(STRING, "")]
            return self._library_call("String", "copyValueOf", values, creation.span)
        if unboxed(type) is not type and len(creation.arguments) == 1:
            boxing = self._library_call(
                str(type), "valueOf", [self.check(creation.arguments[0])], creation.span
            )
            return self._library_call("Natives", "copy", [boxing], creation.span)
        if creation.body is not None:
            return self._anonymous_object(creation, type, expected)
        instance = self._new_instance(type, outer, creation.span)
        return self._construction(
            type, instance, creation.arguments, creation.span, creation.type.is_diamond, expected
        )

    def _anonymous_object(
        self, creation: surface.NewObject, parent: Type, expected: Type | None
    ) -> ir.Call:
        assert creation.body is not None
        declared, span = self._declare_local_class(creation.body), creation.span
        if creation.type.is_diamond and expected:
            owner = self._members.class_of(parent)
            inference = Inference(self._members, self._members.variables_of(owner), {})
            inference.expect(self._members.own_type(owner), expected)
            parent = inference.current(self._members.own_type(owner))
        declared.anonymous_supertype = parent
        type = self._members.raw_type(declared)
        superclass = self._members.supertypes(declared)[0]
        instance = self._new_instance(type, None, span)
        constructed = self._construction(superclass, instance, creation.arguments, span)
        return ir.Call(type, self._links.initializer(declared, False), (constructed,), span)

    def _resolve(
        self, callee: Callee, arguments: list[Argument], expected: Type | None, span: Span
    ) -> _Resolved:
        refusal = next((each.refusal for each in arguments if each.refusal), None)
        if not callee.candidates:
            raise unsupported(span, f"a call of `{callee.description}`")
        for phase in list(_Phase)[: -1 if self._is_edit else None]:
            applicable: dict[MethodDeclaration, list[Type]] = {}
            for candidate in callee.candidates:
                try:
                    parameters = self._parameters(callee, candidate, len(arguments), phase)
                except Refusal as reason:
                    refusal = refusal or reason
                    continue
                if parameters is not None and all(
                    self._may_pass(each, type, phase)
                    for each, type in zip(arguments, parameters, strict=True)
                ):
                    applicable[candidate] = parameters
            for index, candidate in enumerate(self._most_specific_first(applicable)):
                try:
                    return self._apply(callee, candidate, arguments, phase, expected, span)
                except Refusal as reason:
                    refusal = refusal if index else reason
            if applicable:
                break
        listed = ", ".join(str(each.checked.type) if each.checked else "..." for each in arguments)
        raise refusal or unsupported(span, f"a call of `{callee.description}({listed})`")

    def _known_types(self, callee: Callee, method: MethodDeclaration) -> dict[TypeVariable, Type]:
        known = dict(zip(self._members.variables_of(method), callee.type_arguments, strict=False))
        if callee.holder is not None and not method.is_static:
            known |= self._members.member_bindings(callee.holder, method.owner)
        return known

    def _parameters(
        self, callee: Callee, method: MethodDeclaration, count: int, phase: _Phase
    ) -> list[Type] | None:
        """The erased type of each argument's parameter. None if the number does not fit."""
        declared = _spread(method, self._members.signature(method).parameters, count, phase)
        known = {} if phase is _Phase.WITHOUT_TYPE_ARGUMENTS else self._known_types(callee, method)
        return declared and [erased(substituted(each, known)) for each in declared]

    def _may_pass(self, argument: Argument, parameter: Type, phase: _Phase) -> bool:
        if isinstance(argument.written, _FUNCTIONS):
            method = self._members.functional_method(parameter)
            if method and isinstance(argument.written, surface.Lambda):
                return len(method.parameters) == len(argument.written.parameters)
            return method is not None
        if argument.checked is None:
            return is_reference(parameter)
        type = argument.checked.type
        if phase is not _Phase.WITHOUT_BOXING:
            type = Primitive.INT if type is Primitive.BIGINT and parameter is not type else type
            type = boxed(type) if is_reference(parameter) else unboxed(type)
        is_open = phase is _Phase.WITHOUT_TYPE_ARGUMENTS and not is_determined(type)
        return self._is_as_specific(type, parameter) or (is_open and is_reference(parameter))

    def _is_as_specific(self, first: Type, second: Type) -> bool:
        return widens(first, second) or self._members.is_subtype(first, second)

    def _most_specific_first(
        self, applicable: dict[MethodDeclaration, list[Type]]
    ) -> list[MethodDeclaration]:
        def outranked(candidate: MethodDeclaration) -> int:
            mine = applicable[candidate]
            return sum(
                all(map(self._is_as_specific, mine, theirs)) for theirs in applicable.values()
            )

        return sorted(applicable, key=outranked, reverse=True)

    def _apply(
        self,
        callee: Callee,
        method: MethodDeclaration,
        arguments: list[Argument],
        phase: _Phase,
        expected: Type | None,
        span: Span,
    ) -> _Resolved:
        signature = self._members.signature(method)
        variables = (*signature.variables, *callee.inferred_variables)
        inference = Inference(self._members, variables, self._known_types(callee, method))
        parameters = _spread(method, signature.parameters, len(arguments), phase) or []
        result = self._members.own_type(method.owner) if method.is_constructor else signature.result
        values = [None if _awaits_its_parameter(each) else each.checked for each in arguments]
        for value, parameter in zip(values, parameters, strict=True):
            if value is not None:
                inference.learn(parameter, value.type)
        if expected is not None and not isinstance(result, TypeVariable):
            inference.expect(result, expected)
        checked = []
        for argument, value, parameter in zip(arguments, values, parameters, strict=True):
            if value is None:
                assert argument.written is not None
                value = self.check(argument.written, inference.current(parameter))
                inference.learn(parameter, value.type)
            checked.append(value)
        if expected is not None:
            inference.expect(result, expected)
        converted = list(
            self._passed(checked, [inference.current(each) for each in parameters], span)
        )
        if phase is _Phase.WITH_ANY_NUMBER:
            fixed, array = (
                len(signature.parameters) - 1,
                inference.current(signature.parameters[-1]),
            )
            converted[fixed:] = [ir.ArrayOf(array, tuple(converted[fixed:]))]
        return _Resolved(method, converted, inference.current(result))

    def _passed(
        self, values: list[ir.Expression], parameters: list[Type], span: Span
    ) -> Iterator[ir.Expression]:
        for value, parameter in zip(values, parameters, strict=True):
            is_trusted = is_reference(parameter) and not self._is_edit
            yield self._assignable(value, OBJECT if is_trusted else parameter, span)


def _spread(
    method: MethodDeclaration, parameters: tuple[Type, ...], count: int, phase: _Phase
) -> list[Type] | None:
    if phase is not _Phase.WITH_ANY_NUMBER:
        return list(parameters) if len(parameters) == count else None
    if not method.takes_any_number or count < len(parameters) - 1:
        return None
    *fixed, array = parameters
    assert isinstance(array, ArrayType)
    return [*fixed, *[array.element] * (count - len(fixed))]


def _takes_functions(expression: surface.Expression | None) -> bool:
    if isinstance(expression, surface.Conditional):
        return _takes_functions(expression.if_true) or _takes_functions(expression.if_false)
    if isinstance(expression, surface.Call | surface.NewObject):
        return any(map(_takes_functions, expression.arguments))
    return isinstance(expression, _FUNCTIONS)


def _awaits_its_parameter(argument: Argument) -> bool:
    if argument.checked is None:
        return True
    return argument.written is not None and not is_determined(argument.checked.type)


def _is_final(method: MethodDeclaration) -> bool:
    is_closed = "final" in method.owner.modifiers or method.owner.is_record
    return is_closed or bool(method.modifiers & {"private", "final", "static"})
