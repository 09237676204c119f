"""Untrusted JSON: parsed within limits, and read one checked field at a time."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Any, TypeVar

from duelo._campaign import printable
from duelo._rules import Message, Point, RecordError, one_of, quoted

MAX_DEPTH = 16
MAX_BRACKETS = 200_000
MAX_LIST = 1000
_LONGEST_WORD = 80

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_EXPECTED: dict[type, Message] = {
    dict: Message("an object"),
    list: Message("a list"),
    str: Message("a text"),
    int: Message("a whole number"),
    bool: Message("true or false"),
}


def parse_json(text: str) -> object:
    # Each empty list or object costs twenty times its text in memory.
    if _brackets(text) > MAX_BRACKETS and _brackets(_STRING.sub("", text)) > MAX_BRACKETS:
        raise RecordError(
            "The file is nested too deeply, or holds over {most} lists and objects.",
            most=MAX_BRACKETS,
        )
    try:
        value = json.loads(text, parse_float=_number)
    except RecursionError:
        raise RecordError("The file is nested too deeply.") from None
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise RecordError("The file is cut short.") from error
        raise RecordError(
            "The file is not valid JSON, at line {line}.", line=error.lineno
        ) from error
    except ValueError as error:
        raise RecordError("The file holds a number that is too long.") from error
    level = [value]
    for _ in range(MAX_DEPTH):
        level = list(_children(level))
    if level:
        raise RecordError("The file is nested too deeply.")
    return value


def _brackets(text: str) -> int:
    return text.count("[") + text.count("{")


def _number(text: str) -> float:
    """Some tools write every number with a point, as in `1.0`."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _children(values: Iterable[object]) -> Iterator[object]:
    for value in values:
        if isinstance(value, dict | list):
            items = value.values() if isinstance(value, dict) else value
            yield from (item for item in items if isinstance(item, dict | list))


def checked(name: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise RecordError(
            "{name} must be {expected}, not {value}.",
            name=name,
            expected=_EXPECTED[kind],
            value="null" if value is None else quoted(value),
        )
    return value


def short_word(text: str) -> str:
    return printable(text[:_LONGEST_WORD])


class Fields:
    """A JSON object. A key that is missing or null gives the default, where there is one."""

    def __init__(self, name: str, value: object) -> None:
        self.values: dict[str, Any] = checked(name, value, dict)

    def has(self, key: str) -> bool:
        return self.values.get(key) is not None

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        if self.has(key):
            return checked(key, self.values[key], kind)
        if default is None:
            raise RecordError("The key {key} is missing.", key=key)
        return default

    def inner(self, key: str) -> Fields:
        return Fields(key, self.get(key, dict, {}))

    def count(self, key: str) -> int:
        number = self.get(key, int, 0)
        if not 0 <= number < 1 << 31:
            raise RecordError("{name} cannot be {value}.", name=key, value=quoted(number))
        return number

    def number(self, key: str, most: int) -> float:
        """A number from 0 to `most`, and 0 if it is missing."""
        value = self.values.get(key) or 0
        if not (isinstance(value, int | float) and 0 <= value <= most):
            raise RecordError("{name} cannot be {value}.", name=key, value=quoted(value))
        return float(value)

    def word(self, key: str, kind: type[E]) -> E:
        return kind(one_of(key, self.get(key, str), kind, RecordError))

    def texts(self, key: str) -> list[str]:
        items = self.get(key, list, [])
        if len(items) > MAX_LIST:
            raise RecordError("{name} may hold at most {most} items.", name=key, most=MAX_LIST)
        # A Precision die is often typed as 6, not "6".
        return [str(item) if type(item) is int else checked(key, item, str) for item in items]

    def points(self, key: str) -> tuple[Point, ...]:
        return tuple(map(Point.parse, self.texts(key)))
