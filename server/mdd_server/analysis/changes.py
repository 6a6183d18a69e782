"""Changes to the text of files."""

from __future__ import annotations

from dataclasses import dataclass

from mdd.base.source import Span


@dataclass(frozen=True, slots=True)
class Change:
    """`text` takes the place of `span`."""

    span: Span
    text: str
