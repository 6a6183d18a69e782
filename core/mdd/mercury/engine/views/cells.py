"""A mutvar, a reference or a lazy value's cell: it is shown by its name, wherever it occurs."""

from __future__ import annotations

from mdd.mercury.engine.runtime.cells import Cell
from mdd.mercury.engine.values.inspection import CELL_TYPES
from mdd.mercury.engine.views.values import VIEWS, MercuryTerm, term_of
from mdd.terms.term import Term


class CellTerm(MercuryTerm):
    @property
    def functor(self) -> str:
        cell: Cell = self.typed.value
        return cell.label

    @property
    def held(self) -> Term:
        return self

    @property
    def contents(self) -> Term:
        return term_of(self.typed.value.contents())


VIEWS.update(dict.fromkeys(CELL_TYPES, CellTerm))
