"""The large arguments of a question or a bug as JSON, drawn as a terminal would draw them."""

from __future__ import annotations

from mdd.base.records import immutable
from mdd.hunt.dialogue import Bug, Question
from mdd.hunt.wording import lines_beside_call
from mdd.terms.pieces.calls import drawn_arguments
from mdd.terms.pieces.piece import Fold, Piece
from mdd.terms.pieces.unfolding import unfolded
from mdd.terms.previews import ROOM, preview
from mdd.terms.printing import Printer
from mdd_adapter.debuggee.handles import Handles
from mdd_adapter.debuggee.terms import Place, Terms
from mdd_adapter.protocol import present
from mdd_adapter.wire import Json

_LONGEST_UNDRAWN = 3 * ROOM
_UNREAD = "The call did not read the folded parts of its inputs."
_LEFT_OUT = "The call is too large to show in full, so the folded parts may matter."


@immutable
class _ArgumentFold:
    argument: int
    fold: Fold


class Drawings:
    def __init__(self, terms: Terms, printer: Printer) -> None:
        self._printer = printer
        self._terms = terms
        self._folds: Handles[_ArgumentFold] = Handles("That fold is gone: the search has moved on.")

    def clear(self) -> None:
        self._folds.clear()

    def drawing(self, shown: Question | Bug) -> Json | None:
        """None if the previews of the arguments are whole, and short."""
        call, focus = shown.atom, shown.focus
        previews = "".join(map(preview, call.arguments))
        if "…" not in previews and len(previews) <= _LONGEST_UNDRAWN:
            return None
        others = lines_beside_call(shown, self._printer) if isinstance(shown, Question) else ()
        drawing = self._printer.draw_in_question(call, focus, others)
        drawn = drawn_arguments(call, drawing, focus, self._printer.hidden)
        arguments = [
            present(piece=self._json(each.piece, number), source=each.source, lacks=each.consumed)
            for number, each in enumerate(drawn, 1)
        ]
        has_folded_input = any(
            call.direction(number).is_input and not node.is_whole
            for number, node in enumerate(drawing.arguments, 1)
        )
        message = _LEFT_OUT if not drawing.is_complete else _UNREAD if has_folded_input else None
        return present(arguments=arguments, complete=drawing.is_complete, message=message)

    def unfold(self, number: int) -> Json:
        found = self._folds[number]
        pieces = unfolded(found.fold, self._printer.hidden)
        return {"pieces": [self._json(each, found.argument) for each in pieces]}

    def _json(self, piece: Piece, argument: int) -> Json:
        at = piece.subterm
        return present(
            label=piece.label or None,
            opening=piece.opening,
            items=[self._json(each, argument) for each in piece.items] or None,
            separator=piece.separator if piece.separator != "," else None,
            closing=piece.closing or None,
            term=at and self._terms.part(at.term, at.field, Place(argument=argument, path=at.path)),
            fold=piece.fold and self._folds.add(_ArgumentFold(argument, piece.fold)),
            tracked=piece.is_tracked or None,
            change="gone" if piece.is_gone else "new" if piece.is_new else None,
            was=piece.old and preview(piece.old),
        )
