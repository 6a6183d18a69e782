"""Translates statements, and whole functions, to Python.

Python has no `goto`, so a `Labelled` statement that something jumps to becomes a loop that runs
once. A jump breaks out of it. One from deeper inside sets a flag, which each loop between tests.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from mdd.java import program as ir
from mdd.java.faults import Fault, FaultKind
from mdd.java.program import Fold, Overflow
from mdd.java.running.expressions import ExpressionTranslator
from mdd.java.running.objects import default_value
from mdd.java.running.writer import Writer, variable
from mdd.java.types import FLOATING, RANGES, Primitive, Type

_RESULT = variable(ir.RESULT)
_STEP = "if (fuel := fuel - 1) < 0: refuel()"


@dataclass
class _PythonLoop:
    label: ir.Label | None
    flag: str
    passing_through: dict[str, None] = field(default_factory=dict)
    """The flags of the jumps that leave this loop for one further out."""


@dataclass
class _PythonFunction:
    end: ir.Label | None = None
    result: str = "None"
    loops: list[_PythonLoop] = field(default_factory=list)


class Translator(ExpressionTranslator):
    """Each public method writes one function, named `translated`."""

    _function = _PythonFunction()
    _parameters: Sequence[ir.Local] = ()

    def method(self, method: ir.Method) -> Writer:
        assert method.body is not None
        self._parameters = method.parameters
        with self._definition("translated", [variable(each.slot) for each in method.parameters]):
            self._out.note(method.span)
            self._out.line(_STEP)
            cleanup = ["keep_locals(locals())"] * self._probes.keeps_locals
            if self._probes.reports_repetition:
                self._out.line(f"repetition.enter({self._names.constant(method)}, locals())")
                cleanup.append("repetition.leave()")
            with self._finally(cleanup):
                self._body(method.body, method.result_type, method.is_constructor)
        return self._out

    def specification(self, expression: ir.Expression) -> Writer:
        """The function takes a dictionary of locals."""
        self._is_specification = True
        with self._definition("translated", ["given"]):
            for local in {
                n.slot: n for n in ir.descendants(expression) if isinstance(n, ir.Local)
            }.values():
                name = variable(local.slot)
                self._out.line(f"{name} = given.get({name!r}, {default_value(local.type)})")
            self._out.line(f"return {self.expression(expression)}")
        return self._out

    @contextmanager
    def _definition(self, name: str, parameters: Sequence[str]) -> Iterator[None]:
        outer, self._function = self._function, _PythonFunction()
        with self._out.block(f"def {name}({', '.join(parameters)}):"):
            self._out.line("global fuel")
            yield
        self._function = outer

    @contextmanager
    def _finally(self, lines: list[str]) -> Iterator[None]:
        if not lines:
            yield
            return
        with self._out.block("try:"):
            yield
        with self._out.block("finally:"):
            for line in lines:
                self._out.line(line)

    def _body(self, body: ir.Function, result_type: Type, is_constructor: bool = False) -> None:
        result = "None" if result_type is Primitive.VOID else _RESULT
        self._function.end, self._function.result = (
            body.label,
            variable(ir.THIS) if is_constructor else result,
        )
        self.statement(body.body)
        if is_constructor:
            self._out.line(f"return {self._function.result}")
        elif result_type is not Primitive.VOID:
            self._out.line(f"return fall_off_the_end({default_value(result_type)})")

    def statement(self, node: ir.Statement) -> None:
        out = self._out
        match node:
            case ir.Evaluate():
                self._evaluate(node.expression)
            case ir.Block():
                for each in node.statements:
                    self.statement(each)
            case ir.If():
                with out.block(f"if {self.expression(node.condition)}:"):
                    self.statement(node.if_true)
                if not isinstance(node.if_false, ir.Block) or node.if_false.statements:
                    with out.block("else:"):
                        self.statement(node.if_false)
            case ir.Labelled(label, ir.Loop() as loop):
                self._loop(loop, label)
            case ir.Labelled(label, body):
                self._labelled(label, body)
            case ir.Jump(label):
                self._jump(label)
            case ir.Throw():
                out.note(node.span)
                out.line(f"throw({self.expression(node.exception)})")
            case ir.Try():
                self._try(node)
            case ir.Assert():
                fault = Fault(node.complaint, FaultKind.ASSERTION, node.span)
                broken = f"Broken({self._names.constant(fault)})"
                if node.is_catchable:
                    out.note(node.span)
                    out.line(f"if not {self.expression(node.condition)}: fail_assert()")
                else:
                    out.line(f"if not {self._holds(node.condition)}: raise {broken}")
            case ir.Assume():
                out.line(f"if not {self._holds(node.condition)}: raise Inadmissible")
            case ir.Refused():
                out.line(f"raise {self._names.constant(node.refusal)}")

    def _evaluate(self, node: ir.Expression) -> None:
        if isinstance(node, ir.AtSite) and node.site is not self._probes.site:
            self._out.line(f"reach({self._names.constant(node.site)})")
            if node.site.gap is None:
                self._out.note(node.site.span)
            node = node.operand
        if isinstance(node, ir.Assign):
            self._out.line(self._assign(node, is_statement=True))
        elif not isinstance(node, ir.Constant):
            self._out.line(self.expression(node))

    def _holds(self, condition: ir.Expression) -> str:
        name, outer = self._out.fresh("assertion"), self._is_specification
        self._is_specification = True
        with self._sharing_definition(name, [], condition):
            self._out.line(f"return {self.expression(condition)}")
        self._is_specification = outer
        return f"holds({name})"

    @contextmanager
    def _python_loop(self, label: ir.Label | None, jumps: bool) -> Iterator[None]:
        loops, loop = self._function.loops, _PythonLoop(label, self._out.fresh("jumps"))
        if jumps:
            self._out.line(f"{loop.flag} = False")
        loops.append(loop)
        with self._out.block("while True:"):
            yield
        loops.pop()
        if loop.passing_through:
            self._out.line(f"if {' or '.join(loop.passing_through)}: break")

    def _labelled(self, label: ir.Label, body: ir.Statement) -> None:
        if not _jumps_to(label, body):
            self.statement(body)
            return
        with self._python_loop(label, True):
            self.statement(body)
            self._out.line("break")

    def _loop(self, loop: ir.Loop, label: ir.Label) -> None:
        out, watch = self._out, self._out.fresh("watch")
        if self._probes.reports_repetition:
            out.line(f"{watch} = repetition.loop({self._names.constant(loop)})")
        with self._python_loop(label, True):
            if loop.tests_first:
                out.line(f"if not {self.expression(loop.condition)}: break")
            out.note(loop.span)
            out.line(_STEP)
            if self._probes.reports_repetition:
                out.line(f"{watch}.iterate(locals())")
            self.statement(loop.body)
            if not loop.tests_first:
                out.line(f"if not {self.expression(loop.condition)}: break")

    def _jump(self, label: ir.Label) -> None:
        if label is self._function.end:
            self._out.line(f"return {self._function.result}")
            return
        loops = self._function.loops
        depth = next(index for index, loop in enumerate(loops) if loop.label is label)
        for inner in loops[depth + 1 :]:
            inner.passing_through[loops[depth].flag] = None
        self._out.line(
            "break" if loops[depth] is loops[-1] else f"{loops[depth].flag} = True; break"
        )

    def _try(self, node: ir.Try) -> None:
        out = self._out
        with out.block("try:"):
            self.statement(node.body)
        if node.catches:
            error, thrown = out.fresh("error"), out.fresh()
            with out.block(f"except CATCHABLE as {error}:"):
                out.line(f"{thrown} = caught({error})")
                for number, catch in enumerate(node.catches):
                    tests = [
                        f"{self._names.instance_test(each)}[type({thrown})]" for each in catch.types
                    ]
                    with out.block(f"{'elif' if number else 'if'} {' or '.join(tests)}:"):
                        out.line(f"{variable(catch.variable.slot)} = {thrown}")
                        self.statement(catch.body)
                out.line("else: raise")
        if node.cleanup is not None:
            with out.block("finally:"):
                self.statement(node.cleanup)

    def _nested(self, node: ir.After | ir.Lambda | ir.Old | ir.Quantifier) -> str:
        name, out = self._out.fresh("part"), self._out
        match node:
            case ir.Lambda():
                return self._lambda(name, node)
            case ir.After():
                with self._sharing_definition(name, [], node):
                    self.statement(node.statement)
                    out.line(f"return {self.expression(node.value)}")
            case ir.Quantifier():
                with self._definition(name, []):
                    self._quantifier(node)
            case ir.Old():
                with self._definition(name, ["entry"]):
                    for each in map(variable, (parameter.slot for parameter in self._parameters)):
                        out.line(f"{each} = entry[{each!r}]")
                    out.line(f"return {self.expression(node.operand)}")
                return f"as_on_entry({name})"
        return f"{name}()"

    @contextmanager
    def _sharing_definition(
        self, name: str, parameters: list[str], node: ir.Node
    ) -> Iterator[None]:
        """A nested function that may assign to the locals around it."""
        shared = sorted(map(variable, _assigned(self._versions(node), enters_lambdas=False)))
        for each in shared:
            self._out.line(f"if False: {each} = None")
        with self._definition(name, parameters):
            if shared:
                self._out.line(f"nonlocal {', '.join(shared)}")
            yield

    def _versions(self, node: ir.Node) -> list[ir.Node]:
        """The node, and any alternatives to a site inside it."""
        sites = [each.site for each in ir.descendants(node) if isinstance(each, ir.AtSite)]
        return [node, *self._probes.alternatives] if self._probes.site in sites else [node]

    def _lambda(self, name: str, node: ir.Lambda) -> str:
        """An outer function takes the captured locals, so that they keep their present values."""
        versions = self._versions(node)
        read = {each.slot for each in ir.descendants(*versions) if isinstance(each, ir.Local)}
        own = _assigned(versions, enters_lambdas=True)
        captured = [variable(slot) for slot in sorted(read - own)]
        with self._definition(name, captured):
            with self._definition("function", [variable(each.slot) for each in node.parameters]):
                self._out.line(_STEP)
                self._body(node.body, node.implements.result_type)
            self._out.line("return function")
        instance = f"{self._names.python_class(node.type)}()"
        return f"with_fields({instance}, function={name}({', '.join(captured)}))"

    def _quantifier(self, node: ir.Quantifier) -> None:
        """A bound that throws is no bound."""
        out, values = self._out, RANGES[node.variable.type]
        out.line(f"first, last, total = {values[0]}, {values[-1]}, {_identity(node)}")
        for end, pick, bounds in (
            ("first", "max", node.lower_bounds),
            ("last", "min", node.upper_bounds),
        ):
            for bound in bounds:
                with out.block("try:"):
                    out.line(f"{end} = {pick}({end}, {self.expression(bound)})")
                out.line("except CATCHABLE: pass")
        with out.block(f"for {variable(node.variable.slot)} in range(first, last + 1):"):
            out.line(_STEP)
            with out.block(f"if {self.expression(node.where)}:"):
                body = self.expression(node.body)
                if node.fold in (Fold.FORALL, Fold.EXISTS):
                    out.line(f"if {body} != total: return not total")
                elif node.fold in (Fold.MAX, Fold.MIN):
                    out.line(f"total = {node.fold.value[1:]}(total, {body})")
                else:
                    total = f"total {'+' if node.fold is Fold.SUM else '*'} {body}"
                    if node.type in RANGES and node.overflow is not Overflow.IS_EXACT:
                        total = self._in_range(
                            total,
                            node.type,
                            "overflow" if node.overflow is Overflow.FAILS else None,
                        )
                    out.line(f"total = {total}")
        out.line("return total")


def _identity(node: ir.Quantifier) -> str:
    match node.fold:
        case Fold.FORALL | Fold.EXISTS:
            return str(node.fold is Fold.FORALL)
        case Fold.SUM | Fold.PRODUCT:
            return str(int(node.fold is Fold.PRODUCT))
    if node.type in FLOATING:
        return "float('-inf')" if node.fold is Fold.MAX else "float('inf')"
    return str(RANGES[node.type][0 if node.fold is Fold.MAX else -1])


def _jumps_to(label: ir.Label, body: ir.Statement) -> bool:
    pending: list[ir.Node] = [body]
    while pending:
        node = pending.pop()
        if isinstance(node, ir.Jump) and node.label is label:
            return True
        pending += [each for each in ir.children(node) if not isinstance(each, ir.Expression)]
    return False


def _assigned(roots: list[ir.Node], enters_lambdas: bool) -> set[str]:
    """The slots that get their values somewhere in these nodes."""
    slots: set[str] = set()
    pending = list(roots)
    while pending:
        match node := pending.pop():
            case ir.Assign(_, ir.Local(_, slot)) | ir.Catch(_, ir.Local(_, slot)):
                slots.add(slot)
            case ir.Quantifier() if enters_lambdas:
                slots.add(node.variable.slot)
            case ir.Lambda() if enters_lambdas:
                slots.update(each.slot for each in node.parameters)
            case ir.Lambda():
                continue
        pending += ir.children(node)
    return slots
