"""GNU Go judges the first moves of every fight, and later moves along its solution.

It must agree with our reading, except on the moves of `GNU_GO_ERRS`, each of which is played out.
"""

from contextlib import closing

import pytest

from duelo._mind.gtp_client import GtpClient
from duelo._rules import names_of, parts_of, points_of, whole_chains, within
from duelo._study.content import Goal
from duelo._study.exercises import attempt
from tests.study.fights import (
    ALL_FIGHTS,
    after_moves,
    distinct_moves,
    each_fight,
    sparring_of,
    turns_of,
)

# What the opponent would have to do. A reply of 0 says that it cannot, even by winning a ko.
UNDOING = {
    Goal.CAPTURE: "defend",
    Goal.ESCAPE: "attack",
    Goal.CONNECT: "disconnect",
    Goal.CUT: "connect",
    Goal.LIVE: "owl_attack",
    Goal.KILL: "owl_defend",
}
# By the fight and the answers so far. In each, GNU Go takes a ko for a clean result.
GNU_GO_ERRS = {
    ("bulky-five", ""): {"G1"},
    ("hane-2", ""): {"B9"},
    ("strike-at-2-2-3", ""): {"J8", "J9"},
    ("strike-at-2-2-4", ""): {"J8", "J9"},
    ("way-home-4", ""): {"A2", "B1"},
    ("way-home-5", ""): {"B1", "C4"},
}


@pytest.fixture(scope="module")
def engine(gnugo):
    with closing(GtpClient(f"'{gnugo}' --mode gtp")) as running:
        yield running


def question(exercise):
    stones = [names_of(part)[0] for part in parts_of(exercise.marked)]
    if exercise.goal is Goal.CAPTURE and len(stones) == 2:
        return f"defend_both {stones[0]} {stones[1]}"
    return " ".join([UNDOING[exercise.goal], *stones])


def moves_to_judge(exercise, game):
    """The distinct moves, but late in a chase only those within two steps of a liberty."""
    board, legal = game.position.board, game.position.legal_points()
    if exercise.area or game is exercise.game:
        return distinct_moves(exercise, game)
    return legal & within(board.liberties(whole_chains(board, exercise.marked)), 2)


def good_for_gnu_go(engine, exercise, game):
    good = set()
    engine.show(game)
    for point in points_of(moves_to_judge(exercise, game)):
        engine.ask(f"play {game.position.to_move} {point}")
        if game.play(point).captured & exercise.marked or engine.ask(question(exercise))[0] == "0":
            good.add(str(point))
        engine.ask("undo")
    return good


@each_fight
def test_the_moves_that_we_accept_are_those_that_work_for_gnu_go(engine, id):
    exercise = ALL_FIGHTS[id]
    sparring = sparring_of(exercise)
    for answers, game in turns_of(exercise):
        ours = set(names_of(sparring.good_moves(game, moves_to_judge(exercise, game))))
        disputed = ours ^ good_for_gnu_go(engine, exercise, game)
        assert disputed == GNU_GO_ERRS.get((id, " ".join(answers)), set()), answers


def test_each_disputed_move_is_played_out_to_a_ko():
    for (id, answers), points in GNU_GO_ERRS.items():
        for point in points:
            line = attempt(ALL_FIGHTS[id], [*answers.split(), point]).line
            assert line[-1].position.ko is not None, (id, point)


def test_g1_in_the_bulky_five_is_only_a_ko_as_gnu_go_sees_once_it_is_played(engine):
    exercise = ALL_FIGHTS["bulky-five"]
    ko = after_moves(exercise.game, "G1 G2 F2 F1")
    assert str(ko.position.ko) == "G1"
    assert ko.position.board.in_atari(ko.position.board.chain(next(points_of(exercise.marked))))
    engine.show(after_moves(ko, "pass G1"))
    assert engine.ask(f"owl_defend {names_of(exercise.marked)[0]}") == "0"
