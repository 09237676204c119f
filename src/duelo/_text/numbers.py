"""Small numbers in words."""

from __future__ import annotations

from duelo._rules import Message

# Stones, chains and liberties are all feminine in Portuguese, so one list serves.
_SMALL_NUMBERS = {
    1: Message("one"),
    2: Message("two"),
    3: Message("three"),
    4: Message("four"),
    5: Message("five"),
    6: Message("six"),
    7: Message("seven"),
    8: Message("eight"),
    9: Message("nine"),
}


def spelled(n: int) -> Message | int:
    """A number of stones, chains or liberties, as a word if it is below ten."""
    return _SMALL_NUMBERS.get(n, n)
