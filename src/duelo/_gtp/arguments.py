"""A command's arguments. The protocol fixes the words of a failure, so none is translated."""

from __future__ import annotations

import math

from duelo._rules import BLACK, WHITE, Color, DueloError, Point

_COLORS = {"w": WHITE, "white": WHITE, "b": BLACK, "black": BLACK}


class Failure(Exception):
    """The text of a `?` reply."""

    def __init__(self, text: str = "syntax error") -> None:
        super().__init__(text)


def is_color(word: str) -> bool:
    return word.lower() in _COLORS


def color_of(word: str) -> Color:
    if not is_color(word):
        raise Failure("invalid color")
    return _COLORS[word.lower()]


def vertex_of(word: str) -> Point | None:
    try:
        return None if word.lower() == "pass" else Point.parse(word)
    except DueloError:
        raise Failure("invalid vertex") from None


def is_int(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= 10


def int_of(word: str) -> int:
    if not is_int(word):
        raise Failure
    return int(word)


def float_of(word: str, limit: float = math.inf) -> float:
    try:
        number = float(word.replace(",", "."))
    except ValueError:
        raise Failure from None
    if not (math.isfinite(number) and abs(number) <= limit):
        raise Failure
    return number
