"""The engine's choice of a move, within a number of visits or of seconds."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from duelo._campaign.state import Side
from duelo._mind import NeuralMind
from duelo._oracle import Chance, Decision, Level, Turn, choose_kinds, explain_pass
from duelo._rules import Bonus, Game, Mask, Ruleset

MAX_VISITS = 100_000

_SHARE_OF_SECONDS = 0.95
"""The rest is for choosing the payment and for answering."""


@dataclass
class Player:
    """`seconds` replaces the level's visits. `now` is the clock that ends a search."""

    mind: NeuralMind
    level: Level
    dice: bool = True
    seconds: float | None = None
    now: Callable[[], float] = time.monotonic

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
        seconds = min(self.seconds or math.inf, math.inf if allowance is None else allowance)
        if seconds <= 0:
            return self._decide(decision, open_points, 1)
        deadline = started + _SHARE_OF_SECONDS * seconds
        decision = replace(decision, mind=self.mind.with_stop(lambda: self.now() >= deadline))
        visits = self.level.visits if self.seconds is None else MAX_VISITS
        return self._decide(decision, open_points, visits)

    def _decide(self, decision: Decision, open_points: Mask, visits: int) -> Turn:
        level, rules, pool = replace(self.level, visits=visits), decision.rules, decision.pool
        decision = replace(decision, level=level)
        if not self.dice:
            return decision.without_dice(open_points)
        rolled = decision.chance.roll(level.kinds_to_roll(pool) or choose_kinds(pool, rules), rules)
        pool = pool.after_roll(rolled, growing=rules.pool == "growing")
        turn = replace(decision, pool=pool).with_dice(level.payments(pool), open_points)
        return turn._replace(rolled=rolled)
