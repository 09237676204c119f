"""The other side of a fight: its defence against good moves, and its refutation of bad ones."""

from __future__ import annotations

from collections.abc import Iterator

from duelo._rules import Color, Game, Mask, mask_of, points_of, whole_chains
from duelo._study.aims import Aim, Chase, Join, Kill
from duelo._study.content import Exercise, Goal
from duelo._study.fight import Fight

FIGHTS = (Goal.CAPTURE, Goal.ESCAPE, Goal.CONNECT, Goal.CUT, Goal.LIVE, Goal.KILL)
_LONGEST_CHASE, _LONGEST_REFUTATION = 40, 5


def aim_of(exercise: Exercise) -> Aim:
    if exercise.goal in (Goal.CAPTURE, Goal.ESCAPE) and not exercise.area:
        return Chase(exercise.marked)
    outside = exercise.game.position.board.empty & ~exercise.area
    return (Join if exercise.goal in (Goal.CONNECT, Goal.CUT) else Kill)(exercise.marked, outside)


class Sparring:
    """One exercise's fight. The learner must succeed without winning a ko."""

    def __init__(self, exercise: Exercise, aim: Aim | None = None) -> None:
        self.learner = learner = exercise.game.position.to_move
        seeks = exercise.goal in (Goal.CAPTURE, Goal.CONNECT, Goal.KILL)
        seeker = learner if seeks else learner.opponent
        self._fight = Fight(aim or aim_of(exercise), seeker, wins_kos=learner.opponent)
        self._marked = exercise.marked
        self._to_the_end = exercise.goal in (Goal.CAPTURE, Goal.ESCAPE)

    def succeeds(self, game: Game) -> bool:
        """Whether the learner reaches the goal from here, against every defence."""
        return self._winner(game) is self.learner

    def succeeds_by_ko(self, game: Game) -> bool:
        lenient = Fight(self._fight.aim, self._fight.seeker, wins_kos=self.learner)
        return lenient.winner(game.position) is self.learner

    def good_moves(self, game: Game, among: Mask) -> Mask:
        """The points of `among` that work for the learner, who is to move."""
        legal = points_of(among & game.position.legal_points())
        return mask_of(point for point in legal if self.succeeds(game.play(point)))

    def best_move(self, game: Game) -> Game | None:
        """The game after the most natural stone that wins the fight for the side to move."""
        mover = game.position.to_move
        return next((after for after in self._tries(game) if self._winner(after) is mover), None)

    def resistance(self, game: Game) -> Game | None:
        """The game after the losing side's best try, or None when there is nothing left to show.

        A try is a move that would turn the fight if it went unanswered. A hunted chain with no
        such move struggles on, and at last passes, so that it is really taken.
        """
        loser = game.position.to_move
        if self._fight.is_over(game.position):
            return None
        for after in self._tries(game):
            if self._winner(after.play(None)) is loser and self.best_move(after):
                return after
        if not self._to_the_end or loser is self._fight.seeker:
            return None
        struggles = (
            after for after in self._tries(game) if self._struggles(after) and self.best_move(after)
        )
        return next(struggles, game.play(None))

    def refutation(self, game: Game) -> list[Game]:
        """How the opponent wins after a bad move, with the learner's best tries."""
        hunted = self._to_the_end and self.learner is not self._fight.seeker
        line: list[Game] = []
        while not self._fight.is_over(game.position) or not line:
            if (blow := self.best_move(game)) is None:
                break
            line.append(blow)
            long = len(line) >= (_LONGEST_CHASE if hunted else _LONGEST_REFUTATION)
            if long or (answer := self.resistance(blow)) is None:
                break
            line.append(game := answer)
        return line

    def _struggles(self, after: Game) -> bool:
        """Whether the hunted side's last move captured, or took its chain out of atari."""
        assert after.previous is not None
        before, now = after.previous.position.board, after.position.board
        was, left = (b.liberties(whole_chains(b, self._marked)).bit_count() for b in (before, now))
        return bool(after.captured) or was == 1 < left

    def _winner(self, game: Game) -> Color:
        return self._fight.winner(game.position)

    def _tries(self, game: Game) -> Iterator[Game]:
        return (game.play(next(points_of(stone))) for stone in self._fight.tries(game.position))
