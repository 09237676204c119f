"""Each kind of fault, and no capture or cut that the board denies. White is to move."""

import pytest

from duelo._study.faults import fault_of
from tests.support import game, named, point

EMPTY = "....... " * 7
ATARI = "....... ....... ...B... ..BWB.. ....... ....... ......."
TARGET = "....... ....... ...W... ..WBW.. ....... ....... ......."
LADDER = "....... ....... ....... .B..... ..BB... ....... ......."
CHASED = "....... ....... ....... .BW.... ..BB... ....... ......."
PROVED = ("self_atari", "ladder", "left_in_atari", "left_in_danger", "cut", "edge")
WALLS = "....... ...B... ...B... .WW.WW. ....... ....... ......."


@pytest.fixture
def fault(mind):
    def found(diagram, played, better, reply=None):
        moves = (name and point(name) for name in (played, better, reply))
        return mind.finish(fault_of(game(diagram), *moves))

    return found


@pytest.mark.parametrize(
    ("diagram", "played", "better", "code", "stones"),
    [
        (ATARI, "F6", "D3", "left_in_atari", "D4"),
        (TARGET, "F6", "D3", "missed_capture", "D4"),
        (ATARI.replace("W", "."), "D4", "C2", "self_atari", "D4"),
        (LADDER, "C4", "E5", "ladder", "C4"),
        (CHASED, "A7", "D4", "left_in_danger", "C4"),
        ("..... ..... ..W.. .WB.. .....", "E5", "D2", "missed_trap", "C2"),
        ("..... ..... BBBBB WWWWB .W.WB", "A1", None, "filled_eye", "A2 B2 C2 D2 B1 D1"),
        (WALLS, "B2", "D4", "cut", "B4 C4 E4 F4"),
        (EMPTY, None, "D4", "early_pass", ""),
        (EMPTY, "A1", "D4", "edge", ""),
    ],
)
def test_each_fault_is_named_with_its_stones(fault, diagram, played, better, code, stones):
    found = fault(diagram, played, better)
    assert (found.code, named(found.points)) == (code, set(stones.split()))


@pytest.mark.parametrize(
    ("diagram", "played", "better"),
    [
        (ATARI, "F6", "B2"),
        ("....... ....... ..B.... .BWB... .B..... ....... .......", "F2", "C3"),
        ("....... .....W. ....... .B..... ..BB... ....... .......", "C4", "E5"),
        ("....... ....... ....... ......B ..WWWWB .WBBBWB .WB..BB", "E1", "B5"),
        ("....... ....... ..WW... ....... ..WW... ....... .......", "F6", "C4"),
        (EMPTY, "C3", "D4"),
    ],
    ids=["not saved either", "runs into a ladder", "ladder broken", "snapback", "bamboo", "quiet"],
)
def test_nothing_is_claimed_that_is_not_so(fault, diagram, played, better):
    found = fault(diagram, played, better)
    assert found is None or found.code not in PROVED
