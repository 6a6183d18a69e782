"""What an editor needs of the tracer beyond mdb's commands."""

from mdd.mercury.engine.runtime.events import Port
from mdd.mercury.tracer.evaluation import Evaluator, named_values
from tests.running import trace, write_program

CLAUSES = """:- import_module exception, int, list.
main(!IO) :-
    Doubles = list.map(double, 1 .. 100),
    io.print(outer(length(Doubles)), !IO).
:- func double(int) = int.
double(X) = 2 * X.
:- func outer(int) = int.
outer(N) = ( if N > 5 then throw("large") else N ).
"""


def name_of(activation):
    return activation.routine.head.predicate.symbol.name


def test_passing_calls_stops_at_the_first_that_is_not_passed(tmp_path):
    tracer = trace(write_program(tmp_path, CLAUSES))
    tracer.step()
    stop = tracer.pass_calls(lambda activation: name_of(activation) == "double")
    assert (stop.event, stop.port, name_of(stop.stack[0])) == (202, Port.CALL, "outer")
    assert name_of(stop.stack[0].caller()) == "main"
    assert stop.stack[1].caller() is None


def test_an_exception_knows_its_first_event(tmp_path):
    tracer = trace(write_program(tmp_path, CLAUSES))
    stop = tracer.goto(tracer.resume().thrown.first_event)
    assert (stop.port, name_of(stop.stack[0])) == (Port.EXCEPTION, "outer")


def test_a_goal_is_told_from_an_expression(tmp_path):
    tracer = trace(write_program(tmp_path, CLAUSES))
    known, evaluator = named_values(tracer.step().stack[0]), Evaluator(tracer.machine)
    assert evaluator.is_goal("X > 3", known, None)
    assert not evaluator.is_goal("double(X)", known, None)
    assert evaluator.value_over("double(X)", known, None).value == 2
