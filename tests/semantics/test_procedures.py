"""The checked form of small programs, against the dumps under procedures/.

A case is written as harness.py describes, with its expected dump as the part `[file dump]`.
"""

from pathlib import Path

import pytest

from mdd.mercury.semantics import checked
from mdd.mercury.semantics.errors import CheckError
from mdd.mercury.semantics.finishing.dump import dump, dump_with_lambdas
from mdd.mercury.semantics.insts import Determinism
from mdd.mercury.semantics.types import INT
from tests.semantics.harness import load, read_cases

FOLDER = Path(__file__).parent / "procedures"
CASES = [case for path in sorted(FOLDER.glob("*.test")) for case in read_cases(path)]


def procedures_of(program, name):
    (predicate,) = (p for p in program.main_module.predicates if p.symbol.name == name)
    return [program.procedure(head) for head in program.heads(predicate)]


def dump_of_p(text):
    program = load(text)
    assert program.check() == []
    return "\n".join(dump_with_lambdas(p, program.procedure) for p in procedures_of(program, "p"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_checked_form(case):
    assert dump_of_p(case.files["main.m"]) == case.files["dump"].strip()


def test_an_arm_that_is_a_clause_has_its_span():
    program = load(":- pred p(int::in, int::out) is semidet.\np(1, 2).\np(2, X) :- X = 3.")
    (procedure,) = procedures_of(program, "p")
    assert [arm.span for arm in checked.subgoals(procedure.body)] == list(procedure.clauses)


def test_binds_leaves_out_what_nothing_uses():
    program = load(":- pred p({int, int}::in, int::out) is det.\np({A, _B}, A).")
    (procedure,) = procedures_of(program, "p")
    (taken,) = (g for g in checked.walk(procedure.body) if isinstance(g, checked.Deconstruct))
    assert [variable.name for variable in taken.binds] == ["A"]


def test_a_lambda_takes_the_type_variables_that_it_uses():
    program = load(
        ":- pred p(T::in, U::in, T::out) is det.\n"
        "p(X, _, Y) :- P = (pred(Z::out) is det :- Z = X), P(Y)."
    )
    (procedure,) = procedures_of(program, "p")
    (closure,) = (
        g for g in checked.walk(procedure.body) if isinstance(g, checked.ConstructClosure)
    )
    lifted = program.procedure(closure.callee)
    assert [parameter.name for parameter in lifted.type_parameters] == ["T"]
    assert closure.type_arguments == lifted.type_parameters
    assert lifted.head.predicate.enclosing is procedure.head.predicate


def test_a_procedure_with_an_error_is_refused():
    program = load(":- pred p(int::out) is det.\np(_).")
    with pytest.raises(CheckError, match="is an output, but is not bound"):
        procedures_of(program, "p")


def test_a_goal_takes_its_given_variables_as_inputs():
    procedure = load(":- import_module int.").goal("Y = X + 1, Y > 2", {"X": INT})
    assert dump(procedure).split("\n")[0].endswith("(X::in, Y::out) is semidet")


def test_a_goal_that_does_io_wants_one_solution():
    procedure = load(":- import_module io.").goal("( X = 1 ; X = 2 ), io.write_int(X, !IO)")
    assert procedure.head.determinism is Determinism.CC_MULTI


def test_a_long_literal_and_a_long_chain_of_conditions():
    numbers = ", ".join(map(str, range(2000)))
    chain = "".join(f"if X = {n} then Y = [{n}] else " for n in range(600))
    program = load(
        ":- import_module list.\n:- pred p(int::in, list(int)::out) is det.\n"
        f"p(X, Y) :- ( {chain} Y = [{numbers}] )."
    )
    (procedure,) = procedures_of(program, "p")
    assert sum(isinstance(g, checked.IfThenElse) for g in checked.walk(procedure.body)) == 600


def test_the_equality_of_a_type_needs_no_mode_declaration():
    program = load(":- type t ---> t(int) where equality is p.\n:- pred p(t, t).\np(_, _).")
    (procedure,) = procedures_of(program, "p")
    assert procedure.head.flows == (checked.Flow.IN, checked.Flow.IN)
