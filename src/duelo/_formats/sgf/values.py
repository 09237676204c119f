"""SGF's values: points, text, the size and the komi."""

from __future__ import annotations

import re
from functools import cache

from sgfmill import sgf_grammar

from duelo._rules import (
    MAX_KOMI,
    MAX_SIZE,
    MIN_SIZE,
    Mask,
    Point,
    RecordError,
    points_of,
    quoted,
    rectangle,
    square,
)

_SIZE = re.compile(r"([0-9]{1,9})(?:\s*[:x×]\s*([0-9]{1,9}))?")
_KOMI = re.compile(r"([+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+))\s*(1/2|½|目半)?[^0-9]*")
_LOOKS_LIKE_A_START = re.compile(rb"(\(\s*+);")
_NOT_FINITE = re.compile(r"[+-]?(nan|inf|infinity|[0-9.]+e[+-]?[0-9]+)")


def text_of(value: bytes) -> str:
    """The value on one line, without its escapes."""
    text: bytes = sgf_grammar.simpletext_value(value)
    return text.decode(errors="replace").strip()


def text_value(text: str) -> bytes:
    return unlike_a_game(sgf_grammar.escape_text(text.encode(errors="replace")))


def unlike_a_game(value: bytes) -> bytes:
    """With the semicolon of each `(;` escaped, so that it is not taken for the start of a game."""
    return _LOOKS_LIKE_A_START.sub(rb"\1\\;", value)


def point_value(point: Point, size: int) -> bytes:
    return bytes([ord("a") + point.column, ord("a") + size - 1 - point.row])


def point_values(points: Mask, size: int) -> list[bytes]:
    return [point_value(point, size) for point in points_of(points)]


def move_of(value: bytes, size: int) -> Point | None:
    """None for a pass. `tt` is a point on 20×20, and a pass on any smaller board."""
    if point := _points(size).get(value):
        return point
    text = "".join(text_of(value).lower().split())
    if text in ("", "pass") or (text == "tt" and size < MAX_SIZE):
        return None
    return _point_of(text, size)


def stones_of(values: list[bytes], size: int) -> Mask:
    """A list of points, in which `aa:cc` is a rectangle."""
    stones = 0
    for value in values:
        if point := _points(size).get(value):
            stones |= point.mask
        elif text := "".join(text_of(value).lower().split()):
            corners = [_point_of(corner, size) for corner in text.split(":", 1)]
            columns, rows = [p.column for p in corners], [p.row for p in corners]
            stones |= rectangle(
                range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)
            )
    return stones


def size_of(text: str) -> int:
    found = _SIZE.fullmatch(text or "19")
    if found is None:
        raise RecordError("{value} is not the size of a board.", value=quoted(text))
    size = int(found[1])
    if found[2] and int(found[2]) != size:
        raise RecordError("The board is {value}, and it must be square.", value=quoted(text))
    if size > MAX_SIZE:
        raise RecordError(
            "The board has {size} lines a side, and the largest board is {most}.",
            size=size,
            most=MAX_SIZE,
        )
    if size < MIN_SIZE:
        raise RecordError(
            "The board has {size} lines a side, and the smallest board is {least}.",
            size=size,
            least=MIN_SIZE,
        )
    return size


def komi_of(text: str, *, fox: bool = False) -> float | None:
    """White's komi in points, or None if the text holds no number."""
    tidy = text[:40].lower().replace(",", ".").replace("−", "-")
    found = _KOMI.fullmatch(tidy)
    if found is None and not _NOT_FINITE.fullmatch(tidy):
        return None
    komi = float("inf")
    if found:
        half = 0.5 if found[2] else 0.0
        komi = float(found[1]) + (-half if tidy.startswith("-") else half)
        komi = _in_points(komi, fox)
    if abs(komi) > MAX_KOMI:
        raise RecordError(
            "{name} must be a number from {low} to {high}, not {value}.",
            name="komi",
            low=-MAX_KOMI,
            high=MAX_KOMI,
            value=quoted(text),
        )
    return komi + 0.0


def _in_points(komi: float, fox: bool) -> float:
    """Fox writes hundredths, and under Chinese rules stones, each of which is worth two points."""
    if (fox and abs(komi) >= 25) or komi in (275, 325, 375, 450, 550, 650, 750):
        komi, fox = komi / 100, True
    return komi * 2 if fox and komi % 0.5 == 0.25 else komi


def _point_of(text: str, size: int) -> Point:
    if point := _points(size).get(text.encode()):
        return point
    if len(text) == 2 and text.isascii() and text.isalpha():
        raise RecordError(
            "{value} is off the board, which is {size}×{size}.", value=quoted(text), size=size
        )
    raise RecordError("{value} is not an SGF point, such as dd.", value=quoted(text))


@cache
def _points(size: int) -> dict[bytes, Point]:
    return {point_value(point, size): point for point in points_of(square(size))}
