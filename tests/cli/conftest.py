import io
import json
from typing import NamedTuple

import pytest

from duelo._cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def words(self):
        """The output on one line, as if it had not been wrapped."""
        return " ".join(self.out.split())


@pytest.fixture
def duelo(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, in an empty folder. `typed` has a line between commas."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")

    def run(arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed.replace(",", "\n")))
        status = main(arguments.split() if isinstance(arguments, str) else arguments)
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def split_board(tmp_path):
    """A settled 7×7 game, with one lost white stone at F4."""
    (tmp_path / "split.sgf").write_text(
        "(;SZ[7]KM[6.5]PW[Ana]AW[ca:cg][fd]AB[da:dg][eb][fb][gb][ef][ff][gf][ec:ee])"
    )
    return "split.sgf"
