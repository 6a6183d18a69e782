"""A truthful user, who knows the right program and judges a question only by what it shows."""

from mdd.base.cpython.threads import run_deep
from mdd.hunt.dialogue import Symptom
from mdd.mercury.engine.runtime.console import MemoryConsole, World
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.semantics.types import Kind
from tests.running import load


class TruthfulUser:
    """It is for predicates that have one mode, no type variables and no closures."""

    def __init__(self, path):
        self.machine = Machine(load(path), World(MemoryConsole(), "sample"), debugging=False)

    def wrong_place(self, question):
        """None if all is right, and otherwise the path of a wrong output, if there is one."""
        return run_deep(lambda: self._wrong_place(question))

    def _wrong_place(self, question):
        atom, steps = question.atom, question.steps
        lists, accumulators = (steps.lists, steps.accumulators) if steps else ((), ())
        numbers = range(1, len(atom.arguments) + 1)
        inputs = [n for n in numbers if atom.direction(n).is_input]
        outputs = [n for n in numbers if atom.direction(n).is_output]
        shown = {
            n: [part.term.typed.value for part in term.parts()] if n in lists else term.typed.value
            for n, term in zip(numbers, atom.arguments, strict=True)
        }
        values = dict(shown)
        for step in range(steps.last - steps.first + 1 if steps else 1):
            values |= {n: shown[n][step] for n in lists}
            right = self._solutions(atom, [values[n] for n in inputs], len(outputs))
            if question.kind is Symptom.MISSING_ANSWER:
                given = {
                    tuple(each.arguments[n - 1].typed.value for n in outputs)
                    for each in question.solutions
                    if all(each.arguments[n - 1].typed.value == values[n] for n in inputs)
                }
                if not given.issuperset(right):
                    return []
            elif atom.can_redo or not right:
                if tuple(values[n] for n in outputs) not in right:
                    return []
            else:
                for n, value in zip(outputs, right[0], strict=True):
                    if n in accumulators:
                        values[n - 1] = value
                    elif value != values[n]:
                        return [n, *[2] * step, 1] if steps else [n]
        return next(([n] for n in accumulators if values[n - 1] != shown[n]), None)

    def _solutions(self, atom, inputs, outputs):
        program = self.machine.program
        kind = Kind.FUNCTION if atom.callee.is_function else Kind.PREDICATE
        (head,) = program.heads(program.predicate(atom.callee.identity.symbol, kind))
        result = self.machine.routine(head).plain(*inputs)
        results = result if head.determinism.can_redo else [result] * (result is not None)
        return [() if outputs == 0 else (each,) if outputs == 1 else each for each in results]
