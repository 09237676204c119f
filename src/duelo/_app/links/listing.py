"""The duels that are under way, by link or live."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from duelo._app.links.copies import Stage, copy_at, is_owners_go
from duelo._library import Entry, Library
from duelo._library.correspondence import unsettled_duels
from duelo._library.errors import DamagedCampaign

MAX_LISTED = 30


def open_duels(library: Library) -> Iterator[tuple[Entry, Stage]]:
    """The last played first, without those in the bin or damaged."""
    for id in unsettled_duels(library)[:MAX_LISTED]:
        with suppress(DamagedCampaign):
            copy, duel = copy_at(library, id), library.duels.get(id)
            if copy is not None:
                yield library.entry(id), copy.stage
            elif duel is not None:
                is_mine = is_owners_go(library.get(id).campaign, duel)
                yield library.entry(id), "yours" if is_mine else "sent"
