"""Where handicap stones go, on every size."""

from __future__ import annotations

from duelo._rules.points import Point


def most_handicap(size: int) -> int:
    return 4 if size < 7 else 5 if size < 9 else 9


def handicap_points(size: int, stones: int) -> list[Point]:
    """The corner points first, then the sides, with the centre for an odd number above four.

    This is Go's usual pattern on odd sizes. An even size has no middle line, so its stones take
    the two lines beside it in turn.
    """
    low = 1 if size < 7 else 2 if size < 12 else 3
    high = size - 1 - low
    below, above = (size - 1) // 2, size // 2
    places = [(low, low), (high, high), (low, high), (high, low)]
    places += [(low, below), (high, above), (above, low), (below, high)]
    if stones > 4 and stones % 2:
        places[stones - 1 :] = [(above, above)]
    return [Point.at(column, row) for column, row in places[:stones]]
