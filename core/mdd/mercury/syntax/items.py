"""Items: the declarations and clauses of a file, with their names still unresolved.

Types, insts, modes and goals are left as terms. A `keyword` is `pred` or `func`.
"""

from __future__ import annotations

from typing import NamedTuple

from mdd.base.source import Span
from mdd.mercury.syntax.terms import QualifiedTerm, Term, VariableTerm, atom_name, list_elements

UPDATE_SUFFIX = " :="
"""What follows the name of a field in that of the function which updates it."""


class ModuleName(NamedTuple):
    name: str
    span: Span


class ModuleStart(NamedTuple):
    name: str
    span: Span


class ModuleEnd(NamedTuple):
    name: str
    span: Span


class SectionStart(NamedTuple):
    is_interface: bool
    span: Span


class ModuleListItem(NamedTuple):
    """`directive` is `import_module`, `use_module` or `include_module`."""

    directive: str
    modules: tuple[ModuleName, ...]
    span: Span


class FieldSyntax(NamedTuple):
    name: QualifiedTerm | None
    type: Term


class ConstructorSyntax(NamedTuple):
    head: QualifiedTerm
    fields: tuple[FieldSyntax, ...]
    existentials: tuple[VariableTerm, ...]
    constraints: tuple[Term, ...]


class TypeItem(NamedTuple):
    """The arguments of the head of a type, an inst, a mode or a class are distinct variables."""

    head: QualifiedTerm
    span: Span
    constructors: tuple[ConstructorSyntax, ...] = ()
    equivalent: Term | None = None
    supertype: Term | None = None
    equality: QualifiedTerm | None = None
    comparison: QualifiedTerm | None = None
    is_foreign: bool = False
    c_type: str | None = None

    @property
    def is_abstract(self) -> bool:
        return not (self.constructors or self.equivalent or self.is_foreign)


class SolverTypeItem(NamedTuple):
    """Its parts are not read, since solver types are not supported."""

    span: Span


class InstItem(NamedTuple):
    head: QualifiedTerm
    body: Term | None
    for_type: Reference | None
    span: Span

    @property
    def is_abstract(self) -> bool:
        return self.body is None


class ModeItem(NamedTuple):
    """The definition of a named mode."""

    head: QualifiedTerm
    body: Term | None
    span: Span

    @property
    def is_abstract(self) -> bool:
        return self.body is None


class ProcedureItem(NamedTuple):
    """A mode of a predicate or function. With `with_inst`, only the inst can tell the keyword."""

    head: QualifiedTerm
    keyword: str | None
    modes: tuple[Term, ...]
    determinism: Term | None
    with_inst: Term | None
    inst_constraints: tuple[Term, ...]
    span: Span


class PredicateItem(NamedTuple):
    """A `pred` or `func` declaration. `procedure` is the mode declared along with the types."""

    head: QualifiedTerm
    keyword: str
    types: tuple[Term, ...]
    with_type: Term | None
    procedure: ProcedureItem | None
    purity: str
    existentials: tuple[VariableTerm, ...]
    constraints: tuple[Term, ...]
    existential_constraints: tuple[Term, ...]
    span: Span


class ClauseItem(NamedTuple):
    head: QualifiedTerm
    result: Term | None
    body: Term | None
    is_dcg: bool
    arity: int
    """It counts `!X` twice and the hidden arguments of a DCG rule, but not a result."""
    head_span: Span
    span: Span

    @property
    def keyword(self) -> str:
        return "pred" if self.result is None else "func"


class Reference(NamedTuple):
    """Something named with its arity, as in `func(f/2)`, or with its modes, as in `p(in, out)`."""

    head: QualifiedTerm
    arity: int
    keyword: str | None = None
    modes: tuple[Term, ...] | None = None


class DependencySyntax(NamedTuple):
    domain: tuple[VariableTerm, ...]
    range: tuple[VariableTerm, ...]


class ClassItem(NamedTuple):
    head: QualifiedTerm
    superclasses: tuple[Term, ...]
    dependencies: tuple[DependencySyntax, ...]
    methods: tuple[PredicateItem | ProcedureItem, ...] | None
    span: Span

    @property
    def is_abstract(self) -> bool:
        return self.methods is None


class NamedMethod(NamedTuple):
    """`pred(method/2) is implementation`."""

    method: Reference
    implementation: QualifiedTerm
    span: Span


class InstanceItem(NamedTuple):
    head: QualifiedTerm
    constraints: tuple[Term, ...]
    methods: tuple[NamedMethod | ClauseItem, ...] | None
    span: Span


class MutableItem(NamedTuple):
    name: str
    type: Term
    initial_value: Term
    inst: Term
    attributes: frozenset[str]
    span: Span
    c_name: str | None = None


class InitialiseItem(NamedTuple):
    target: Reference
    is_final: bool
    span: Span


class PromiseItem(NamedTuple):
    goal: Term
    span: Span


class PragmaItem(NamedTuple):
    """`target` is the predicate or function that the pragma is about, if there is one."""

    name: str
    arguments: tuple[Term, ...]
    target: Reference | None
    span: Span

    @property
    def table_helpers(self) -> dict[str, str]:
        """The predicates that tabling attributes ask for: the attribute, by the name of each."""
        if self.target is None:
            return {}
        attributes = set(map(atom_name, list_elements(self.arguments[-1]) or []))
        return {
            f"table_{verb}_for_{self.target.head.name}_{self.target.arity}": attribute
            for attribute, verb in (("allow_reset", "reset"), ("statistics", "statistics"))
            if attribute in attributes
        }


Item = (
    ModuleStart
    | ModuleEnd
    | SectionStart
    | ModuleListItem
    | TypeItem
    | SolverTypeItem
    | InstItem
    | ModeItem
    | ProcedureItem
    | PredicateItem
    | ClauseItem
    | ClassItem
    | InstanceItem
    | MutableItem
    | InitialiseItem
    | PromiseItem
    | PragmaItem
)
