"""The wording of errors in declarations. A `hint` is empty or starts with `; `."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from mdd.base.source import Diagnostic, Hint, Wording
from mdd.mercury.semantics.cures import AddImport, Respell
from mdd.mercury.semantics.declarations import Predicate
from mdd.mercury.semantics.types import Kind
from mdd.mercury.semantics.wording import listed
from mdd.mercury.syntax.operators import OPERATOR_NAMES

_MISSING_IMPORT = "missing import"
_OUR_TYPES = {"str": "string", "boolean": "bool", "double": "float", "real": "float"}


class Fault(Wording):
    # Names
    AMBIGUOUS_NAME = "the {what} `{name}` could be {choices}; write its module before it"
    DUPLICATE_DECLARATION = "{what} is already declared on line {line}"
    UNDEFINED_CLASS = "the type class `{name}` is not defined"
    UNDEFINED_INST = "the inst `{name}` is not defined"
    UNDEFINED_MODE = "the mode `{name}` is not defined"
    UNDEFINED_TYPE = "the type `{name}` is not defined"
    WRONG_QUALIFIER = "`{name}` cannot be defined in the module `{own}`; remove the qualifier"

    # Types, insts and modes
    BAD_EQUALITY_PREDICATE = (
        "there is no predicate `{name}/{arity}` that compares values of `{type}`"
    )
    CIRCULAR_INST = "the inst `{name}` is defined as itself"
    CIRCULAR_MODE = "the mode `{name}` is defined in terms of itself"
    TYPE_TOO_LARGE = "a type here has more than {limit:,} parts, which is the limit"
    CIRCULAR_TYPE = (
        "the equivalence type `{name}` is defined in terms of itself; "
        "a recursive type needs a constructor, after `--->`"
    )
    INCONSISTENT_LIMITS = "the inst variable `{name}` is constrained in two different ways"
    INST_WITHOUT_DETERMINISM = "a higher-order inst needs a determinism, as in `pred(in) is det`"
    NOT_A_CONSTRAINT = "{found} is not a type class constraint"
    NOT_A_DETERMINISM = (
        "{found} is not a determinism; use det, semidet, multi, nondet, cc_multi, cc_nondet, "
        "erroneous or failure"
    )
    NOT_A_FUNCTOR = "{found} is not a function symbol, so it cannot be in a `bound` inst"
    NOT_A_MODE = "{found} is not a mode"
    NOT_A_TYPE = "{found} is not a type"
    NOT_AN_INST = "{found} is not an inst"
    UNBOUND_VARIABLE = "the variable `{variable}` is not a parameter of `{name}`; add it to them"

    # Predicates and functions
    BAD_WITH_INST = "`with_inst` needs a higher-order inst of the same kind as the declaration"
    BAD_WITH_TYPE = "here `with_type` needs a higher-order `{keyword}` type"
    CLAUSE_FOR_ACCESSOR = "{what} is generated from a declaration, so it cannot have clauses"
    CLAUSE_FOR_METHOD = "{what} is a method of a type class; its clauses belong in an instance"
    DUPLICATE_MODE = "this mode of {what} is already declared on line {line}"
    MODE_IN_OTHER_SECTION = "a mode of {what} must be in the same section as its types"
    MODE_WITHOUT_TYPES = "this is a mode of {what}, whose types are not declared{hint}"

    # Pragmas and directives
    BAD_INITIALISER = (
        "`{name}` must be `pred(io::di, io::uo)` or an impure predicate with no arguments, "
        "and det or cc_multi"
    )
    CONFLICTING_TABLING = "{what} is already tabled in another way"
    EXTERNAL_WITH_CLAUSES = "{what} has clauses, so it cannot be external"
    NOT_A_FACT = "a fact table can only hold facts of {what}"
    PRAGMA_FOR_UNKNOWN = "`pragma {pragma}` names `{name}`, which this module does not define{hint}"
    UNDEFINED_INITIALISER = "there is no predicate `{name}` to run"
    UNREADABLE_FACT_TABLE = "cannot load this fact table: {cause}"

    # Classes and instances
    DUPLICATE_METHOD = "this instance already defines {what}"
    INSTANCE_OF_ABSTRACT_CLASS = (
        "the methods of `{name}` are hidden here, so it can get no instance"
    )
    MISSING_METHOD = "this instance does not define {what}"
    UNKNOWN_METHOD = "{what} is not a method of `{name}`{hint}"


def describe_name(kind: Kind, name: str, arity: int) -> str:
    return f"the {kind.name.lower()} `{name}/{arity}`"


def describe(predicate: Predicate) -> str:
    return describe_name(predicate.kind, predicate.symbol.name, predicate.symbol.arity)


def mode_without_types(predicate: Predicate, others: Iterable[Predicate]) -> Diagnostic:
    hint = declared_arities(others, predicate.symbol.name)
    return Fault.MODE_WITHOUT_TYPES.at(predicate.span, what=describe(predicate), hint=hint)


def declared_arities(predicates: Iterable[Predicate], name: str) -> str:
    others = [describe(p) for p in predicates if p.symbol.name == name and p.signature]
    return f"; did you mean {listed(others, 'or')}?" if others else ""


def takes(subject: str, arities: Iterable[int]) -> Hint:
    counts = [str(arity) for arity in sorted(set(arities))]
    return Hint(f"; {subject} takes {listed(counts, 'or')} argument{'s' * (counts != ['1'])}")


def only_in_implementation(module: str | None) -> Hint:
    if module is None:
        return Hint(" in the interface; declare it there too")
    advice = f" in the interface; move the import of `{module}` there"
    return Hint(advice, _want_of(module), (AddImport(module),))


def needs_qualifier(module: str, name: str) -> Hint:
    """Brackets and operators cannot be qualified where they stand."""
    cause = f"; `{module}` is imported with `use_module`"
    if not re.fullmatch(r"[a-z]\w*", name, re.ASCII) or name in OPERATOR_NAMES:
        advice = f"{cause}, so change that to `import_module`"
        return Hint(advice, _want_of(module), (AddImport(module),))
    return Hint(f"{cause}, so write `{module}.{name}`", cures=(Respell(name, f"{module}.{name}"),))


def import_for(module: str, imports: Mapping[str, bool]) -> str:
    """What completes advice to use one of a module's names without a qualifier."""
    return "" if imports.get(module) is False else f", with `:- import_module {module}.`"


def not_exported(module: str) -> Hint:
    return Hint(f"; `{module}` has it, but not in its interface")


def not_imported(module: str) -> Hint:
    return Hint(f"; add `:- import_module {module}.`", _want_of(module), (AddImport(module),))


def is_for_want_of_import(error: Diagnostic) -> bool:
    return (error.cause or "").startswith(_MISSING_IMPORT)


def _want_of(module: str) -> str:
    return f"{_MISSING_IMPORT} {module}"


def did_you_mean(written: str, meant: str | None) -> Hint:
    return Hint(f"; did you mean `{meant}`?", cures=(Respell(written, meant),)) if meant else Hint()


def type_as_mode(line: int) -> Hint:
    return Hint("; an argument is declared as `Type::Mode`, with no name", f"named on {line}")


def type_of_other_language(name: str) -> Hint:
    if name in ("[|]", "[]"):
        return Hint("; the type of a list is written as in `list(int)`", "brackets as a type")
    if name == ",":
        return Hint("; the type of a tuple is written as in `{int, string}`")
    return did_you_mean(name, _OUR_TYPES.get(name))
