"""The program with one predicate edited, on a machine that never touches the world.

Only that predicate is checked and compiled again for each edit, so one takes milliseconds to try.
"""

from __future__ import annotations

from dataclasses import replace

from mdd.base.source import Source
from mdd.hunt.fixes import Edit
from mdd.mercury.engine.native.tiers import Mode
from mdd.mercury.engine.runtime.machine import Machine
from mdd.mercury.oracles.counterparts import lambdas_in
from mdd.mercury.oracles.rehearsals import OtherVersion
from mdd.mercury.semantics.checked import Procedure, ProcedureHead
from mdd.mercury.semantics.declarations import Clause, CodeOrigin, Predicate
from mdd.mercury.semantics.declaring.generated import clause_of
from mdd.mercury.semantics.program import CheckError
from mdd.mercury.syntax.item_reader import read_attempts
from mdd.mercury.syntax.items import ClauseItem


class EditedProgram:
    def __init__(self, subject: Machine, predicate: Predicate) -> None:
        self.version = OtherVersion(subject, subject.program, {})
        self.version.stage.machine.native.tiers.mode = Mode.NEVER
        self.keeps_lambdas = True
        """Whether closures that the real run made will run the edited code too."""
        self._program = subject.program
        self._predicate = predicate
        self._warnings = self._program.revised(predicate, predicate.clauses).warnings

    def adopt(self, edit: Edit) -> bool:
        """False if the edit does not check, or brings a warning such as that of a lone variable."""
        try:
            revision = self._program.revised(self._predicate, self._clauses_after(edit))
        except CheckError:
            return False
        if revision.warnings > self._warnings:
            return False
        self.keeps_lambdas = True
        for head, procedure in revision.procedures.items():
            self._redefine(head, procedure)
            old, new = (lambdas_in(self._program, each) for each in (head, procedure.head))
            is_alike = [*map(self._interface, old)] == [*map(self._interface, new)]
            self.keeps_lambdas &= is_alike
            for lambda_, twin in zip(old, new if is_alike else old, strict=True):
                self._redefine(lambda_, self._program.procedure(twin))
        return True

    def _redefine(self, head: ProcedureHead, procedure: Procedure) -> None:
        self.version.stage.machine.untabled_routine(head).redefine(replace(procedure, head=head))

    def _interface(self, lambda_: ProcedureHead) -> object:
        parameters = self._program.procedure(lambda_).parameters
        captured = [each.name for each in parameters[: lambda_.captured]]
        return lambda_.flows, lambda_.determinism, captured, [each.type for each in parameters]

    def _clauses_after(self, edit: Edit) -> list[Clause]:
        """Those that the edit touches are read again, with any that it adds."""
        clauses, (source, start, end) = self._predicate.clauses, edit.span
        touched = [c for c in clauses if c.span.start <= end and start <= c.span.end]
        first = min([start, *(each.span.start for each in touched)])
        last = max([end, *(each.span.end for each in touched)])
        text = source.text[first:start] + edit.replacement + source.text[end:last]
        if self._predicate.origin is CodeOrigin.INSTANCE_METHOD:
            text += "\n."
        # The same place in a text of its own, so that `$line` and the like mean what they did.
        edited = Source(source.path, source.text[:first] + text)
        items = [each.content for each in read_attempts(edited, first)]
        new = [each for each in items if isinstance(each, ClauseItem)]
        if len(new) < len(items) or not all(map(self._is_own, new)):
            raise CheckError([])
        before = [each for each in clauses if each.span.end <= first and each not in touched]
        after = [each for each in clauses if each.span.start >= last and each not in touched]
        return [*before, *map(clause_of, new), *after]

    def _is_own(self, item: ClauseItem) -> bool:
        return (item.head.name, item.arity) == self._predicate.symbol[1:]
