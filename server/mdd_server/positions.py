"""Offsets in a source, to and from positions in the encoding that the client chose."""

from __future__ import annotations

from dataclasses import dataclass

from lsprotocol import types

from mdd.base.source import Position, Source, Span


@dataclass(frozen=True, slots=True)
class Positions:
    encoding: str

    def width(self, text: str) -> int:
        if text.isascii() or self.encoding == types.PositionEncodingKind.Utf32:
            return len(text)
        if self.encoding == types.PositionEncodingKind.Utf8:
            return len(text.encode("utf-8", "surrogatepass"))
        return len(text.encode("utf-16-le", "surrogatepass")) // 2

    def position(self, source: Source, offset: int) -> types.Position:
        line, column = source.position(offset)
        return types.Position(line - 1, self.width(source.text[offset - column + 1 : offset]))

    def range(self, span: Span) -> types.Range:
        source, start, end = span
        return types.Range(self.position(source, start), self.position(source, end))

    def offset(self, source: Source, position: types.Position) -> int:
        """A position past the end of its line is at that end; one inside a character, before it."""
        if position.line >= source.line_count:
            return len(source.text)
        column, units = 1, position.character
        for character in source.line(position.line + 1):
            units -= self.width(character)
            if units < 0:
                break
            column += 1
        return source.offset(Position(position.line + 1, column))
