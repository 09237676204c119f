import io

import pytest

from duelo import Ruleset
from duelo._gtp import Engine, Player, serve
from duelo._oracle import LEVELS
from duelo._text import Translator


class Controller:
    """Sends lines to an engine in this process."""

    def __init__(self, player, rules, seed):
        self.warnings = []
        self.engine = Engine(player, rules, seed, Translator(), self.warnings.append)

    def raw(self, data):
        written = []
        serve(self.engine, io.BytesIO(data), written.append)
        return "".join(written)

    def __call__(self, *lines):
        """The text of the last reply, with its `?` if it failed. No earlier line may fail."""
        *earlier, last, _ = self.raw("\n".join(lines).encode()).split("\n\n")
        assert [reply[0] for reply in earlier] == ["="] * (len(lines) - 1), earlier
        return last.removeprefix("= ")


@pytest.fixture
def controller(mind):
    def make(player=None, seed=1, **rules):
        player = player or Player(mind, LEVELS["iluminado"])
        return Controller(player, Ruleset(**{"size": 7, **rules}), seed)

    return make


@pytest.fixture
def gtp(controller):
    return controller()
