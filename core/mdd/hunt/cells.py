"""The state in a question. A *cell* is any place that the program updates, such as a global."""

from __future__ import annotations

from collections.abc import Sequence

from mdd.base.records import immutable
from mdd.hunt.marks import Part
from mdd.terms.changes import changes_in_words
from mdd.terms.printing import Printer, Purpose
from mdd.terms.term import Term

MOST_CELLS_LISTED = 12


@immutable
class CellState:
    """`before` is an input of the call, and `after` an output. A cell that the call made has no
    `before`, and one that it did not write has no `after`."""

    name: str
    before: Term | None
    after: Term | None

    def value(self, part: Part) -> Term | None:
        return self.before if part is Part.BEFORE else self.after


def state_lines(cells: Sequence[CellState], printer: Printer) -> list[str]:
    parts = Part.BEFORE, Part.AFTER
    return [line for part in parts for line in cell_lines(cells, part, printer, MOST_CELLS_LISTED)]


def cell_lines(cells: Sequence[CellState], part: Part, printer: Printer, most: int) -> list[str]:
    shown = [(cell, value) for cell in cells if (value := cell.value(part)) is not None]
    lines = [f"State {part.value} the call:"] if shown else []
    for cell, value in shown[:most]:
        purpose = Purpose.PRINT if len(shown) <= 2 else Purpose.PRINT_ALL
        lines.append(f"  {cell.name} = {printer.show(value, purpose)}".replace("\n", "\n    "))
        if part is Part.AFTER and cell.before is not None:
            changes = changes_in_words(value, cell.before) or ()
            lines += (f"    {cell.name}{change}" for change in changes)
    if len(shown) > most:
        lines.append(f"  ... and {len(shown) - most:,} more, which `print {part.value}' lists")
    return lines
