"""`lz-analyze`: ever longer searches of one position, reported as Leela Zero does."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from duelo._gtp.analysis_tags import Tags
from duelo._mind import Cancelled, NeuralMind, Task, Thinking
from duelo._mind.features import Scene
from duelo._mind.network import Evaluation
from duelo._rules import WHITE, Game, Mask, Point, move_name

_VISITS = [2**power for power in range(3, 15)]
_MOVES_SHOWN = 8
_LINE_LENGTH = 4
_SCALE = 10_000


class Analysis:
    """It weighs every open point, as in ordinary Go, within the limits of its tags."""

    def __init__(self, mind: NeuralMind, game: Game, tags: Tags) -> None:
        self._mind = mind
        self._game = game
        self._interval = tags.interval
        self._limits = tags.limits
        self._least_moves = tags.least_moves

    def run(self, write: Callable[[str], None], stop: threading.Event) -> None:
        """Writes a report at once, then the latest one at each interval until it is stopped."""
        report = self._mind.finish(self._report(_VISITS[0]))
        write(report)
        due = time.monotonic() + self._interval

        def evaluate_and_write(scenes: list[Scene]) -> list[Evaluation]:
            nonlocal due
            if stop.is_set():
                raise Cancelled
            if time.monotonic() >= due:
                write(report)
                due = time.monotonic() + self._interval
            return self._mind.evaluate(scenes)

        with suppress(Cancelled):
            for visits in _VISITS[1:]:
                report = Task(self._report(visits)).run(evaluate_and_write)
        while not stop.wait(self._interval):
            write(report)

    def _report(self, visits: int) -> Thinking[str]:
        game, mind = self._game, self._mind
        lead, win, _ = yield from mind.estimate(game)
        if game.position.to_move is not WHITE:
            lead, win = -lead, 1 - win
        candidates = yield from self._candidates(game, depth=0)
        if not candidates:
            return _info(0, 1, win, 1.0, [None])
        by_intuition = yield from mind.rank(game, candidates)
        priors = {option.point: option.weight for option in by_intuition}
        searched = yield from mind.rank(game, candidates, visits, self._limits)
        visited = sum(1 for option in searched if option.visits)
        shown = max(min(visited, _MOVES_SHOWN), self._least_moves)
        infos = []
        for order, option in enumerate(searched[:shown]):
            if option.lead is None:
                infos.append(_info(order, 0, 0.0, priors[option.point], [option.point]))
            else:
                line = yield from self._line(option.point)
                chance = _win_at(option.lead, lead, win)
                infos.append(_info(order, option.visits, chance, priors[option.point], [*line]))
        return " ".join(infos)

    def _candidates(self, game: Game, depth: int) -> Thinking[Mask]:
        """The open points that the limits permit, or any legal ones if they call for that."""
        limits, color = self._limits, game.position.to_move
        permitted = limits.permitted(game.position.legal_points(), color, depth)
        if limits.is_confined(color, depth):
            return permitted
        open_points = yield from self._mind.open_points(game)
        if not open_points and limits.may_pass(color, depth):
            return 0
        return (open_points & permitted) or permitted

    def _line(self, point: Point) -> Thinking[list[Point]]:
        """The move, and how intuition goes on from it."""
        line, game = [point], self._game.play(point)
        while len(line) < _LINE_LENGTH:
            candidates = yield from self._candidates(game, len(line))
            if not candidates:
                break
            best, *_ = yield from self._mind.rank(game, candidates)
            line.append(best.point)
            game = game.play(best.point)
        return line


def _win_at(lead: float, known_lead: float, known_win: float) -> float:
    """The chance of winning with that lead, on the logistic curve through a known point."""
    known_win = min(max(known_win, 1e-9), 1 - 1e-9)
    slope = math.log(known_win / (1 - known_win)) / known_lead if known_lead else 1.0
    return 0.5 + 0.5 * math.tanh(slope * lead / 2)


def _info(order: int, visits: int, win: float, prior: float, line: list[Point | None]) -> str:
    moves = [move_name(point) for point in line]
    return (
        f"info move {moves[0]} visits {visits} winrate {round(win * _SCALE)} "
        f"prior {round(prior * _SCALE)} order {order} pv {' '.join(moves)}"
    )
