"""What a teacher's file says in the properties that a `Node` has no field for."""

from __future__ import annotations

from string import ascii_uppercase
from typing import NamedTuple

from duelo._campaign import Node
from duelo._formats.notation.values import points_by_value
from duelo._rules import Message, Point

MOST_STROKES = 200

_VERDICTS = {
    "TE": Message("A good move."),
    "IT": Message("An interesting move."),
    "DO": Message("A doubtful move."),
    "BM": Message("A bad move."),
    "GW": Message("Good for White."),
    "GB": Message("Good for Black."),
    "DM": Message("The position is even."),
    "UC": Message("The position is unclear."),
}


class Stroke(NamedTuple):
    """A line between two points, or an arrow to the second."""

    start: Point
    end: Point
    is_arrow: bool


def heading_of(node: Node) -> str:
    """The node's own name, or an empty text."""
    return " ".join(dict(node.other).get("N", ()))


def verdicts_of(node: Node) -> list[Message]:
    """What the file makes of the node's move and position."""
    return [_VERDICTS[name] for name, _values in node.other if name in _VERDICTS]


def labels_of(node: Node, size: int) -> dict[Point, str]:
    """The node's labels, with the letters of the oldest files."""
    points = [_point(value, size) for value in dict(node.other).get("L", ())]
    lettered = zip(points, ascii_uppercase, strict=False)
    return {point: letter for point, letter in lettered if point is not None} | dict(node.labels)


def strokes_of(node: Node, size: int) -> list[Stroke]:
    """The node's arrows and lines, but for any that are off the board."""
    strokes = []
    for name in ("AR", "LN"):
        for value in dict(node.other).get(name, ())[:MOST_STROKES]:
            first, _colon, second = value.partition(":")
            start, end = _point(first, size), _point(second, size)
            if start is not None and end is not None:
                strokes.append(Stroke(start, end, is_arrow=name == "AR"))
    return strokes


def _point(value: str, size: int) -> Point | None:
    return points_by_value(size).get(value.encode(errors="replace"))
