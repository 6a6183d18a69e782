"""What a module declares, with every name resolved.

Equivalence types are expanded wherever their definition is visible. Throughout, the result of a
function is its last argument, though a function's `Symbol` does not count it.
"""

from __future__ import annotations

from dataclasses import field
from enum import Enum

from mdd.base.records import entity, immutable
from mdd.base.source import Span
from mdd.mercury.semantics.insts import Determinism, Inst, Mode
from mdd.mercury.semantics.types import Constraint, Kind, Purity, Symbol, Type, TypeVariable
from mdd.mercury.syntax.terms import StringTerm, Term


@immutable
class Field:
    name: str | None
    type: Type
    span: Span


@entity
class Constructor:
    name: str
    type: Symbol
    index: int
    """Its place among the constructors of its type, from 0."""
    fields: tuple[Field, ...]
    existentials: tuple[TypeVariable, ...]
    constraints: tuple[Constraint, ...]
    span: Span


@entity
class TypeDefinition:
    """A discriminated union, an equivalence or, with neither, a primitive or foreign type."""

    symbol: Symbol
    parameters: tuple[TypeVariable, ...]
    span: Span
    constructors: tuple[Constructor, ...] = ()
    equivalent: Type | None = None
    supertype: Type | None = None
    equality: Predicate | None = None
    comparison: Predicate | None = None
    is_noncanonical: bool = False
    """Whether it has its own equality or comparison."""
    c_type: str | None = None
    """Its name in C, if this is its `foreign_type` for C."""
    in_c: TypeDefinition | None = None
    """Its definition for C, if this is a definition in Mercury to fall back on."""
    c_values: tuple[StringTerm, ...] = ()
    """From a `foreign_enum`: the C expression of each constructor."""


@entity
class InstDefinition:
    symbol: Symbol
    parameters: tuple[str, ...]
    inst: Inst
    span: Span


@entity
class ModeDeclaration:
    modes: tuple[Mode, ...]
    determinism: Determinism | None
    span: Span


class ClauseForm(Enum):
    RULE = ":-"
    DCG = "-->"


@entity
class Clause:
    """A clause as written. Its arguments may be `!X` or `Term::Mode`; a fact has no body."""

    arguments: tuple[Term, ...]
    result: Term | None
    body: Term | None
    form: ClauseForm
    head_span: Span
    span: Span


@entity
class CProcedure:
    """A `foreign_proc` in C. `variables` are the names that its code has for the arguments."""

    variables: tuple[str, ...]
    attributes: frozenset[str]
    code: StringTerm
    head_span: Span
    span: Span


@entity
class Signature:
    """`parameters` are the universally quantified variables, those only in constraints too."""

    arguments: tuple[Type, ...]
    parameters: tuple[TypeVariable, ...] = ()
    existentials: tuple[TypeVariable, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    existential_constraints: tuple[Constraint, ...] = ()


class Tabling(Enum):
    MEMO = "memo"
    LOOP_CHECK = "loop_check"
    MINIMAL_MODEL = "minimal_model"


class Lookup(Enum):
    """How a memo table looks up one argument."""

    VALUE = "value"
    ADDRESS = "addr"
    IMPLIED = "promise_implied"
    OUTPUT = "output"


@entity
class TableOptions:
    counts_lookups: bool = False
    default: Lookup = Lookup.VALUE
    specified: list[tuple[Lookup, ...]] = field(default_factory=list)
    """At most one list for each mode."""

    def lookups(self, are_inputs: list[bool]) -> tuple[Lookup, ...]:
        """One for each argument, in the mode that has these inputs."""
        for lookups in self.specified:
            if [lookup is not Lookup.OUTPUT for lookup in lookups] == are_inputs:
                return lookups
        return tuple(self.default if is_input else Lookup.OUTPUT for is_input in are_inputs)


class CodeOrigin(Enum):
    """Where the code of a predicate comes from."""

    CLAUSES = "clauses"
    EXTERNAL = "external"
    """`pragma external_pred` or `external_func`. In the library, the engine supplies it."""
    FOREIGN = "foreign"
    """`pragma foreign_proc` alone, in C or another language."""
    METHOD = "method"
    INSTANCE_METHOD = "instance method"
    LAMBDA = "lambda"
    GOAL = "goal"
    GENERATED = "generated"
    """Clauses that the front end wrote: field access functions and those of mutables."""


@entity
class Predicate:
    """A predicate or a function. What is missing from its declarations is filled by inference."""

    symbol: Symbol
    kind: Kind
    span: Span
    signature: Signature | None = None
    purity: Purity = Purity.PURE
    modes: list[ModeDeclaration] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    origin: CodeOrigin = CodeOrigin.CLAUSES
    in_library: bool = False
    is_exported: bool = False
    promised_purity: Purity | None = None
    tabling: Tabling | None = None
    table_options: TableOptions = field(default_factory=TableOptions)
    type_class: TypeClass | None = None
    """The class of a method. Its signature's parameters begin with those of the class."""
    enclosing: Predicate | None = None
    """For a lambda, the named predicate in whose clause it stands."""
    is_obsolete: bool = False
    has_lost_clauses: bool = False
    """A clause or a mode of it may be among the items that had errors, so it is not checked."""
    c_procedures: dict[int, CProcedure] = field(default_factory=dict)
    """By the number of the mode. They run in place of the clauses, if they can be built."""

    @property
    def needs_its_clauses(self) -> bool:
        """Clauses that C replaces in every mode are checked only if they come to be run."""
        if not self.c_procedures or self.signature is None:
            return bool(self.clauses)
        return bool(self.clauses) and any(
            number not in self.c_procedures or mode.determinism is None
            for number, mode in enumerate(self.modes)
        )


@immutable
class FunctionalDependency:
    """Indices into the parameters of a class."""

    domain: tuple[int, ...]
    range: tuple[int, ...]


@entity
class TypeClass:
    symbol: Symbol
    parameters: tuple[TypeVariable, ...]
    span: Span
    superclasses: tuple[Constraint, ...] = ()
    dependencies: tuple[FunctionalDependency, ...] = ()
    methods: list[Predicate] = field(default_factory=list)


@entity
class Instance:
    """An instance of a class.

    `methods` gives, for each method, a predicate with the same modes in the same order. Its
    signature's parameters are the instance's `parameters`, then the method's own.
    """

    type_class: Symbol
    arguments: tuple[Type, ...]
    parameters: tuple[TypeVariable, ...]
    constraints: tuple[Constraint, ...]
    span: Span
    methods: dict[Predicate, Predicate] = field(default_factory=dict)
    is_abstract: bool = False
