"""What the operations of the study board share: finding a place, and storing an edit."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

from annotated_types import MaxLen

from duelo._app.app import App
from duelo._app.hints import count_hint
from duelo._app.views.study_board import StudyBoardView, board_view
from duelo._formats.trees import require_room
from duelo._library import StaleRevision
from duelo._study.board.editing import Edited
from duelo._study.board.outline import Outline
from duelo._study.board.places import Place
from duelo._text import Translator

PlaceName = Annotated[str, MaxLen(20)]


class Studied:
    """A campaign on the study board. Opening it counts a hint wherever a review would."""

    def __init__(self, app: App, id: int) -> None:
        count_hint(app, id)
        self.campaign, self._revision = app.library.get(id)
        self.outline = app.boards.outline_of(self.campaign)
        self._app = app
        self._id = id

    def view(self, _: Translator, place: Place, towards: Place | None = None) -> StudyBoardView:
        return board_view(_, self._app.library.entry(self._id), self.outline, place, towards)

    def store(self, edited: Edited, *, may_grow: bool = True) -> Place:
        """Saves the edited tree, and returns the place that the edit leads to."""
        campaign = self.campaign.with_details(replace(self.campaign.details, tree=edited.tree))
        if may_grow:
            require_room(campaign)
        self._revision = self._app.library.save_tree(self._id, edited.tree, self._revision)
        self._app.thoughts.cancel(self._id)
        self.campaign = campaign
        self.outline = self._app.boards.outline_of(campaign)
        return self.outline.at(edited.path)


def place_named(outline: Outline, name: str) -> Place:
    place = outline.named(name)
    if place is None:
        raise StaleRevision("That move is no longer in this campaign's tree.")
    return place
