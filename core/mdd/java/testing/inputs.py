"""What a method takes in: its parameters, and the fields that it or its contract mentions.

Each input has a path such as `n`, `count` or `other.balance`. An object of a plain class is thus
*spread* over its fields. Any other, such as a list or a linked node, is one input.
"""

from __future__ import annotations

from dataclasses import dataclass

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java import terms
from mdd.java.refusals import Refusal
from mdd.java.subject import Subject
from mdd.java.testing import data
from mdd.java.testing.data import Datum, Inputs
from mdd.java.types import ArrayType, ClassType, Type, erased, indexed_element, is_scalar


@dataclass(frozen=True)
class Input:
    path: str
    type: Type
    field: ir.Field | None = None
    is_nullable: bool = False

    @property
    def fixed_length(self) -> int | None:
        """The length of an array field that always holds the array that it began with."""
        match self.field:
            case ir.Field(is_reassigned=False, initial=ir.ArrayOf(_, elements)):
                return len(elements)
            case ir.Field(is_reassigned=False, initial=ir.NewArray(_, (length, *_))):
                return _constant(length)
        return None


def _constant(expression: ir.Expression | None) -> int | None:
    if isinstance(expression, ir.FieldAccess) and not expression.field.is_reassigned:
        return _constant(expression.field.initial)
    return expression.value if isinstance(expression, ir.Constant) else None


def is_fixed(field: ir.Field) -> bool:
    """Whether a field begins every run with its initial value, and so is no input."""
    if field.is_reassigned:
        return False
    if (
        field.is_static
        and isinstance(field.type, ClassType)
        and (field.type.is_library or field.is_set_by_initializer_block)
    ):
        return True
    if isinstance(field.type, ClassType) and indexed_element(field.type) is None:
        return isinstance(field.initial, ir.Lambda)
    return not isinstance(field.type, ArrayType) or not field.has_elements_assigned


class Layout:
    """The inputs of a subject. One that `is_closed`, as a JUnit test is, has none."""

    def __init__(self, subject: Subject, is_closed: bool = False) -> None:
        self.subject = subject
        self.inputs: list[Input] = []
        self.spread: dict[str, ClassType] = {}
        """The objects whose fields are the inputs."""
        self.model_refusal = subject.model_refusal
        method = subject.method
        for parameter in method.parameters[int(method.is_constructor) :]:
            is_nullable = parameter.slot in method.nullable_parameters
            self._add(Input(parameter.slot, parameter.type, None, is_nullable), ())
        for field in subject.fields:
            if field.is_static and not is_fixed(field) and not is_closed:
                self._add(Input(self.path_of(field, ""), field.type, field, field.is_nullable), ())

    def path_of(self, field: ir.Field, holder: str) -> str:
        """A field of `this` goes by its bare name, unless a parameter has that."""
        method = self.subject.method
        is_hidden = any(parameter.slot == field.name for parameter in method.parameters)
        if field.is_static:
            holder = field.owner.name
        is_own = holder == ir.THIS or (field.is_static and field.owner == method.owner)
        return field.name if is_own and not is_hidden else f"{holder}.{field.name}"

    def _add(self, input: Input, enclosing: tuple[Type, ...]) -> None:
        type = input.type
        if (
            isinstance(type, ClassType)
            and (input.path == ir.THIS or not input.is_nullable)
            and self._spreads(input, enclosing)
        ):
            self.spread[input.path] = type
            for field in self.subject.fields_of(type):
                if not is_fixed(field):
                    path = self.path_of(field, input.path)
                    self._add(
                        Input(path, field.type, field, field.is_nullable),
                        (*enclosing, erased(type)),
                    )
            return
        self.inputs.append(input)
        while element := indexed_element(type):
            type = element
        if not is_scalar(type) and self.model_refusal is None:
            self.model_refusal = Refusal(
                self.subject.method.span, f"an input of type `{input.type}`"
            )

    def _spreads(self, input: Input, enclosing: tuple[Type, ...]) -> bool:
        members, type = self.subject.linker.members, input.type
        owner = members.class_of(type)
        if (
            owner.is_record
            or erased(type) in enclosing
            or not self.subject.is_modelled(type)
            or owner.file.is_library
        ):
            return False
        is_abstract = owner.is_interface or "abstract" in owner.modifiers
        if is_abstract and members.concrete_classes(owner):
            return False
        return input.path == ir.THIS or not is_linked(self.subject, type)


def is_linked(subject: Subject, type: Type) -> bool:
    """Whether an object of the type can lead to another of it."""
    seen: set[Type] = set()
    pending = [each.type for each in subject.linker.instance_fields(type)]
    while pending:
        part = pending.pop()
        if isinstance(part, ArrayType):
            pending.append(part.element)
        elif isinstance(part, ClassType) and part not in seen:
            seen.add(part)
            pending += part.arguments
            pending += (
                [] if part.is_library else [f.type for f in subject.linker.instance_fields(part)]
            )
    return erased(type) in map(erased, seen)


@dataclass(frozen=True)
class Expectation:
    output: ir.Expression
    value: Datum
    span: Span


@dataclass(frozen=True, eq=False)
class TestCase:
    layout: Layout
    inputs: Inputs
    expected: tuple[Expectation, ...] = ()
    """Outputs that the test asks for, beyond the contract."""
    thrown: Type | None = None
    """An exception that it asks for."""
    name: str | None = None
    """That of a JUnit test."""
    span: Span | None = None

    @property
    def model_refusal(self) -> Refusal | None:
        values = (*self.inputs.values(), *(each.value for each in self.expected))
        if self.layout.model_refusal or all(map(data.is_for_the_solver, values)):
            return self.layout.model_refusal
        return Refusal(
            self.layout.subject.method.span, "a test with objects, or with one array twice"
        )

    @property
    def longest_array(self) -> int:
        return max(
            (terms.highest(n) for d in self.inputs.values() for n in data.lengths(d)), default=0
        )

    @property
    def magnitudes(self) -> list[int]:
        return [abs(terms.known(value)) for d in self.inputs.values() for value in data.scalars(d)]

    @property
    def scalar_magnitudes(self) -> list[int]:
        """Those of the inputs that are not in arrays."""
        return [abs(datum) for datum in self.inputs.values() if isinstance(datum, int)]

    @property
    def size(self) -> int:
        others = sum(
            not isinstance(each, int | data.ArrayValue)
            for d in self.inputs.values()
            for each in data.everything(d)
        )
        return others + sum(1 + magnitude.bit_length() for magnitude in self.magnitudes)

    @property
    def types(self) -> dict[str, Type]:
        """Those of the inputs that it gives."""
        known = self.layout.spread | {each.path: each.type for each in self.layout.inputs}
        return {path: known[path] for path in self.inputs}

    @property
    def text(self) -> str:
        """Its name, or its inputs as `--test` takes them."""
        values = (
            f"{path}={data.literal(self.inputs[path], type)}" for path, type in self.types.items()
        )
        return self.name or ", ".join(values) or "without inputs"
