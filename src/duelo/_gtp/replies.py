"""Positions and results as GTP writes them."""

from __future__ import annotations

from duelo._rules import COLUMNS, WHITE, Mask, Position, Score, names_of
from duelo._text import ENGLISH, Translator

_MARKS = str.maketrans("WB", "OX")


def vertices(points: Mask) -> str:
    return " ".join(names_of(points))


def result(score: Score) -> str:
    if not score.margin:
        return "0"
    return f"{'W' if score.winner is WHITE else 'B'}+{Translator(ENGLISH).number(score.margin)}"


def diagram(position: Position) -> str:
    """It starts on a line of its own, and has no empty line, which would end the reply."""
    size = position.board.size
    letters = "   " + " ".join(COLUMNS[:size])
    rows = [
        f"{size - index:>2} {' '.join(row.translate(_MARKS))} {size - index}"
        for index, row in enumerate(position.board.rows())
    ]
    white, black = position.prisoners
    return "\n".join(
        ["", letters, *rows, letters, f"Prisoners: White (O) {white}, Black (X) {black}"]
    )
