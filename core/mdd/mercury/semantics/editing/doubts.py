"""The names whose meaning a faulty declaration leaves in doubt.

Errors in code that uses such a name would only be consequences, so that code is not checked.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import field

from mdd.base.records import entity
from mdd.base.source import Diagnostic, Span
from mdd.mercury.semantics.declaring.module import Module
from mdd.mercury.semantics.editing.drafts import Draft
from mdd.mercury.semantics.loading.outline import Namespace
from mdd.mercury.semantics.loading.outliner import names_of
from mdd.mercury.syntax.items import ClauseItem, InstanceItem, Item

_WORD = re.compile(r'%[^\n]*|"(?:[^"\\]|\\.)*"|\b([a-z]\w*)', re.ASCII)
_DEFINED = re.compile(
    r"(?:\b(?:type|inst|mode|typeclass|instance|pred|func)\s+|(?:--->|;)\s*)(?:\w+\.)*([a-z]\w*)"
)
_FIELD = re.compile(r"([a-z]\w*)\s*::")
_MAY_DECLARE_ANYTHING = re.compile(
    r":-(?!\s*(?:type|inst|mode|typeclass|instance|pred|func|pragma|some|all|impure|semipure)\b)"
)


def words_in(span: Span) -> set[str]:
    return {part for word in _WORD.findall(span.text) if word for part in word.split("__")}


@entity
class Doubts:
    lost: set[str] = field(default_factory=set)
    """Names that may have been declared in text that cannot be read."""
    names: set[str] = field(default_factory=set)
    """Those, the names of faulty declarations, and of the declarations that rest on them."""
    any_name_may_be_lost: bool = False

    def note_damage(self, draft: Draft) -> None:
        for span in draft.damaged:
            if _MAY_DECLARE_ANYTHING.match(span.text):
                self.any_name_may_be_lost = True
            elif span.text.startswith(":-"):
                self.lost.update(_DEFINED.findall(span.text))
                if re.match(r":-\s*type\b", span.text):
                    self.lost.update(_FIELD.findall(span.text))
        self.names |= self.lost

    def spread(self, modules: Iterable[Module], own: Iterable[Module]) -> None:
        """Add the names of faulty declarations. Of other modules, only the interfaces count."""
        modules, whole = list(modules), set(own)
        faults = [error.span for module in modules for error in module.unresolved]
        if not faults and not self.names:
            return
        unaffected = {}
        for item in (i for module in modules for i in _declarations(module, module in whole)):
            if any(item.span.encloses(fault) for fault in faults):
                self._add(item)
            else:
                unaffected[item.span] = item, words_in(item.span)
        while affected := [span for span, (_, words) in unaffected.items() if words & self.names]:
            for span in affected:
                self._add(unaffected.pop(span)[0])

    def _add(self, item: Item) -> None:
        self.names.update(name for _, name in names_of(item) if name)

    def touch(self, spans: Iterable[Span]) -> bool:
        return bool(self.names) and any(words_in(span) & self.names for span in spans)

    def explain(self, diagnostic: Diagnostic) -> bool:
        """Whether this may be no more than the want of a declaration that was lost."""
        if not diagnostic.code.startswith("undefined"):
            return False
        return self.any_name_may_be_lost or bool(words_in(diagnostic.span) & self.lost)


def _declarations(module: Module, with_implementation: bool) -> list[Item]:
    outline = module.outline
    return [
        item
        for namespace in Namespace
        for name in outline.names(namespace)
        for item, _ in outline.entries(namespace, name, exported_only=not with_implementation)
        if not isinstance(item, ClauseItem) and not _is_sound_instance(item, module)
    ]


def _is_sound_instance(item: Item, module: Module) -> bool:
    """The clauses in an instance may use any name without casting doubt on its class."""
    return isinstance(item, InstanceItem) and not any(
        item.span.encloses(error.span) for error in module.unresolved
    )
