"""One version of a file with the program around it, from which requests are answered."""

from __future__ import annotations

import logging
from collections.abc import Generator, Iterator, Mapping
from functools import cached_property

from mdd.base.cpython.headroom import headroom
from mdd.base.source import Span
from mdd.mercury.semantics.declarations import ModeDeclaration, Predicate
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.editing.checking import (
    is_declared_in_full,
    resolve_in_steps,
    surroundings_of,
)
from mdd.mercury.semantics.editing.drafts import Draft
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.program import Program
from mdd.mercury.syntax.items import (
    ClassItem,
    ClauseItem,
    InstanceItem,
    Item,
    PredicateItem,
    ProcedureItem,
)
from mdd_server.analysis.clauses import ClauseFacts

_logger = logging.getLogger(__name__)


class Snapshot:
    def __init__(self, program: Program, drafts: Mapping[str, Draft]) -> None:
        self.program = program
        self.source = program.main_module.source
        self.draft = drafts[self.source.path]
        self.modules = [m for m in program.user_modules if m.source is self.source]
        self.surroundings = surroundings_of(program, drafts)
        self._facts: dict[Predicate, ClauseFacts] = {}
        self._has_inferred_modes = False

    @cached_property
    def predicates(self) -> list[Predicate]:
        with headroom():
            return [predicate for module in self.modules for predicate in module.predicates]

    def read_predicates(self) -> Generator[None, None, list[Predicate]]:
        """`predicates`, in small steps."""
        for module in self.modules:
            yield from resolve_in_steps(module)
        return self.predicates

    def module_at(self, offset: int) -> Module:
        """The module, of those nested in the file, that has the last item before the offset."""
        if len(self.modules) == 1:
            return self.modules[0]

        def last_item(module: Module) -> int:
            starts = (module.outline.span.start, *module.outline.items)
            return max((start for start in starts if start <= offset), default=-1)

        return max(self.modules, key=last_item)

    def sentence_being_typed(self, offset: int) -> Span:
        """The sentence that the offset is within; between sentences, one that would start there."""
        sentence = self.draft.sentence_at(offset)
        if sentence and offset < sentence.end:
            return sentence
        unfinished = [s for s in self.draft.damaged if s.end <= offset and s.text[-1] != "."]
        if unfinished and not self.source.text[unfinished[-1].end : offset].strip():
            return unfinished[-1]
        return Span(self.source, offset, offset)

    def items_about(self, predicate: Predicate) -> Iterator[Item]:
        """The declarations and clauses of all that has its name, with the methods of classes."""
        outline = self.program.module(predicate.symbol.module).outline
        for item, _ in outline.entries(Namespace.PREDICATE, predicate.symbol.name):
            yield from item.methods or () if isinstance(item, ClassItem) else [item]

    def written_modes(self, predicate: Predicate, mode: ModeDeclaration) -> list[str]:
        """The modes of the arguments as they are declared; none if the mode is a default."""
        for item in self.items_about(predicate):
            procedure = item.procedure if isinstance(item, PredicateItem) else item
            if isinstance(procedure, ProcedureItem) and procedure.span == mode.span:
                return [" ".join(term.span.text.split()) for term in procedure.modes]
        return []

    def facts_at(self, offset: int) -> ClauseFacts | None:
        """Those of the predicate that has a clause here."""
        sentence = self.draft.sentence_at(offset)
        match self.draft.item(sentence) if sentence else None:
            case ClauseItem(head):
                candidates = self.module_at(offset).predicates_named(head.name)
            case InstanceItem(head):
                instances = self.module_at(offset).instances_named(head.name)
                candidates = [method for each in instances for method in each.methods.values()]
            case _:
                return None
        for predicate in candidates:
            if any(c.span.start <= offset <= c.span.end for c in predicate.clauses):
                return self.facts(predicate)
        return None

    def facts(self, predicate: Predicate) -> ClauseFacts:
        if predicate not in self._facts:
            self.infer_modes_for(predicate)
            self._facts[predicate] = ClauseFacts(self.program, predicate)
        return self._facts[predicate]

    def infer_modes_for(self, predicate: Predicate) -> None:
        """A mode that is not declared is known only when the callers have been analysed."""
        if predicate.modes or self._has_inferred_modes:
            return
        self._has_inferred_modes = True
        undeclared = [p.symbol.name for p in self.predicates if not is_declared_in_full(p)]
        for caller in self.predicates:
            if any(name in clause.span.text for clause in caller.clauses for name in undeclared):
                try:
                    self.program.mode_checker.moded_bodies(caller)
                except Exception:
                    _logger.exception("the modes of %s cannot be analysed", caller.symbol)
