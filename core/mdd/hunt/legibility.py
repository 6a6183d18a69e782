"""Whether a question can be answered from what is shown of it, so that `auto` may prefer those."""

from __future__ import annotations

from mdd.hunt.cells import MOST_CELLS_LISTED
from mdd.hunt.dialogue import Claim
from mdd.hunt.stream_wording import has_cut_line, is_shown_whole
from mdd.hunt.wording import lines_beside_call
from mdd.terms.printing import Printer

_MOST_SOLUTIONS = 20


def is_legible(claim: Claim) -> bool:
    """By the default limits, so that the questions do not depend on the size of a window."""
    if len(claim.solutions) > _MOST_SOLUTIONS or len(claim.cells) > MOST_CELLS_LISTED:
        return False
    if not is_shown_whole(claim.traffic):
        return False
    printer = Printer.for_reading()
    others = lines_beside_call(claim, printer)
    return not has_cut_line(others) and printer.can_show_whole(claim.atom, claim.focus, others)
