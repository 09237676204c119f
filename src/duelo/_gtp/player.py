"""The engine's choice of a move, within a number of visits or of seconds."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from duelo._campaign.state import Side
from duelo._mind import NeuralMind
from duelo._oracle import Chance, Decision, Level, Turn, choose_kinds, explain_pass
from duelo._rules import Bonus, Game, Mask, Ruleset

MAX_VISITS = 100_000

_TRIAL_VISITS = 12
"""The search that first measures the mind's rate on a size of board."""
_SHARE_OF_SECONDS = 0.9
_SHARE_OF_CLOCK = 0.6
"""Less than of `--seconds`, since a search that overruns the clock is thrown away."""


class _OutOfTime(Exception):
    pass


@dataclass
class Player:
    """`seconds` replaces the level's visits. `now` is the clock that measures the mind's rate."""

    mind: NeuralMind
    level: Level
    dice: bool = True
    seconds: float | None = None
    now: Callable[[], float] = time.monotonic
    _rates: dict[int, float] = field(default_factory=dict)

    def choose(
        self, game: Game, rules: Ruleset, side: Side, seed: int, allowance: float | None = None
    ) -> Turn:
        """A turn for the side to move. `allowance` is the seconds that its clock can spare."""
        started, color = self.now(), game.position.to_move
        open_points = self.mind.open_points(game)
        if not open_points:
            return Turn(color, None, reason=explain_pass(game.position))
        chance = Chance(seed, color, side.pool.rolls if self.dice else len(game.moves()))
        # No controller could follow a mechanical bonus, so all of them count as spent.
        decision = Decision(
            game, rules, self.level, self.mind, chance, side.pool, side.hunt > 0, frozenset(Bonus)
        )
        if self.seconds is None and (allowance is None or self.level.visits == 1):
            return self._decide(decision, open_points, self.level.visits)

        allowance = math.inf if allowance is None else allowance
        plan = min(allowance * _SHARE_OF_CLOCK, (self.seconds or math.inf) * _SHARE_OF_SECONDS)
        most = self.level.visits if self.seconds is None else MAX_VISITS
        try:
            return self._in_time(decision, open_points, most, started + plan, started + allowance)
        except _OutOfTime:
            return self._decide(decision, open_points, 1)

    def _in_time(
        self, decision: Decision, open_points: Mask, most: int, aim: float, deadline: float
    ) -> Turn:
        """Thinks for about as many visits as fit before `aim`, and measures its rate anew."""
        size, begun, evaluations = decision.game.position.board.size, self.now(), 0

        def check() -> None:
            nonlocal evaluations
            if self.now() > deadline:
                raise _OutOfTime
            evaluations += 1

        def measure() -> None:
            if evaluations and (elapsed := self.now() - begun):
                self._rates[size] = evaluations / elapsed

        mind = self.mind.with_check(check)
        try:
            if size not in self._rates:
                mind.rank(decision.game, open_points, _TRIAL_VISITS)
                measure()
            visits = min(most, int(self._rates.get(size, 0.0) * (aim - self.now())))
            return self._decide(replace(decision, mind=mind), open_points, max(1, visits))
        finally:
            measure()

    def _decide(self, decision: Decision, open_points: Mask, visits: int) -> Turn:
        level, rules, pool = replace(self.level, visits=visits), decision.rules, decision.pool
        decision = replace(decision, level=level)
        if not self.dice:
            return decision.without_dice(open_points)
        rolled = decision.chance.roll(level.kinds_to_roll(pool) or choose_kinds(pool, rules), rules)
        pool = pool.after_roll(rolled, growing=rules.pool == "growing")
        turn = replace(decision, pool=pool).with_dice(level.payments(pool), open_points)
        return turn._replace(rolled=rolled)
