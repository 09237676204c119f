"""Talks GTP to another program, and gives up on one that dies or hangs."""

from __future__ import annotations

import os
import queue
import shlex
import subprocess
import threading
import time
from contextlib import suppress

from duelo._rules import BLACK, WHITE, Bonus, DueloError, Game, Point, points_of, quoted

PATIENCE = 60.0
"""Seconds to wait for any one reply."""

_LONGEST_REPLY = 1 << 20
_MOST_LINES_AHEAD = 1000


class EngineError(DueloError):
    """An outside engine failed."""


class GtpClient:
    """One running engine. The command is split into words, and no shell sees it."""

    def __init__(self, command: str, patience: float = PATIENCE) -> None:
        self._patience = patience
        try:
            words = [word.strip('"') for word in shlex.split(command, posix=os.name != "nt")]
            self._name = quoted(words[0].rpartition(os.sep)[2])
            self._process = subprocess.Popen(
                words,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C is for us, and we then close the engine.
            )
        except (OSError, ValueError, IndexError) as error:
            raise EngineError(
                "The engine {name} cannot be started.", name=quoted(command)
            ) from error
        self._lines: queue.Queue[bytes] = queue.Queue(_MOST_LINES_AHEAD)
        threading.Thread(target=self._listen, daemon=True).start()

    def ask(self, command: str) -> str:
        """The reply's text. A refusal raises `EngineError`."""
        assert self._process.stdin is not None
        with suppress(OSError, ValueError):  # Reading will tell that the engine has gone.
            self._process.stdin.write(f"{command}\n".encode())
            self._process.stdin.flush()
        reply = self._reply()
        if reply.startswith("?"):
            raise EngineError(
                "The engine {name} refused {command}: {reply}.",
                name=self._name,
                command=quoted(command),
                reply=quoted(reply[1:].strip()),
            )
        return reply[1:].strip()

    def move(self, command: str) -> Point | str:
        """The point that ends a reply, or the word `pass` or `resign`."""
        word = (self.ask(command).split() or [""])[-1].lower()
        try:
            return word if word in ("pass", "resign") else Point.parse(word)
        except DueloError as error:
            raise EngineError(
                "The engine {name} answered {reply}, which is no move.",
                name=self._name,
                reply=quoted(word),
            ) from error

    def show(self, game: Game) -> None:
        """Brings the engine to the game's position, by its moves as far back as GTP can tell."""
        moves = []
        for start in game.backwards():
            if start.move is None or start.move.bonus is Bonus.CAPTURE:
                break
            moves.append((start.move.color, start.move.point))
        board = start.position.board
        stones = [(color, p) for color in (BLACK, WHITE) for p in points_of(board.stones(color))]
        for command in (f"boardsize {board.size}", "clear_board", f"komi {game.komi:g}"):
            self.ask(command)
        for color, point in [*stones, *reversed(moves)]:
            self.ask(f"play {color} {point or 'pass'}")

    def close(self) -> None:
        assert self._process.stdin is not None
        with suppress(OSError, ValueError), self._process.stdin as stdin:
            stdin.write(b"quit\n")
        try:
            self._process.wait(1)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _reply(self) -> str:
        """Skips whatever comes before a line that begins with `=` or `?`, such as a banner."""
        deadline, reply = time.monotonic() + self._patience, ""
        while len(reply) < _LONGEST_REPLY and (left := deadline - time.monotonic()) > 0:
            with suppress(queue.Empty):
                line = self._lines.get(timeout=left).decode(errors="replace")
                if not line:
                    self._lines.put(b"")
                    raise EngineError("The engine {name} has stopped.", name=self._name)
                if reply and not line.strip():
                    return reply
                if reply or line.startswith(("=", "?")):
                    reply += line
        raise EngineError(
            "The engine {name} gave no answer within {seconds} seconds.",
            name=self._name,
            seconds=float(self._patience),
        )

    def _listen(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as output:
            while line := output.readline(_LONGEST_REPLY):
                self._lines.put(line)
        self._lines.put(b"")
