"""A client for KataGo's analysis engine, which labels the positions that the network learns."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from duelo._rules import COLUMNS, WHITE, Position, names_of

LARGEST_SIZE = 19
RULES = {"ko": "SIMPLE", "scoring": "TERRITORY", "tax": "NONE", "suicide": False}


@dataclass(frozen=True)
class Question:
    """A line of play, from a position that has no prisoners and no ko.

    A move is ``row * size + column``, with row 0 at the bottom; ``size * size`` is a pass.
    """

    moves: Sequence[int]
    komi: float
    start: Position


@dataclass(frozen=True)
class Label:
    """The teacher's opinion, from the side to move, indexed as the moves of a `Question` are."""

    policy: NDArray[np.float32]
    """Negative where the move is illegal."""
    ownership: NDArray[np.float32]
    lead: float
    win: float


class Teacher:
    """One KataGo process on one core, with its buffers sized to one board."""

    def __init__(self, katago: Path, model: Path, size: int) -> None:
        self.size = size
        self._names = [f"{COLUMNS[i % size]}{i // size + 1}" for i in range(size * size)]
        self._names.append("pass")
        settings = {
            "numAnalysisThreads": 4,
            "numSearchThreadsPerAnalysisThread": 1,
            "numEigenThreadsPerModel": 1,
            "nnMaxBatchSize": 4,
            "nnCacheSizePowerOfTwo": 14,
            "nnMutexPoolSizePowerOfTwo": 8,
            "maxBoardXSizeForNNBuffer": size,
            "maxBoardYSizeForNNBuffer": size,
            "requireMaxBoardSize": "true",
            "reportAnalysisWinratesAs": "SIDETOMOVE",
            "ignorePreRootHistory": "false",
            "logToStderr": "false",
        }
        overrides = ",".join(f"{key}={value}" for key, value in settings.items())
        command = [str(katago), "analysis", "-model", str(model), "-config", "/dev/null"]
        self._process = subprocess.Popen(
            [*command, "-override-config", overrides],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )

    def __enter__(self) -> Teacher:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()

    def label(self, questions: Sequence[Question], visits: int = 1) -> list[Label]:
        """Label the last position of each line."""
        assert self._process.stdin
        assert self._process.stdout
        for index, question in enumerate(questions):
            self._process.stdin.write(json.dumps(self._query(index, question, visits)) + "\n")
        self._process.stdin.flush()
        labels: dict[int, Label] = {}
        while len(labels) < len(questions):
            line = self._process.stdout.readline()
            answer = json.loads(line) if line else {"error": "it ended; is the model's path right?"}
            if "error" in answer:
                raise RuntimeError(f"KataGo failed: {answer}")
            if "warning" not in answer:
                labels[int(answer["id"])] = self._read(answer)
        return [labels[index] for index in range(len(questions))]

    def _query(self, index: int, question: Question, visits: int) -> dict[str, Any]:
        start = question.start
        turns = "WB" if start.to_move is WHITE else "BW"
        stones = (("W", start.board.white), ("B", start.board.black))
        return {
            "id": str(index),
            "moves": [[turns[i % 2], self._names[move]] for i, move in enumerate(question.moves)],
            "initialPlayer": turns[0],
            "initialStones": [[color, name] for color, mask in stones for name in names_of(mask)],
            "rules": RULES,
            "komi": question.komi,
            "boardXSize": self.size,
            "boardYSize": self.size,
            "maxVisits": visits,
            "includePolicy": True,
            "includeOwnership": True,
        }

    def _read(self, answer: dict[str, Any]) -> Label:
        *points, passing = answer["policy"]
        return Label(
            policy=np.append(self._bottom_up(points), np.float32(passing)),
            ownership=self._bottom_up(answer["ownership"]),
            lead=answer["rootInfo"]["scoreLead"],
            win=answer["rootInfo"]["winrate"],
        )

    def _bottom_up(self, values: Sequence[float]) -> NDArray[np.float32]:
        return np.array(values, np.float32).reshape(self.size, self.size)[::-1].ravel()
