"""The report's three kinds of plot, as inline SVG."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape

from duelo._lab.intervals import Interval

_WIDTH = 420
_MARGIN = 24
_ROW = 22


class _Axis:
    """Maps values to x, over a range that begins and ends on a round tick."""

    def __init__(self, low: float, high: float, left: float = _MARGIN) -> None:
        rough = max(high - low, 1) / 6
        power = 10 ** math.floor(math.log10(rough))
        self.step: float = next(n * power for n in (1, 2, 5, 10) if n * power >= rough)
        self._first: int = math.floor(low / self.step)
        self._last: int = max(math.ceil(high / self.step), self._first + 1)
        self._left: float = left

    def x(self, value: float) -> float:
        along: float = (value / self.step - self._first) / (self._last - self._first)
        return round(self._left + along * (_WIDTH - _MARGIN - self._left), 1)

    def grid(self, bottom: float, mark: float, unit: str = "") -> Iterable[str]:
        for tick in range(self._first, self._last + 1):
            x = self.x(tick * self.step)
            yield f'<path class="grid" d="M{x} 0V{bottom}"/>'
            yield _text(x, bottom + 15, f"{tick * self.step:g}{unit}", "middle")
        yield f'<path class="mark" d="M{self.x(mark)} 0V{bottom}"/>'


def interval_plot(title: str, rows: Sequence[Interval], mark: float, unit: str = "") -> str:
    """A dot and its interval for each setting, by number, beside a line at `mark`."""
    ends = [mark, *(end for row in rows for end in row if end is not None)]
    axis = _Axis(0, 100, 44) if unit == "%" else _Axis(min(ends), max(ends), 44)
    bottom = _ROW * len(rows) + 4
    parts = list(axis.grid(bottom, mark, unit))
    for number, (value, low, high) in enumerate(rows):
        y = _ROW * number + 13
        parts.append(_text(26, y + 4, str(number + 1), "end"))
        if low is not None and high is not None:
            parts.append(f'<path class="range" d="M{axis.x(low)} {y}H{axis.x(high)}"/>')
        parts.append(f'<circle cx="{axis.x(value)}" cy="{y}" r="4.5"/>')
    return _svg(title, bottom + 22, parts)


def histogram(title: str, margins: Sequence[float]) -> str:
    """Bars to the right of zero are White's wins, and those to the left Black's."""
    axis, bottom = _Axis(min(*margins, 0) - 0.5, max(*margins, 0) + 0.5), 130
    width = max(1.0, axis.step / 5)
    bars = Counter(math.floor(margin / width) for margin in margins)
    parts = list(axis.grid(bottom, 0))
    for place, campaigns in bars.items():
        left, right = axis.x(place * width), axis.x((place + 1) * width)
        height = round((bottom - 8) * campaigns / max(bars.values()), 1)
        parts.append(
            _bar(left, bottom - height, right - left, height, "black" if place < 0 else "white")
        )
    return _svg(title, bottom + 22, parts)


def bar_plot(title: str, rows: Sequence[tuple[str, float, str]]) -> str:
    """One bar for each label, share and caption."""
    left, parts = 140, []
    for number, (label, share, caption) in enumerate(rows):
        y, length = _ROW * number, round(share * (_WIDTH - left - 56), 1)
        parts += [
            _text(left - 8, y + 15, label, "end"),
            _bar(left, y + 3, length, _ROW - 6, "share"),
            _text(left + length + 6, y + 15, caption, "start"),
        ]
    return _svg(title, _ROW * len(rows), parts)


def _bar(x: float, y: float, width: float, height: float, kind: str) -> str:
    return f'<rect class="{kind}" x="{x}" y="{y:.1f}" width="{width:.1f}" height="{height}"/>'


def _text(x: float, y: float, text: str, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}">{escape(text)}</text>'


def _svg(title: str, height: float, parts: Iterable[str]) -> str:
    return (
        f'<figure><figcaption>{escape(title)}</figcaption><svg viewBox="0 0 {_WIDTH} {height}" '
        f'role="img" aria-label="{escape(title)}">{"".join(parts)}</svg></figure>'
    )
