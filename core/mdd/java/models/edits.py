"""Small edits of one statement, tried by running them.

An edit that passes the failing tests shows, without the solver, that its statement is a
diagnosis. One that passes all the other tests too is good evidence that the fault is there.
"""

from __future__ import annotations

import dataclasses
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mdd.base.source import Span
from mdd.java import program as ir
from mdd.java import terms
from mdd.java.models.witness import Change, Witness
from mdd.java.program import Primitive, Relation
from mdd.java.running.limits import TooLong
from mdd.java.terms import Operator, Value
from mdd.java.testing.runs import Bench, MethodRun, Runner

_STEPS_PER_SITE = 1500
_STEPS_TO_START_A_RUN = 3
_STEPS_OF_AN_ENDLESS_RUN = 100
_STEPS_FOR_THE_CONTRACT = 2000
_CHARGE_FOR_AN_OVERRUN = 30
_RUNS_TO_TRUST_AN_EDIT = 5
_LONGEST_RUN = 20_000
_SIMILAR_OPERATORS = (
    (Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE, Operator.REMAINDER),
    (Operator.BIT_AND, Operator.BIT_OR, Operator.BIT_XOR),
    terms.SHIFTS,
)
_OTHER_RELATIONS = [Relation.EQUAL, Relation.UNEQUAL, Relation.BOTH, Relation.EITHER]
_ORDERINGS = [relation for relation in Relation if relation not in _OTHER_RELATIONS[2:]]


@dataclass(frozen=True)
class _Edit:
    choice: ir.Choice
    replacement: ir.Expression
    target: ir.Local | None = None
    """Another variable to store the value in."""


class _EditedRunner(Runner):
    def __init__(self, edit: _Edit, steps: int, bench: Bench) -> None:
        super().__init__(steps + _STEPS_FOR_THE_CONTRACT, bench)
        self._edit = edit
        self._allowance = steps

    @property
    def is_overrun(self) -> bool:
        return self.steps_in_code > self._allowance or self.steps > self.limits.steps

    def _step(self, span: Span) -> None:
        super()._step(span)
        if self.steps_in_code > self._allowance:
            raise self._too_long(span, "runs far longer than it did")

    def choose(self, choice: ir.Choice) -> Value:
        return self.evaluate(
            self._edit.replacement if choice is self._edit.choice else choice.operand
        )

    def _choice(self, choice: ir.Choice) -> Value:
        """A method that is named in its own contract is edited there too."""
        if (
            self.in_specification
            and choice is self._edit.choice
            and self._stack[-1] is self._stack[0]
        ):
            return self.evaluate(self._edit.replacement)
        return super()._choice(choice)

    def _assign(self, node: ir.Assign) -> Value:
        if self._edit.target and node.value is self._edit.choice and not self.in_specification:
            node = dataclasses.replace(node, target=self._edit.target)
        return super()._assign(node)


class _ComparingRunner(_EditedRunner):
    """Also notes where the edited statement gives other values than the written one."""

    def __init__(self, edit: _Edit, steps: int, bench: Bench) -> None:
        super().__init__(edit, steps, bench)
        self._bench = bench
        self.changes: list[Change] = []
        self._executions: Counter[ir.Choice] = Counter()

    def choose(self, choice: ir.Choice) -> Value:
        if choice is not self._edit.choice:
            return super().choose(choice)
        self._executions[choice] += 1
        execution, gave = self._executions[choice], self._as_written(choice)
        value = terms.known(super().choose(choice))
        if gave != value:
            self.changes.append(Change(choice, execution, gave, value))
        return value

    def _as_written(self, choice: ir.Choice) -> int | None:
        aside = Runner(self._allowance, self._bench)
        aside.state, aside.addresses = self.state.fork(), self.addresses
        aside.previous = self.previous
        try:
            value = aside.evaluate_as_specification(choice.operand)
        except TooLong:
            return None
        return None if aside.faults else terms.known(value)


class EditSearch:
    def __init__(
        self, bench: Bench, failing: Sequence[MethodRun], others: Sequence[MethodRun]
    ) -> None:
        self._bench = bench
        self._failing = failing
        self._others = others
        self._steps = 0
        self._choices: dict[ir.Site, list[ir.Choice]] = {}
        values_first = sorted(bench.layout.subject.choices(), key=lambda c: c.role is ir.Role.INDEX)
        for choice in values_first:
            if choice.passed_to is None:
                self._choices.setdefault(choice.site, []).append(choice)

    def witness(self, site: ir.Site) -> Witness | None:
        """The changes made by an edit that passes the failing tests, if one is soon found."""
        if self._is_too_slow:
            return None
        choices = self._choices.get(site, [])
        self._steps = 0
        partial: _Edit | None = None
        for edit in (_Edit(c, e) for c in choices for e in _variants(c.operand, c)):
            if self._steps > _STEPS_PER_SITE:
                break
            if self._passes(edit, self._failing):
                if self._passes(edit, self._others) and (general := self._compare(edit, True)):
                    return general
                partial = partial or edit
        blunt = (_Edit(choice, constant) for choice in choices for constant in _constants(choice))
        partial = partial or next((e for e in blunt if self._passes(e, self._failing)), None)
        return self._compare(partial, False) if partial else None

    def redirection(self, site: ir.Site) -> Witness | None:
        """Evidence that the statement assigns to the wrong variable, which no value can mend."""
        runs = [*self._failing, *self._others]
        if len(runs) < _RUNS_TO_TRUST_AN_EDIT or self._is_too_slow:
            return None
        for choice in self._choices.get(site, []):
            if choice.role is ir.Role.VALUE and choice.name in (each.slot for each in choice.scope):
                for target in (local for local in choice.scope if local.type == choice.type):
                    if self._passes(_Edit(choice, choice.operand, target), runs):
                        return Witness((Change(choice, 1, 0, 0, target.slot),), is_general=True)
        return None

    @property
    def _is_too_slow(self) -> bool:
        return any(_usual_steps(outcome) > _LONGEST_RUN for outcome in self._failing)

    def _passes(self, edit: _Edit, runs: Sequence[MethodRun]) -> bool:
        for outcome in runs:
            runner = _EditedRunner(edit, _allowance(outcome), self._bench)
            has_passed = runner.passes(self._bench.layout, outcome.test)
            self._steps += _CHARGE_FOR_AN_OVERRUN if runner.is_overrun else runner.steps
            self._steps += _STEPS_TO_START_A_RUN
            if not has_passed:
                return False
        return True

    def _compare(self, edit: _Edit, is_general: bool) -> Witness | None:
        first = self._failing[0]
        runner = _ComparingRunner(edit, _allowance(first), self._bench)
        runner.passes(self._bench.layout, first.test)
        return Witness(tuple(runner.changes), is_general) if runner.changes else None


def _usual_steps(outcome: MethodRun) -> int:
    return _STEPS_OF_AN_ENDLESS_RUN if outcome.is_endless else outcome.steps


def _allowance(outcome: MethodRun) -> int:
    return 2 * _usual_steps(outcome) + 60


def _constants(choice: ir.Choice) -> Iterator[ir.Expression]:
    """Replacements that nobody would have meant to write, but that often spare the solver."""
    if choice.type is Primitive.BOOLEAN:
        yield from (ir.Constant(choice.type, truth) for truth in (False, True))
    else:
        yield from (ir.Constant(choice.type, value) for value in (0, 1, 100))


def _variants(node: ir.Expression, choice: ir.Choice) -> Iterator[ir.Expression]:
    """The expression with one slip put right, at its root or below."""
    yield from _slips(node, choice)
    if isinstance(node, ir.Assign | ir.After):
        return
    for member in dataclasses.fields(node):
        part = getattr(node, member.name)
        if isinstance(part, ir.Expression):
            for variant in _variants(part, choice):
                yield dataclasses.replace(node, **{member.name: variant})  # type: ignore[arg-type]
    if isinstance(node, ir.Call):
        for position, argument in enumerate(node.arguments):
            for variant in _variants(argument, choice):
                arguments = (*node.arguments[:position], variant, *node.arguments[position + 1 :])
                yield dataclasses.replace(node, arguments=arguments)


def _slips(node: ir.Expression, choice: ir.Choice) -> Iterator[ir.Expression]:
    match node:
        case ir.Arithmetic():
            for operator in next(group for group in _SIMILAR_OPERATORS if node.operator in group):
                if operator is not node.operator:
                    yield dataclasses.replace(node, operator=operator)
            yield from (node.left, node.right)
        case ir.Comparison():
            relations = _ORDERINGS if node.left.type in ir.RANGES else _OTHER_RELATIONS
            for relation in relations if ir.is_scalar(node.left.type) else _OTHER_RELATIONS[:2]:
                if relation is not node.relation:
                    yield dataclasses.replace(node, relation=relation)
        case ir.ShortCircuit():
            yield dataclasses.replace(node, is_conjunction=not node.is_conjunction)
            yield from (node.left, node.right)
        case ir.Local() | ir.Constant():
            if isinstance(node, ir.Constant) and node.type in ir.RANGES and abs(node.value) > 1:
                yield ir.Constant(node.type, 0)
            yield from (
                local for local in choice.scope if local.type == node.type and local is not node
            )
    if node.type is Primitive.BOOLEAN and not isinstance(node, ir.Comparison):
        yield ir.Not(node.type, node)
    elif node.type in (Primitive.INT, Primitive.LONG) and not isinstance(node, ir.Choice):
        for operator in (Operator.ADD, Operator.SUBTRACT):
            yield ir.Arithmetic(
                node.type, operator, node, ir.Constant(node.type, 1), choice.site.span
            )
