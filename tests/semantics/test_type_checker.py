"""What the type checker gives besides diagnostics: signatures, type arguments, goals, places."""

import pytest

from mdd.mercury.semantics import typed
from mdd.mercury.semantics.declarations import Constructor, Predicate
from mdd.mercury.semantics.typecheck.spelling import spell_constraint, spell_type
from mdd.mercury.semantics.types import INT, VOID, TypeVariable
from mdd.mercury.syntax.reader import read_term
from tests.semantics.harness import load

IMPORTS = ":- import_module float, int, io, list, pair, string.\n"
SHOW = ":- typeclass show(T) where [func show(T) = string].\n"


def predicate_p(source):
    program = load(IMPORTS + source)
    (predicate,) = program.main_module.scope.predicates(("main",), "p")
    return program, predicate


def typed_p(source):
    program, predicate = predicate_p(source)
    result = program.typed(predicate)
    assert not result.has_errors, program.diagnostics()
    return result


def conjuncts(result):
    goal = result.clauses[0].goal
    return goal.goals if isinstance(goal, typed.Conjunction) else [goal]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("p(F, X) = F(F(X)).", "func(T1) = T1, T1, T1"),
        ("p(X, X + 1).", "int, int"),
        ("p(X, Y - X, Y).\np(1.0, 2.0, 3.0).", "float, float, float"),
        ("p([], 0).\np([_ | T], N) :- q(T, N).\nq(L, N + 1) :- p(L, N).", "list(T1), int"),
        ("p(_).\np(X) :- p([X]).", "T1"),
        ('p(same(1), same("")).\nsame(X) = X.', "int, string"),
        (SHOW + "p([X]) = show(X).", "list(T1), string, show(T1)"),
        (":- some [T] func any = T.\nany = 1.\np = [any].", "list(T1), some T1"),
    ],
)
def test_inferred_signature(source, expected):
    signature = typed_p(source).predicate.signature
    parts = [spell_type(argument) for argument in signature.arguments]
    parts += [spell_constraint(constraint) for constraint in signature.constraints]
    parts += [f"some {variable.name}" for variable in signature.existentials]
    assert ", ".join(parts) == expected


def test_type_arguments_follow_the_parameters_and_default_to_void():
    source = ":- pred q(A, B, list(C)).\n:- pred p(T).\np(X) :- q(1, X, [])."
    call = conjuncts(typed_p(source))[-1]
    assert call.type_arguments == (INT, TypeVariable("T"), VOID)


def test_each_deconstruction_unpacks_its_own_type():
    source = ":- type box ---> some [T] box(T).\np(box(X), box(_), 'new box'(X))."
    first, second, packing = conjuncts(typed_p(source))
    assert first.type_results != second.type_results
    assert packing.type_arguments == first.type_results == (first.arguments[0].type,)


def test_the_body_decides_an_existential_result():
    result = typed_p(":- some [T] func p = list(T).\np = [].\np = [1].")
    assert result.type_results == (INT,)
    assert spell_type(result.head[0].type) == "list(int)"


def test_goals_carry_the_text_that_they_came_from():
    goals = conjuncts(typed_p("p([X | _], N) :- N = length([X]) + 1."))
    texts = [goal.span.text for goal in goals if goal.span.text not in ("]", "[X]")]
    assert texts == ["[X | _]", "length([X])", "1", "length([X]) + 1"]


def test_a_faulty_clause_costs_only_itself():
    program, predicate = predicate_p(':- pred p(int).\np(1).\np("two").\np(!.X) :- 3.\np(4).')
    result = program.typed(predicate)
    assert result.has_errors
    assert [clause.clause.head_span.text for clause in result.clauses] == ["p(1)", "p(4)"]


def test_a_long_literal_and_a_long_chain_of_overloading():
    pairs = ", ".join(f'{number} - "n"' for number in range(3000))
    sums = "".join(f"A{number} = A{number + 1} + A{number + 1}, " for number in range(500))
    result = typed_p(f":- pred p(list(pair(int, string))).\np([{pairs}]) :- {sums} A500 = 1.0.")
    callees = {g.predicate.symbol.module for g in conjuncts(result) if isinstance(g, typed.Call)}
    assert callees == {"float"}


def test_the_search_gives_up_on_a_huge_ambiguity():
    sums = "".join(f"A{n} = A{n + 1} + B{n} - B{n}, " for n in range(300))
    program, predicate = predicate_p(f":- pred p.\np :- {sums} A0 = A300.")
    assert program.typed(predicate).has_errors
    assert [d.code for d in program.diagnostics()] == ["ambiguous-overloading"]


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("Y = [N], _Z = 1, X = 2.0", "N: int, Y: list(int), X: float"),
        ("( if M = N then Y = M else Y = 0 ), not K = N", "N: int, Y: int"),
        ("L = reverse([N])", "N: int, L: list(int)"),
        ("L = map(func(A) = A + N, [])", "N: int, L: list(int)"),
        (
            "write(N, !IO), C = 'c'",
            "N: int, C: char, STATE_VARIABLE_IO_0: io, STATE_VARIABLE_IO: io",
        ),
    ],
)
def test_the_head_of_a_goal(goal, expected):
    program = load(IMPORTS)
    result = program.type_checker.typed_goal(read_term(goal), {"N": INT}, program.main_module.scope)
    assert not result.has_errors
    assert ", ".join(f"{v.name}: {spell_type(v.type)}" for v in result.head) == expected


def test_a_goal_reports_its_own_error():
    program = load(IMPORTS)
    goal = read_term('X = 1 + "one", Y = nothing')
    assert program.type_checker.typed_goal(goal, {}, program.main_module.scope).has_errors
    assert [d.code for d in program.diagnostics()] == ["type-mismatch", "undefined-symbol"]


def test_occurrences_survive_an_error():
    source = ":- type t ---> c(a :: int, b :: int).\n:- pred p(t).\np(T) :- no(T ^ b + 1), p(T)."
    program, predicate = predicate_p(source)
    found = program.type_checker.occurrences(predicate)
    assert [each.span.text for each in found] == ["T", "+", "b", "T", "p", "T"]
    variable, plus, field, _, call, last = found
    assert variable.target is last.target and spell_type(variable.type) == "t"
    assert isinstance(plus.target, Predicate) and plus.target.symbol.module == "int"
    assert isinstance(field.target, Constructor) and field.field_index == 1
    assert call.target is predicate
    assert program.diagnostics() == []
