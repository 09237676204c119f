"""KataGo's opinion of positions, kept in a file so that a stopped run goes on where it was."""

import json
import subprocess
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from duelo._mind.grids import Grid
from duelo._rules import WHITE, Color, Point, Position, names_of

RULES = {"ko": "SIMPLE", "scoring": "TERRITORY", "tax": "NONE", "suicide": False}


class Opinion(NamedTuple):
    lead: float
    ownership: Grid


class Judge:
    """One KataGo process at a time, on one core, with its buffers sized to the board."""

    def __init__(self, katago: Path, model: Path, visits: int, answers: Path) -> None:
        self._katago, self._model, self._visits, self._path = katago, model, visits, answers
        lines = answers.read_text().splitlines(keepends=True) if answers.exists() else []
        whole = [line for line in lines if line.endswith("\n")]
        answers.write_text("".join(whole))
        self._answers = dict(map(json.loads, whole))
        self._process: subprocess.Popen[str] | None = None
        self._size = 0

    def opinion(
        self, start: Position, moves: list[Point | None], komi: float, side: Color
    ) -> Opinion:
        """That side's lead and ownership after the moves."""
        query = self._query(start, moves, komi)
        key = sha256(json.dumps([self._model.name, query]).encode()).hexdigest()[:24]
        size = start.board.size
        if key not in self._answers:
            self._answers[key] = self._ask(query, size)
            with self._path.open("a") as file:
                file.write(json.dumps([key, self._answers[key]]) + "\n")
        lead, from_top = self._answers[key]
        rows = [from_top[row * size : (row + 1) * size] for row in reversed(range(size))]
        sign = 1 if side is WHITE else -1
        return Opinion(sign * lead, Grid(size, [sign * value for row in rows for value in row]))

    def close(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.communicate()
        self._process = None

    def _query(self, start: Position, moves: list[Point | None], komi: float) -> dict[str, Any]:
        turns = "WB" if start.to_move is WHITE else "BW"
        stones = (("W", start.board.white), ("B", start.board.black))
        return {
            "id": "",
            "moves": [[turns[i % 2], str(move or "pass")] for i, move in enumerate(moves)],
            "initialPlayer": turns[0],
            "initialStones": [[color, name] for color, mask in stones for name in names_of(mask)],
            "rules": RULES,
            "komi": komi,
            "boardXSize": start.board.size,
            "boardYSize": start.board.size,
            "maxVisits": self._visits,
            "includeOwnership": True,
        }

    def _ask(self, query: dict[str, Any], size: int) -> tuple[float, list[float]]:
        if self._process is None or size != self._size:
            self.close()
            self._process, self._size = self._start(size), size
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps(query), file=self._process.stdin, flush=True)
        for line in self._process.stdout:
            answer = json.loads(line)
            if "error" in answer:
                raise RuntimeError(f"KataGo failed: {answer}")
            if "warning" not in answer:
                return answer["rootInfo"]["scoreLead"], [round(v, 2) for v in answer["ownership"]]
        raise RuntimeError("KataGo ended. Is the model's path right?")

    def _start(self, size: int) -> "subprocess.Popen[str]":
        settings = {
            "numAnalysisThreads": 1,
            "numSearchThreadsPerAnalysisThread": 1,
            "numEigenThreadsPerModel": 1,
            "nnMaxBatchSize": 1,
            "nnCacheSizePowerOfTwo": 14,
            "maxBoardXSizeForNNBuffer": size,
            "maxBoardYSizeForNNBuffer": size,
            "reportAnalysisWinratesAs": "WHITE",
        }
        overrides = ",".join(f"{key}={value}" for key, value in settings.items())
        command = [str(self._katago), "analysis", "-model", str(self._model)]
        return subprocess.Popen(
            [*command, "-config", "/dev/null", "-override-config", overrides],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
