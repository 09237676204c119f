import random

import pytest

from duelo import DueloError
from duelo._rules import BLACK, WHITE, points_of
from duelo._study.first_capture import MAX_TURNS, Rival, bout
from tests.support import point


def played_out(rival, seed):
    """A person who takes what they can, and otherwise fills a liberty of the shortest chain."""
    moves, lots = [], random.Random(seed)
    while not (state := bout(moves, rival, seed)).winner:
        position = state.game.position
        ways = min(map(position.board.liberties, position.board.chains(BLACK)), key=int.bit_count)
        legal = position.legal_points()
        moves.append(lots.choice(list(points_of(ways & legal or legal))))
    return moves, state


def test_the_first_capture_ends_it_and_the_sharp_rival_is_harder():
    wins = dict.fromkeys(Rival, 0)
    for rival in Rival:
        for seed in range(12):
            moves, state = played_out(rival, seed)
            assert len(moves) <= MAX_TURNS
            assert [bool(game.captured) for game in state.game.line()].count(True) == 1
            assert state.winner is state.game.move.color
            wins[rival] += state.winner is WHITE
    assert wins[Rival.GENTLE] >= 6 > wins[Rival.SHARP]


def test_the_sharp_rival_always_answers_an_atari():
    for seed in range(10):
        board = bout([point("E4")], Rival.SHARP, seed).game.position.board
        assert board.at(point("D3")) is BLACK


def test_a_finished_game_takes_no_more_moves():
    moves, state = played_out(Rival.GENTLE, 0)
    with pytest.raises(DueloError, match="over"):
        bout([*moves, next(points_of(state.game.position.board.empty))], Rival.GENTLE, 0)
