"""Counting the help that a player has been given."""

from __future__ import annotations

from duelo._app.app import App
from duelo._study.review import counts_as_hint


def count_hint(app: App, id: int) -> None:
    """Counts a first hint in an unfinished campaign against the Oráculo."""
    stored = app.library.get(id)
    if counts_as_hint(stored.campaign):
        app.save(id, stored.campaign.with_hint_counted(), stored.revision)
