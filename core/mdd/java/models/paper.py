"""The model of Ceballos, Gasca, Del Valle and Toro, "Max-CSP Approach for Software Diagnosis".

Variables are renamed so that each is assigned once. The contract and the test are hard
constraints, and each statement or condition on the path that the test takes is a soft one. A call
stands for its callee's contract, and a recursive call is taken as correct. A loop keeps its first
condition and its last iteration; hard beta constraints stand for the iterations before that.
"""

from __future__ import annotations

import dataclasses
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from mdd.java import program as ir
from mdd.java import terms
from mdd.java.models.compression import Compressor, skip
from mdd.java.models.notation import render, render_operand
from mdd.java.refusals import Refusal
from mdd.java.report import ModelTable
from mdd.java.solving import Translator
from mdd.java.symbolic.executor import Executor, unknown
from mdd.java.symbolic.limits import STEPS_PER_MODEL, Limits, TooLong
from mdd.java.symbolic.paths import Attempt
from mdd.java.terms import Assignment, Term, Value
from mdd.java.testing.bench import Bench
from mdd.java.testing.data import Inputs, literal
from mdd.java.testing.runs import MethodRun
from mdd.java.testing.trial import Trial
from mdd.java.types import Type, is_scalar
from mdd.java.witness import Change, Witness
from mdd.maxcsp.budget import Budget
from mdd.maxcsp.diagnoses import Conflict, Diagnosis
from mdd.maxcsp.model import ConstraintModel

_MOST_UNROLLING = 256
_NAME = re.compile(r"\\old\([^()]*\)|(?<![\w.])\\?[^\W\d]\w*")


@dataclass(frozen=True)
class _Constraint:
    """One of the paper's `R`. It is hard if it has no choice."""

    holds: Value
    shown: Value
    choice: ir.Choice | None = None
    written: Attempt | None = None
    value: Value = 0


class _PathExecutor(Executor):
    """Gives each assignment a variable, and follows the path that their values take."""

    def __init__(self, bench: Bench, outcome: MethodRun) -> None:
        sizes = [outcome.test.longest_array, *outcome.test.scalar_magnitudes]
        unrolling = min(max(sizes), _MOST_UNROLLING) + 2
        super().__init__(Limits(STEPS_PER_MODEL + outcome.steps, unrolling), bench.budget)
        self._solver = bench.solver
        self._compressor = Compressor(bench, self.limits.steps)
        self._natural = Assignment()
        self._versions: Counter[str] = Counter()
        self._renamed = _names_assigned_again(outcome.test.layout.subject.method)
        self.constraints: list[_Constraint] = []
        self.given: list[Value] = []
        self.variables: list[Term] = []
        self.labels: dict[Term, str] = {}

    @property
    def _is_on_the_path(self) -> bool:
        return self.state.guard is True and not self.in_specification and not self._library_call

    def variable(self, name: str, type: Type, value: Value) -> Term:
        variable = unknown(type)
        assert isinstance(variable, Term)
        name = re.sub(r"\W+", "_", name).strip("_")
        is_numbered = name in self._renamed or name in self._versions
        self.labels[variable] = f"{name}{self._versions[name] if is_numbered else ''}"
        self._versions[name] += 1
        self._natural.bind(variable, self._natural.value_of(value))
        self.variables.append(variable)
        return variable

    def with_current_names(self, text: str, values: dict[str, Value]) -> str:
        def rename(match: re.Match[str]) -> str:
            value = values.get(match[0])
            return render_operand(value, self.labels) if isinstance(value, Term) else match[0]

        return _NAME.sub(rename, " ".join(re.sub(r"\n\s*(//)?@", " ", text).split()))

    def _labelled_as_written(self, value: Value, node: ir.Element | ir.Quantifier) -> Value:
        if isinstance(value, Term) and value not in self.labels:
            text = self.with_current_names(node.span.text, self.state.locals)
            self.labels[value] = f"({text})" if isinstance(node, ir.Quantifier) else text
        return value

    def _element(self, node: ir.Element) -> Value:
        return self._labelled_as_written(super()._element(node), node)

    def _quantifier(self, node: ir.Quantifier) -> Value:
        return self._labelled_as_written(super()._quantifier(node), node)

    def choose(self, choice: ir.Choice) -> Value:
        """`return x` only says which variable is the result, so it gets no constraint."""
        if choice.role in (ir.Role.ARGUMENT, ir.Role.INDEX) or choice.site.returns_bare_variable:
            return self.evaluate(choice.operand)
        guard = self.state.guard
        written = self.attempt(choice.operand)
        if choice.role is ir.Role.CONDITION and guard is True:
            value: Value = self._natural.value_of(written.value)
            shown = written.value if value else terms.negation(written.value)
        else:
            value = self.variable(choice.name, choice.type, written.value)
            shown = terms.equal(value, written.value)
        holds = terms.implies(guard, terms.both(terms.negation(written.fails), shown))
        self.constraints.append(_Constraint(holds, shown, choice, written, value))
        return value

    def _fixed(self, name: str, type: Type, value: Value) -> Value:
        variable = self.variable(name, type, value)
        equality = terms.equal(variable, value)
        self.constraints.append(_Constraint(equality, equality))
        return variable

    def _assign(self, node: ir.Assign) -> Value:
        value = super()._assign(node)
        is_recursive = isinstance(node.value, ir.Call) and is_scalar(node.type)
        if is_recursive and isinstance(node.target, ir.Local) and self._is_on_the_path:
            self.state.locals[node.target.slot] = self._fixed(node.target.slot, node.type, value)
        return value

    def decide(self, condition: ir.Expression) -> Value:
        value = self.evaluate(condition)
        if not self._is_on_the_path:
            return value
        taken = self._natural.value_of(value)
        self.assume(value if taken else terms.negation(value))
        return taken

    def loop(self, loop: ir.Loop) -> None:
        if not self._is_on_the_path:
            super().loop(loop)
            return
        stretch = self._compressor.stretch(loop, 0, 1, self.state, self._natural)
        if loop.tests_first and not self.decide(loop.condition):
            return
        types = {n.slot: n.type for n in ir.descendants(loop) if isinstance(n, ir.Local)}
        skip(loop, stretch, self.state, lambda slot, value: self._fixed(slot, types[slot], value))
        self.execute(loop.body)

    def uses_contract_of(self, method: ir.Method) -> bool:
        is_functional = is_scalar(method.result_type) and not method.changes_memory
        return is_functional and method.has_postcondition

    def settle(self, result: Value, postcondition: Value) -> Value:
        self.assume(postcondition)
        so_far = [terms.equal(each, self._natural.value_of(each)) for each in self.variables]
        solution = self._solver.solve(terms.all_of([postcondition, *so_far]), self.budget)
        if isinstance(result, Term):
            self._natural.bind(result, (solution or Assignment()).value_of(result))
            self.labels[result] = f"{self._stack[-1].name}(...)"
            self.variables.append(result)
        return result


def _names_assigned_again(method: ir.Method) -> set[str]:
    assert method.body is not None
    nodes = list(ir.descendants(method.body))
    nodes += ir.descendants(*(node for node in nodes if isinstance(node, ir.Loop)))
    targets = [node.target for node in nodes if isinstance(node, ir.Assign)]
    slots = [local.slot for local in (*method.parameters, *targets) if isinstance(local, ir.Local)]
    return {slot for slot, count in Counter(slots).items() if count > 1}


class _Path:
    """The constraints of one failing test."""

    def __init__(self, bench: Bench, outcome: MethodRun) -> None:
        self._layout = outcome.test.layout
        self._test = outcome.test
        executor = self.executor = _PathExecutor(bench, outcome)
        inputs: Inputs = dict(outcome.test.inputs)
        for input in outcome.test.layout.inputs:
            value = inputs.get(input.path)
            if isinstance(value, int):
                inputs[input.path] = variable = executor.variable(input.path, input.type, value)
                executor.given.append(terms.equal(variable, value))
        self._input_count = len(executor.variables)
        trial = Trial(executor, dataclasses.replace(outcome.test, inputs=inputs))
        is_admitted = trial.admits()
        trial.run()
        self.hard = terms.all_of([*executor.given, is_admitted, trial.succeeds()])

    def table(self) -> ModelTable:
        executor, method = self.executor, self._layout.subject.method
        final = dict(executor.state.locals)
        for constraint in executor.constraints:
            if constraint.choice and constraint.choice.name not in executor.entry.locals:
                final.setdefault(constraint.choice.name, constraint.value)
        requires = [
            clause.span.text
            for case in method.cases
            for clause in case.requires
            if not clause.is_implicit
        ]
        ensures = [
            clause.span.text
            for case in method.cases
            for clause in case.ensures
            if not clause.is_implicit
        ]
        ensures += dict.fromkeys(c.span.text.replace("=", " == ", 1) for c in self._test.expected)
        postcondition = [executor.with_current_names(text, final) for text in ensures]
        code = [
            f"R{number} == ({render(constraint.shown, executor.labels)})"
            for number, constraint in enumerate(executor.constraints, 1)
        ]
        hard = [f"R{n}" for n, each in enumerate(executor.constraints, 1) if each.choice is None]
        names = [executor.labels[variable] for variable in executor.variables]
        named = set(_NAME.findall(" ".join(postcondition)))
        observable = [n for i, n in enumerate(names) if i < self._input_count or n in named]
        return ModelTable(
            test=tuple(
                f"{input.path} == {literal(self._test.inputs[input.path], input.type)}"
                for input in self._layout.inputs
                if input.path in self._test.inputs
            ),
            precondition=tuple(
                executor.with_current_names(t, executor.entry.locals) for t in requires
            ),
            postcondition=tuple(postcondition),
            code=(*code, *([" == ".join([*hard, "1"])] if hard else [])),
            observable=tuple(observable),
            non_observable=tuple(name for name in names if name not in observable),
        )


class PaperModel:
    """Raises `Refusal` if a run has no last iteration to keep."""

    def __init__(self, bench: Bench, failing: Sequence[MethodRun]) -> None:
        for outcome in failing:
            if reason := outcome.test.model_refusal:
                raise Refusal(reason.span, f"the paper's model does not cover {reason.message}")
            if outcome.fault and outcome.breaks_frame:
                message = "the paper's model does not cover `assignable` or `pure`"
                raise Refusal(outcome.fault.span, message)
            if outcome.fault and outcome.has_no_end:
                raise Refusal(outcome.fault.span, "the paper's model needs a run that ends")
        try:
            self._paths = [_Path(bench, outcome) for outcome in failing]
        except TooLong as overrun:
            raise Refusal(overrun.span, f"the paper's model {overrun.description}") from None
        self._translator = Translator(bench.solver.context)
        self._model: ConstraintModel[ir.Site] = ConstraintModel(bench.solver.context)
        for path in self._paths:
            self._model.require(self._translator.formula(path.hard))
            for constraint in path.executor.constraints:
                formula = self._translator.formula(constraint.holds)
                if constraint.choice is None:
                    self._model.require(formula)
                else:
                    self._model.prefer(constraint.choice.site, formula)

    def tables(self) -> tuple[ModelTable, ...]:
        return tuple(path.table() for path in self._paths)

    def check(
        self, relaxed: frozenset[ir.Site], budget: Budget
    ) -> Diagnosis[ir.Site, Witness] | Conflict[ir.Site]:
        verdict = self._model.check(relaxed, budget)
        if isinstance(verdict, Conflict):
            return verdict
        value_of = self._translator.assignment(verdict.witness).value_of
        changes = []
        for each in (each for path in self._paths for each in path.executor.constraints):
            if each.choice and each.written and not value_of(each.holds):
                gave = None if value_of(each.written.fails) else value_of(each.written.value)
                changes.append(Change.of(each.choice, 1, gave, value_of(each.value)))
        return Diagnosis(relaxed, Witness(tuple(changes)))
