import pytest

from duelo import Bonus, IllegalMove, IllegalTurn, Ko, Occupied, OffBoard, Protected, Suicide
from duelo._rules import BLACK, WHITE, Pair, Position
from tests.support import board, game, mask, named, point

KO = "..... .WB.. WB.B. .WB.. ....."


@pytest.mark.parametrize(
    ("before", "move", "after", "taken"),
    [
        ("..... ..W.. .WB.. ..W.. .....", "D3", "..... ..W.. .W.W. ..W.. .....", 1),
        ("BW... ..... ..... ..... .....", "A4", ".W... W.... ..... ..... .....", 1),
        ("BBW.. W.... ..... ..... .....", "B4", "..W.. WW... ..... ..... .....", 2),
        # Two chains at once, by a stone that has no liberty until they go.
        ("B.BW. WBW.. ..... ..... .....", "B5", ".W.W. WBW.. ..... ..... .....", 2),
        # A diagonal is no liberty, and no link.
        ("BW... .B... ..... ..... .....", "A4", ".W... WB... ..... ..... .....", 1),
        ("BB... W.... ..... ..... .....", "B4", "BB... WW... ..... ..... .....", 0),
    ],
)
def test_captures(before, move, after, taken):
    position = Position(board(before)).play(point(move))
    assert position.board == board(after)
    assert position.prisoners == (taken, 0)
    assert position.to_move is BLACK


@pytest.mark.parametrize(
    ("diagram", "move", "error"),
    [
        ("B.... ..... ..... ..... .....", "A5", Occupied),
        ("..... ..... ..... ..... .....", "F1", OffBoard),
        ("..... ..... ..... ..... .....", "A6", OffBoard),
        (".B... B.... ..... ..... .....", "A5", Suicide),
        ("W.B.. BB... ..... ..... .....", "B5", Suicide),
        # Two eyes: each is a suicide, so the chain can never be taken.
        (".B.BW BBBBW WWWWW ..... .....", "A5", Suicide),
        (".B.BW BBBBW WWWWW ..... .....", "C5", Suicide),
    ],
)
def test_an_illegal_move_names_its_point(diagram, move, error):
    position = Position(board(diagram))
    with pytest.raises(error, match=move):
        position.play(point(move))
    assert move not in named(position.legal_points())


def test_ko_cannot_be_retaken_at_once():
    taken = game(KO).play(point("C3"))
    assert taken.position.ko == point("B3")
    assert "B3" not in named(taken.position.legal_points())
    with pytest.raises(Ko, match="B3"):
        taken.play(point("B3"))


@pytest.mark.parametrize("between", [("E1", "E5"), (None, None)])
def test_ko_can_be_retaken_after_a_turn_each(between):
    line = game(KO).play(point("C3"))
    for name in between:
        line = line.play(name and point(name))
    assert line.play(point("B3")).position.prisoners == (1, 1)


def test_a_snapback_is_legal():
    thrown_in = game("..BW. BBBW. WWWW. ..... .....").play(point("A5")).play(point("B5"))
    assert thrown_in.position.ko is None
    assert thrown_in.play(point("A5")).position.prisoners == (5, 1)


def test_stones_leave_the_stock_and_prisoners_do_not_return():
    position = Position(board(KO), stocks=Pair(2, 1)).play(point("C3")).play(point("E1"))
    assert position.stocks == (1, 0)
    spent = position.play(None)
    assert spent.legal_points() == 0
    with pytest.raises(IllegalMove, match="no stone left"):
        spent.play(point("A1"))


def test_a_game_lets_either_colour_move():
    line = game(KO).play(point("A1"), BLACK).play(point("E1"), BLACK)
    assert [move.color for move in line.moves()] == [BLACK, BLACK]
    assert line.position.to_move is WHITE


def test_a_forced_suicide_gives_the_opponent_its_stones():
    line = game("W.B.. BB... ..... ..... .....").force(point("B5"), WHITE)
    assert line.position.board.white == 0
    assert line.position.prisoners == (0, 2)


def test_the_last_stone_is_forgotten_once_captured():
    line = game(KO).play(point("C3"))
    assert line.last_stone(WHITE) == point("C3")
    assert line.play(None).play(None).play(point("B3")).last_stone(WHITE) is None


class TestImmediateCapture:
    def test_it_takes_the_largest_touching_chain_with_one_liberty(self):
        position = Position(board("..... WW.W. BB.B. W..W. ....."))
        assert position.bonus_victim(point("C3")) == mask("A3 B3")
        after = position.play(point("C3"), Bonus.CAPTURE)
        assert (after.board.black, after.prisoners) == (mask("D3"), (2, 0))

    @pytest.mark.parametrize(
        ("diagram", "victim"),
        [("..... .WBW. ..... .WBW. .....", "C4"), ("..... .W.W. .B.B. .W.W. .....", "B3")],
    )
    def test_ties_go_to_the_topmost_then_the_leftmost(self, diagram, victim):
        assert Position(board(diagram)).bonus_victim(point("C3")) == mask(victim)

    def test_it_is_not_offered_with_nothing_to_take(self):
        position = Position(board("..... ..B.. ..... ..... ....."))
        assert not position.offers(point("C3"), Bonus.CAPTURE)
        with pytest.raises(IllegalTurn, match="no effect at C3"):
            position.play(point("C3"), Bonus.CAPTURE)

    def test_it_may_not_bring_back_the_board_that_ko_forbids(self):
        line = game("..... ..B.. .BW.W ...W. .....", BLACK).play(point("D3"), bonus=Bonus.CAPTURE)
        assert line.captured == mask("C3")
        assert line.position.objection(point("C3")) is None
        assert not line.position.offers(point("C3"), Bonus.CAPTURE)


class TestProtection:
    shielded = game("..... ..B.. .B.B. ..... .....").play(point("C3"), bonus=Bonus.PROTECTION)

    def test_the_chain_cannot_be_captured(self):
        assert "C2" not in named(self.shielded.position.legal_points())
        with pytest.raises(Protected, match="C2"):
            self.shielded.play(point("C2"))

    def test_it_lasts_through_an_extra_turn(self):
        with pytest.raises(Protected):
            self.shielded.play(point("A1"), bonus=Bonus.PRIORITY).play(point("C2"))

    def test_it_ends_with_its_owners_next_turn(self):
        later = self.shielded.play(None).play(None).play(point("C2"))
        assert later.captured == mask("C3")

    def test_no_bonus_takes_it(self):
        line = game("..... ..B.. .B... ..... .....").play(point("C3"), bonus=Bonus.PROTECTION)
        assert not line.position.offers(point("D3"), Bonus.CAPTURE)


def test_priority_keeps_the_turn_but_not_on_the_last_stone():
    position = Position(board(KO), stocks=Pair(2, 9)).play(point("A1"), Bonus.PRIORITY)
    assert position.to_move is WHITE
    assert not position.offers(point("E1"), Bonus.PRIORITY)


def test_ko_still_holds_on_the_extra_turn_of_a_priority():
    taken = game(KO).play(point("C3"))
    assert taken.play(point("E1"), bonus=Bonus.PRIORITY).position.banned == taken.position.banned
