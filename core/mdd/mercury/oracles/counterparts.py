"""Finding, in another version of a program, the procedure that stands for a given one."""

from __future__ import annotations

from collections.abc import Iterator

from mdd.mercury.engine.values.runtime_types import symbol_of
from mdd.mercury.semantics import checked
from mdd.mercury.semantics.checked import ProcedureHead
from mdd.mercury.semantics.declarations import CodeOrigin, Predicate
from mdd.mercury.semantics.program import CheckError, Program
from mdd.mercury.semantics.types import Symbol, Type, TypeVariable


class NoCounterpart(Exception):
    """The other program has no such procedure, type or value."""


class Counterparts:
    """A named procedure keeps its name, types and flows. A lambda keeps its place in the source.

    `modules` gives the modules that go by another name in the target. `goals` pairs the goals that
    the programs run in place of `main`.
    """

    def __init__(
        self,
        source: Program,
        target: Program,
        modules: dict[str, str],
        goals: dict[ProcedureHead, ProcedureHead],
    ) -> None:
        self._source = source
        self._target = target
        self._modules = modules
        self._goals = {head.predicate: head for pair in goals.items() for head in pair}
        self._heads: dict[ProcedureHead, ProcedureHead | None] = dict(goals)

    def symbol(self, symbol: Symbol) -> Symbol:
        return symbol._replace(module=self.module(symbol.module))

    def module(self, name: str) -> str:
        """Also for a name that begins with that of a module."""
        outermost, dot, inner = name.partition(".")
        return self._modules.get(outermost, outermost) + dot + inner

    def head(self, head: ProcedureHead) -> ProcedureHead:
        if head not in self._heads:
            is_lambda = head.predicate.origin is CodeOrigin.LAMBDA
            try:
                self._heads[head] = self._lambda(head) if is_lambda else self._named(head)
            except (KeyError, CheckError, NoCounterpart):
                self._heads[head] = None
        if (found := self._heads[head]) is None:
            raise NoCounterpart
        return found

    def _named(self, head: ProcedureHead) -> ProcedureHead | None:
        predicate = head.predicate
        symbol = self.symbol(predicate.symbol)
        if predicate.origin is CodeOrigin.INSTANCE_METHOD:
            everything = self._target.module(symbol.module).predicates
            namesakes = [p for p in everything if p.symbol == symbol and p.kind is predicate.kind]
        else:
            namesakes = [self._target.predicate(symbol, predicate.kind)]
        candidates = [
            other
            for namesake in namesakes
            if (namesake.origin is CodeOrigin.METHOD) == (predicate.origin is CodeOrigin.METHOD)
            for other in self._target.heads(namesake)
            if other.flows == head.flows and self._has_same_types(predicate, namesake)
        ]
        return min(candidates, key=lambda c: c.mode_number != head.mode_number, default=None)

    def _has_same_types(self, predicate: Predicate, other: Predicate) -> bool:
        assert predicate.signature is not None and other.signature is not None
        ours, theirs = predicate.signature, other.signature
        pairs = [*zip(ours.parameters, theirs.parameters, strict=False)]
        pairs += zip(ours.existentials, theirs.existentials, strict=False)
        return len(ours.parameters) == len(theirs.parameters) and all(
            self._is_same_type(self._source.expand(one), self._target.expand(two), dict(pairs))
            for one, two in zip(ours.arguments, theirs.arguments, strict=True)
        )

    def _is_same_type(
        self, one: Type, other: Type, variables: dict[TypeVariable, TypeVariable]
    ) -> bool:
        if isinstance(one, TypeVariable) or isinstance(other, TypeVariable):
            return isinstance(one, TypeVariable) and variables.get(one) == other
        return self.symbol(symbol_of(one)) == symbol_of(other) and all(
            self._is_same_type(a, b, variables)
            for a, b in zip(one.arguments, other.arguments, strict=True)
        )

    def _lambda(self, head: ProcedureHead) -> ProcedureHead | None:
        """By its text, if that is unchanged, and otherwise by its position among the lambdas."""
        enclosing = head.predicate.enclosing
        assert enclosing is not None
        goal = self._goals.get(enclosing)
        for outer in [goal] if goal else self._source.heads(enclosing):
            ours = lambdas_in(self._source, outer)
            if head not in ours:
                continue
            theirs = lambdas_in(self._target, self.head(outer))
            same_text = [other for other in theirs if _text_of(other) == _text_of(head)]
            if len(same_text) == 1 and sum(_text_of(h) == _text_of(head) for h in ours) == 1:
                found = same_text[0]
            elif len(ours) == len(theirs):
                found = theirs[ours.index(head)]
            else:
                return None
            return found if found.flows[found.captured :] == head.flows[head.captured :] else None
        return None


def lambdas_in(program: Program, head: ProcedureHead) -> list[ProcedureHead]:
    def within(outer: ProcedureHead) -> Iterator[ProcedureHead]:
        if outer.mode_number in outer.predicate.c_procedures:
            return
        for goal in checked.walk(program.procedure(outer).body):
            if isinstance(goal, checked.ConstructClosure) and goal.callee.predicate.enclosing:
                yield goal.callee
                yield from within(goal.callee)

    return sorted(dict.fromkeys(within(head)), key=lambda each: each.predicate.span.start)


def _text_of(lambda_: ProcedureHead) -> str:
    return "".join(lambda_.predicate.span.text.split())
