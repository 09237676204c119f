"""Where a game's phases begin, and what is summed in each."""

import pytest

from duelo._rules import BLACK, WHITE
from duelo._study.phases import TurnCost, phases_of


def turns(settled):
    """White loses two points a turn, and Black one. `x` is a turn that leaves the board settled."""
    return [
        TurnCost(BLACK, 1, mark == "x") if number % 2 else TurnCost(WHITE, 2, mark == "x")
        for number, mark in enumerate(settled)
    ]


@pytest.mark.parametrize(
    ("settled", "stones", "expected"),
    [
        ("", 0, []),
        ("..", 0, [("opening", 1, 2, (2, 1))]),
        ("." * 13 + "xxxxx", 0, [("opening", 1, 13, (14, 6)), ("end", 14, 18, (4, 3))]),
        ("..xx..xxxx", 20, [("middle", 1, 6, (6, 3)), ("end", 7, 10, (4, 2))]),
        ("." * 16 + "xx", 0, [("opening", 1, 12, (12, 6)), ("middle", 13, 18, (6, 3))]),
    ],
    ids=["no moves", "short", "short middle", "set up, and unsettled again", "short end"],
)
def test_the_phases_cover_every_turn_once(settled, stones, expected):
    assert phases_of(turns(settled), 9, stones) == expected
