"""Descriptions as Markdown, or as plain text. What the user wrote is never taken for markup."""

from __future__ import annotations

import re
from collections.abc import Sequence

from lsprotocol import types

from mdd_server.analysis.descriptions import Description


def markup(
    descriptions: Sequence[Description], formats: Sequence[types.MarkupKind] | None
) -> types.MarkupContent:
    if types.MarkupKind.Markdown in (formats or ()):
        text = "\n\n---\n\n".join(map(_markdown, descriptions))
        return types.MarkupContent(types.MarkupKind.Markdown, text)
    parts = (part for d in descriptions for part in (d.code, *d.remarks, d.comment) if part)
    return types.MarkupContent(types.MarkupKind.PlainText, "\n\n".join(parts))


def _markdown(description: Description) -> str:
    parts = [_fenced(description.code, "mercury"), *map(_remark, description.remarks)]
    if description.comment:
        parts.append(_fenced(description.comment, "text"))
    return "\n\n".join(parts)


def _remark(remark: str) -> str:
    """Any name from the source follows the first words, and is set as code."""
    parts = re.fullmatch(r"([\w ]+:|type class|[a-z]+) (.+)", remark, re.DOTALL)
    if parts is None:
        return remark
    code = " ".join(parts[2].split())
    ticks, space = _ticks(code, 1), " " * ("`" in code)
    return f"{parts[1]} {ticks}{space}{code}{space}{ticks}"


def _fenced(text: str, language: str) -> str:
    fence = _ticks(text, 3)
    return f"{fence}{language}\n{text}\n{fence}"


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
