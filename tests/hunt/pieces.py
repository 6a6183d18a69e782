"""What must hold of every question that is drawn as pieces."""

from functools import reduce

from mdd.hunt.wording import lines_beside_call
from mdd.terms.paths import spelt_out
from mdd.terms.pieces.calls import drawn_arguments
from mdd.terms.pieces.piece import FoldedParts
from mdd.terms.printing import Printer


def drawn(question, hidden=()):
    printer = Printer.for_reading()
    printer.hidden = hidden
    call, focus = question.atom, question.focus
    drawing = printer.draw_in_question(call, focus, lines_beside_call(question, printer))
    return list(drawn_arguments(call, drawing, focus, hidden))


def text_of(piece):
    inside = f"{piece.separator} ".join(map(text_of, piece.items))
    return f"{piece.label}{piece.opening}{inside}{piece.closing}"


def every_piece(piece):
    yield piece
    for item in piece.items:
        yield from every_piece(item)


def check_places(piece, argument):
    """All that is seen can be marked at its true path, or opened to as many parts as it says."""
    for each in every_piece(piece):
        is_joint = each.separator in (" ->", " |")
        assert each.subterm or each.fold or each.is_gone or is_joint, text_of(each)
        if (at := each.subterm) and at.term.is_subterm:
            held = reduce(lambda term, step: term.arguments[step - 1], spelt_out(at.path), argument)
            assert held.is_same(at.term), text_of(each)
        if isinstance(fold := each.fold, FoldedParts) and each.opening != "...":
            count = sum(place not in fold.shown for place in fold.places)
            assert each.opening.startswith(f"... {count:,} "), text_of(piece)
