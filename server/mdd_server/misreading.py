"""A file with bytes that are not UTF-8 in its comments. To the editor, each is a U+FFFD."""

from __future__ import annotations

import re

from mdd.base.source import Source, Span
from mdd.mercury.syntax.edits import follow

_UNKNOWN = "\ufffd"
_NOT_ASCII = re.compile("[^\0-\x7f]")


def is_misread(buffer: Source) -> bool:
    return _UNKNOWN in buffer.text


def follow_into_misread(span: Span, buffer: Source) -> Span | None:
    """Like `follow`, but any character outside ASCII matches any other."""
    moved = follow(span._replace(source=_blurred(span.source)), _blurred(buffer))
    return moved and moved._replace(source=buffer)


def _blurred(source: Source) -> Source:
    return Source(source.path, _NOT_ASCII.sub(_UNKNOWN, source.text))
