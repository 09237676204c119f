"""Which stones are dead when play has stopped."""

from __future__ import annotations

from typing import NamedTuple

from duelo._mind.features import Scene
from duelo._mind.grids import Grid
from duelo._mind.holdings import Holdings
from duelo._mind.intuition import intuition
from duelo._mind.judgement import open_points
from duelo._mind.reader.groups import Group, groups_of
from duelo._mind.reader.proof import Fate
from duelo._mind.reader.reading import (
    Reading,
    Status,
    can_be_searched,
    proved_reading,
    searched_reading,
)
from duelo._mind.seki import uncapturable
from duelo._mind.symmetries import SYMMETRIES
from duelo._mind.thinking import Thinking, evaluate
from duelo._rules import BLACK, WHITE, Board, Game, Mask, Position, around, flood, parts_of

DEAD = 0.1
"""How far ownership must run against a chain. One that lives if it moves first is left standing."""
CLEAR = 0.8
"""For chains that are owned less clearly, the game is played on to see what becomes of them."""
WAVERING = 0.5
PLAYED_ON = 16
SEARCH_VISITS = 90


class Marks(NamedTuple):
    """The chains to lift, and those whose fate a player should check, lifted or not."""

    dead: Mask
    doubtful: Mask


def marks_of(board: Board) -> Thinking[Marks]:
    """Only the stones matter: not who is to move, nor who has passed.

    The network proposes, and the reader has the last word on each group that it can read.
    """
    ownership = yield from _white_ownership(board)
    dead = yield from _proposed(board, ownership)
    marks = Marks(0, 0)
    for group in groups_of(board, ownership):
        found = yield from _marks_in(board, group, dead & group.stones, ownership)
        marks = Marks(marks.dead | found.dead, marks.doubtful | found.doubtful)
    # Each side's proof trusts the other's stones to stand, so they cannot both be right.
    disputed = _touching_each_other(board, marks.dead)
    return Marks(marks.dead & (dead | ~disputed), marks.doubtful | disputed)


def _marks_in(board: Board, group: Group, proposed: Mask, ownership: Grid) -> Thinking[Marks]:
    """The reader's word on one group, of which the network would lift the `proposed` stones."""
    game = Game(Position(board))
    is_proposed = bool(proposed & group.target)
    is_clear = abs(ownership.mean_over(flood(group.target, group.stones))) >= CLEAR
    reading = proved_reading(game, group)
    if reading is None and is_proposed and not is_clear and can_be_searched(board, group):
        reading = yield from searched_reading(game, group, SEARCH_VISITS)
    status = Status.UNKNOWN if reading is None else reading.status
    if reading is not None and reading.is_proved and status is Status.DEAD:
        return Marks(group.stones, 0)
    is_doubtful = status in (Status.UNSETTLED, Status.KO) or not (
        is_clear or status is Status.ALIVE
    )
    doubtful = group.stones if is_doubtful else 0
    if reading is not None and is_proposed and _can_live(reading):
        return Marks(0, doubtful)
    wavering = sum(c for c in parts_of(proposed) if abs(ownership.mean_over(c)) < WAVERING)
    return Marks(proposed & ~wavering, doubtful | wavering)


def _can_live(reading: Reading) -> bool:
    """Whether it lives with no ko: as it stands or, where that is proved, by moving first."""
    if reading.is_proved:
        return reading.defended.value == Fate.LIVES
    return reading.status is Status.ALIVE


def _touching_each_other(board: Board, stones: Mask) -> Mask:
    white, black = stones & board.white, stones & board.black
    return flood(white & around(black), white) | flood(black & around(white), black)


def _proposed(board: Board, ownership: Grid) -> Thinking[Mask]:
    """The chains that the network gives up, less those that cannot be approached."""
    chains = [*board.chains(WHITE), *board.chains(BLACK)]
    unclear = [chain for chain in chains if abs(ownership.mean_over(chain)) < CLEAR]
    if unclear:
        total = ownership
        for color in (WHITE, BLACK):
            ending = yield from _played_on(Game(Position(board, color)))
            total += yield from _white_ownership(ending)
        for chain in unclear:
            ownership = ownership.with_value(chain, total.mean_over(chain) / 3)
    ownership = _with_shared_fates(board, chains, ownership)
    holdings = Holdings.of(Scene(board.size, board.white, board.black), ownership, DEAD)
    dead = (board.white | board.black) & ~holdings.my_living & ~holdings.their_living
    return dead & ~uncapturable(board, WHITE, dead) & ~uncapturable(board, BLACK, dead)


def _white_ownership(board: Board) -> Thinking[Grid]:
    """The mean over the eight symmetries, and over who is to move."""
    white_to_move = black_to_move = Grid(board.size, [0.0] * board.size**2)
    for symmetry in SYMMETRIES:
        scene = Scene(board.size, board.white, board.black, symmetry=symmetry)
        white_to_move += (yield from evaluate(scene)).ownership
        black_to_move += (yield from evaluate(scene.after_pass())).ownership
    return (white_to_move + black_to_move.times(-1)).times(0.5 / len(SYMMETRIES))


def _played_on(game: Game) -> Thinking[Board]:
    """The board after a few more moves by intuition."""
    passes = 0
    for _ in range(PLAYED_ON):
        among = yield from open_points(game)
        if among:
            passes = 0
            options = yield from intuition(game, among)
            game = game.play(options[0].point)
        else:
            passes += 1
            if passes == 2:
                break
            game = game.play(None)
    return game.position.board


def _with_shared_fates(board: Board, chains: list[Mask], ownership: Grid) -> Grid:
    """The ownership once each wavering chain has taken that of the friends at its liberties."""
    shared = ownership
    for chain in chains:
        if abs(ownership.mean_over(chain)) < WAVERING:
            friends = board.white if chain & board.white else board.black
            group = chain | flood(around(board.liberties(chain)) & friends, friends)
            shared = shared.with_value(chain, ownership.mean_over(group))
    return shared
