"""The primitives of `term_io`."""

from __future__ import annotations

from mdd.mercury.engine.primitives.registry import primitive
from mdd.mercury.engine.values.spelling import escape_as_term_io
from mdd.mercury.engine.values.writing import quote_atom


@primitive("func term_io.quoted_atom_agt/2")
def quoted_atom(name: str, stands_apart: int) -> str:
    return quote_atom(name, beside_graphic=not stands_apart)


primitive("func term_io.escaped_string/1")(escape_as_term_io)
