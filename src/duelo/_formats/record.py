"""What a file holds, whichever format it came in."""

from __future__ import annotations

from dataclasses import dataclass

from duelo._campaign import Campaign
from duelo._rules import Game, Message, Pair, Ruleset


@dataclass(frozen=True)
class Record:
    """The main line of a file.

    `campaign` is set only for a record of our own, with its seats and dice. An SGF from elsewhere
    has the default rules with its own size and komi and no stock limit, and keeps its whole
    game tree, as UTF-8 SGF, in `source`.
    """

    game: Game
    rules: Ruleset
    players: Pair[str]
    campaign: Campaign | None = None
    komi_assumed: bool = False
    warnings: tuple[Message, ...] = ()
    source: str | None = None

    @classmethod
    def of(cls, campaign: Campaign) -> Record:
        players = Pair(campaign.white.name, campaign.black.name)
        return cls(campaign._state.game, campaign.rules, players, campaign)
