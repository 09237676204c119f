"""What a review leaves out, and the moves by which it shows a mistake."""

from pathlib import Path

import pytest

from duelo._rules import BLACK, WHITE, Board, Bonus, Game, Point, Position
from duelo._study.mistakes import Mistake, with_line
from duelo._study.punishment import SEARCHED_MOVES
from duelo._study.review import handicap_turns
from tests.support import board, point

HANDICAPS = {
    "in a row": ("B[gc];B[cg];B[gg]", 3),
    "with passes": ("B[gc];W[];B[cg];W[tt];B[gg]", 5),
}


def game_of(moves):
    game = Game(Position(Board(9), BLACK))
    for move in moves.split():
        where = None if move[1:] == "-" else Point.parse(move[1:])
        game = game.play(where, BLACK if move[0] == "b" else WHITE)
    return game


@pytest.mark.parametrize(
    ("moves", "turns"),
    [
        ("", 0),
        ("bC3 wG7 bC7 bG3", 0),
        ("bC3 w- b- w-", 0),
        ("bC3 bG7", 2),
        ("bC3 bG7 bC7 wG3 bE5 bE4", 3),
        ("bC3 w- bG7 wG3", 3),
        ("w- bC3 w- bG7 w- b-", 4),
        ("wC3 wG7 bG3", 2),
    ],
)
def test_a_handicap_is_one_colours_stones_before_the_other_has_any(moves, turns):
    assert handicap_turns(game_of(moves)) == turns


def test_an_extra_turn_won_by_a_bonus_is_no_handicap():
    game = Game(Position(Board(9))).play(point("C3"), bonus=Bonus.PRIORITY).play(point("A1"))
    assert handicap_turns(game) == 0


@pytest.mark.parametrize(("stones", "turns"), HANDICAPS.values(), ids=HANDICAPS)
def test_handicap_stones_written_as_moves_are_not_mistakes(duelo, stones, turns):
    moves = "W[cc];B[ee];W[ec];B[ai];W[ce];B[fd];W[bf]"
    Path("game.sgf").write_text(f"(;GM[1]FF[4]SZ[9]KM[0.5]HA[3];{stones};{moves})")
    mistakes = duelo("review game.sgf --json").json["mistakes"]
    assert min(mistake["turn"] for mistake in mistakes) > turns
    worst = next(mistake for mistake in mistakes if mistake["color"] == "black")
    assert (worst["turn"], worst["move"]) == (turns + 4, "A1")
    assert len(worst["line"]) >= SEARCHED_MOVES


def punished(mind, diagram, played, better):
    after = Game(Position(board(diagram))).play(point(played))
    mistake = Mistake(1, WHITE, point(played), point(better), 5.0)
    told = mind.finish(with_line(mistake, after, mind))
    return told.fault, told.line


def test_a_ladder_is_shown_until_the_chain_is_taken(mind):
    diagram = "....... ....... ....... ..B.... .BW.... ..BB... ......."
    fault, line = punished(mind, diagram, "D3", "F6")
    assert fault.code == "ladder"
    assert len(line) > SEARCHED_MOVES
    assert [game.move.color for game in line] == [BLACK, WHITE] * (len(line) // 2) + [BLACK]
    assert not fault.points & ~line[-1].captured


def test_a_cut_is_shown_where_the_sentence_says(mind):
    diagram = "....... ...B... ...B... .WW.WW. ...B... ...B... ......."
    fault, line = punished(mind, diagram, "G7", "D4")
    assert (fault.code, line[0].move[:2]) == ("cut", (BLACK, point("D4")))
