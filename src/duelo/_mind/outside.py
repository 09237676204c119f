"""A mind that lets the user's own GTP engine choose among the dice's candidates."""

from __future__ import annotations

import threading
from collections.abc import Callable

from duelo._mind.answers import Estimate, Option
from duelo._mind.gtp_client import PATIENCE, EngineError, GtpClient
from duelo._mind.mind import NeuralMind
from duelo._rules import Game, Mask, Message, Point, message_of, names_of


class OutsideMind:
    """Open points, estimates and dead stones still come from `own`.

    GNU Go, KataGo and Leela Zero can be confined to the candidates. Any other engine is asked for
    its move, and `own` chooses when the dice do not allow it. After any failure, `warn` is told
    once and `own` takes over for good.
    """

    def __init__(
        self,
        command: str,
        own: NeuralMind,
        warn: Callable[[Message], None],
        patience: float = PATIENCE,
    ) -> None:
        self._own, self._warn = own, warn
        self._lock = threading.Lock()
        self._engine: GtpClient | None = None
        self._name, self._known = "", set[str]()
        try:
            self._engine = GtpClient(command, patience)
            self._name = "".join(c for c in self._engine.ask("name")[:40] if c.isalnum())
            self._known = set(self._engine.ask("list_commands").split())
        except EngineError as error:
            self._give_up(error)

    @property
    def weights(self) -> str:
        return self._own.weights + (f"+{self._name}" if self._engine else "")

    def open_points(self, game: Game) -> Mask:
        return self._own.open_points(game)

    def estimate(self, game: Game) -> Estimate:
        return self._own.estimate(game)

    def dead_stones(self, game: Game) -> Mask:
        return self._own.dead_stones(game)

    def rank(self, game: Game, among: Mask, visits: int = 1) -> list[Option]:
        with self._lock:
            choice = self._choice(game, among)
        if choice is None:
            return self._own.rank(game, among, visits)
        others = (option.point for option in self._own.rank(game, among) if option.point != choice)
        return [Option(choice, 1.0), *(Option(point, 0.0) for point in others)]

    def close(self) -> None:
        if self._engine is not None:
            self._engine.close()
        self._engine = None

    def _choice(self, game: Game, among: Mask) -> Point | None:
        if self._engine is None:
            return None
        color, names = game.position.to_move, names_of(among)
        if "restricted_genmove" in self._known:
            command = f"restricted_genmove {color} {' '.join(names)}"
        elif "lz-genmove_analyze" in self._known:
            command = f"lz-genmove_analyze {color} 100000 allow {color} {','.join(names)} 1"
        else:
            command = f"genmove {color}"
        try:
            self._engine.show(game)
            move = self._engine.move(command)
        except EngineError as error:
            self._give_up(error)
            return None
        return move if isinstance(move, Point) and among >> move & 1 else None

    def _give_up(self, error: EngineError) -> None:
        self.close()
        self._warn(
            Message("{cause} The Oráculo goes on with its own mind.", cause=message_of(error))
        )
