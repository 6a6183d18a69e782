"""The wording of the checks on declarations. A `hint` is empty or starts with `; `."""

from __future__ import annotations

from mdd.base.source import Wording


class Fault(Wording):
    # Types and insts
    ABSTRACT_WITHOUT_DEFINITION = "the {what} `{name}` is declared, but never defined"
    DUMMY_WITH_EQUALITY = (
        "`{name}` has only one value, so it cannot have its own equality or comparison"
    )
    DUPLICATE_CONSTRUCTOR = "this type already has a constructor `{name}`"
    DUPLICATE_DEFINITION = "the {what} `{name}` is already defined on line {line}"
    DUPLICATE_FIELD = "this constructor already has a field `{name}`"
    EXISTENTIAL_IS_PARAMETER = "`{variable}` is a parameter of the type, so `some` cannot bind it"
    INST_FOR_EQUIVALENCE = "`{name}` is an equivalence type; name the type that it stands for"
    INST_FOR_OTHER_TYPE = (
        "the inst `{name}` is for `{wanted}`, but this argument has type `{found}`"
    )
    INST_FUNCTOR_NOT_IN_TYPE = "`{functor}` is not a constructor of `{name}`"
    UNUSED_EXISTENTIAL = "`{variable}` is bound by `some`, but no argument determines it"

    # Subtypes
    CIRCULAR_SUBTYPE = "`{name}` is declared as a subtype of itself"
    NOT_A_SUBTYPE = "`{found}` is not a subtype of `{wanted}`, which the supertype has here"
    SUBTYPE_CONSTRUCTOR = "`{constructor}` is not a constructor of the supertype `{name}`"
    SUBTYPE_EXISTENTIALS = (
        "`{constructor}` must have the same existential variables and constraints as in the "
        "supertype"
    )
    SUBTYPE_WITH_EQUALITY = "a subtype inherits equality and comparison, and cannot have its own"
    SUPERTYPE_WITHOUT_CONSTRUCTORS = "the supertype `{found}` has no constructors visible here"

    # Predicates and functions
    BAD_MAIN = "`main/2` must be `pred main(io::di, io::uo)`, and det or cc_multi"
    EXISTENTIAL_CONSTRAINED_BY_CALLER = "`{variable}` is bound by `some`; constrain it with `=>`"
    FUNCTION_WITH_MANY_RESULTS = (
        "{what} cannot be {determinism} when all its arguments are inputs; make it a predicate"
    )
    IO_DETERMINISM = (
        "{what} does I/O, which cannot be undone, so it cannot be {determinism}; "
        "make it det, cc_multi or erroneous"
    )
    MISSING_DETERMINISM = "{what} is {role}, so this mode needs a determinism, such as `is det`"
    MISSING_MODE = "{what} is {role}, so it needs a mode declaration"
    NO_CLAUSES = "{what} has no clauses"
    STRAY_CLAUSE = "this is a clause of {what}, which is not declared; line {line} declares {meant}"
    UNDETERMINED_VARIABLE = (
        "the type variable `{variable}` is in a constraint, but no argument determines it"
    )
    UNIVERSAL_CONSTRAINED_BY_CALLEE = (
        "`{variable}` is constrained with `=>`, so it must be bound by `some [{variable}]`"
    )

    # Classes and instances
    ABSTRACT_CLASS_DIFFERS = "the constraints of `{name}` differ from those on line {line}"
    ABSTRACT_INSTANCE_DIFFERS = "this instance has other constraints on line {line}"
    ABSTRACT_INSTANCE_WITHOUT_DEFINITION = (
        "the instance `{instance}` is never defined; add it, with `where [...]`, to the "
        "implementation"
    )
    BAD_INSTANCE_TYPE = (
        "{found} cannot be the type of an instance; "
        "that must be a named type whose arguments are all variables"
    )
    CIRCULAR_CLASS = "the type class `{name}` is its own superclass"
    DEPENDENCY_CONFLICT = "this instance and that at {place} break a functional dependency"
    DEPENDENCY_NOT_COVERED = (
        "this instance breaks a functional dependency: nothing determines `{variable}`"
    )
    INSTANCE_FOR_HIDDEN_EQUIVALENCE = (
        "`{name}` is an abstract equivalence type, so an instance for it cannot be exported"
    )
    MISSING_SUPERCLASS_INSTANCE = "this instance needs one of its superclass, `{constraint}`"
    OVERLAPPING_INSTANCE = "this instance overlaps with that at {place}"

    # Pragmas, mutables and promises
    BAD_FORMAT_CALL = (
        "`format_string_values` must give the positions of a string argument and of a list argument"
    )
    CONFLICTING_INLINING = "{what} is marked both `inline` and `no_inline`"
    MUTABLE_INST = "the inst of a mutable cannot have a variable, free or unique part"
    MUTABLE_TYPE = "the type of a mutable cannot have type variables"
    PRAGMA_FOR_UNKNOWN_MODE = "`pragma {pragma}` names a mode that {what} does not have"
    PROMISE_ABOUT_HIDDEN = (
        "an exported promise can only call what this module exports, and `{name}` is not that"
    )
    TRAILED_MUTABLE = "trailed mutables are not supported; add the attribute `untrailed`"
    UNKNOWN_FEATURE = "{found} is not a feature that a module can require"
    UNSUPPORTED_FEATURE = "the feature {found} is not supported"
