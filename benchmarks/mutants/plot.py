"""Grouped bars as SVG, in panels side by side."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

_COLOURS = ("#999999", "#56b4e9", "#e69f00", "#0b6e4f")
_LABELS, _PANEL, _LONGEST_BAR, _BAR, _GAP, _TOP = 90, 360, 290, 11, 12, 64


@dataclass(frozen=True)
class Panel:
    """`values` has a row for each group, with a value for each series."""

    title: str
    values: Sequence[Sequence[float]]


def bar_chart(groups: Sequence[str], series: Sequence[str], panels: Sequence[Panel]) -> str:
    pitch = _BAR * len(series) + _GAP
    width, height = _LABELS + _PANEL * len(panels), _TOP + pitch * len(groups)
    parts = [f'<rect width="{width}" height="{height}" fill="white"/>']
    for index, name in enumerate(series):
        left = _LABELS + 150 * index
        parts += [_bar(left, 12, _BAR, index), _text(left + 16, 22, name)]
    for index, name in enumerate(groups):
        parts.append(_text(_LABELS - 8, _TOP + pitch * index + 26, name, 'text-anchor="end"'))
    for index, panel in enumerate(panels):
        parts += _panel(panel, _LABELS + _PANEL * index, pitch)
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="sans-serif" font-size="12">'
    )
    return "\n".join([opening, *parts, "</svg>\n"])


def _panel(panel: Panel, left: int, pitch: int) -> Iterator[str]:
    yield _text(left, _TOP - 12, panel.title, 'font-weight="bold"')
    scale = _LONGEST_BAR / max(map(max, panel.values))
    for group, row in enumerate(panel.values):
        for series, value in enumerate(row):
            top = _TOP + pitch * group + _BAR * series
            label = f"{value:.1f}" if value < 100 else f"{value:,.0f}"
            yield _bar(left, top, value * scale, series)
            yield _text(left + value * scale + 4, top + _BAR - 2, label, 'font-size="10"')


def _bar(left: float, top: float, length: float, series: int) -> str:
    size = f'width="{length:.1f}" height="{_BAR - 1}"'
    return f'<rect x="{left}" y="{top}" {size} fill="{_COLOURS[series]}"/>'


def _text(left: float, baseline: float, text: str, style: str = "") -> str:
    return f'<text x="{left:.0f}" y="{baseline}" {style}>{escape(text)}</text>'
