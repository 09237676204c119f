"""A campaign's tree as SGF spells it, with the log in private properties along its line."""

from __future__ import annotations

from itertools import pairwise

from duelo._campaign import Campaign, Phase
from duelo._formats.json_write import event_json
from duelo._formats.laying import Laid
from duelo._formats.notation.nodes import raw_of
from duelo._formats.notation.private import FLAG, LEAVES_FILE, LOG, private_value
from duelo._formats.notation.raw import Raw
from duelo._oracle import Turn


class Merged:
    """The tree under `root`, in which the log ends at `last`.

    `turns` has the node of each turn. `sets_up` tells that the log needed set-up stones that the
    file does not have. Where the file gives no result, the log's line becomes the main line.
    """

    def __init__(self, campaign: Campaign) -> None:
        laid = Laid(campaign)
        self.root = raw_of(laid.tree(), campaign.rules.size)
        line = [self.root]
        for number in laid.path():
            line.append(line[-1].children[number])
        self.last = line[-1]
        self.turns = [line[depth] for depth in laid.turns]
        self.sets_up = laid.sets_up
        self._write_log(campaign)
        if campaign.details.tree is not None:
            line[len(laid.followed)].values[LEAVES_FILE] = [FLAG]
        if not campaign.details.fact("RE"):
            _promote(line)
            if campaign.phase is Phase.FINISHED and not campaign.details.from_elsewhere:
                self._close()

    def _close(self) -> None:
        """Ends the main line with the log, where moves that were only studied go on from it."""
        if self.last.children:
            self.last.children.insert(0, Raw())
            self.last = self.last.children[0]

    def _write_log(self, campaign: Campaign) -> None:
        """Puts each event in the node of the latest turn."""
        node, turns = self.root, iter(self.turns)
        for event in campaign.events:
            if isinstance(event, Turn):
                node = next(turns)
            node.values.setdefault(LOG, []).append(private_value(event_json(event)))


def _promote(line: list[Raw]) -> None:
    for parent, child in pairwise(line):
        parent.children.remove(child)
        parent.children.insert(0, child)
