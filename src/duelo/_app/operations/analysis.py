"""Asking the mind about a node of the study board.

Each answer takes a bounded effort, and the page asks for a deeper one while the player stays. A
`watcher` is a name that the page gives itself: its next question cancels its last.
"""

from typing import Annotated

from annotated_types import Interval, MaxLen

from duelo._app.app import App
from duelo._app.bodies import Body, PointName
from duelo._app.studying import PlaceName, Studied, place_named
from duelo._app.table import operation
from duelo._app.views.analysis import (
    AnalysisView,
    GroupStatusView,
    MovePurposeView,
    analysis_view,
    group_views,
    purpose_view,
)
from duelo._campaign import Setup
from duelo._campaign.setup import position_of
from duelo._rules import Game
from duelo._study.board.candidates import EFFORTS
from duelo._study.review_json import named_move
from duelo._text import Translator

_GROUP_VISITS = (24, 300)

Watcher = Annotated[str, MaxLen(40)]


class AnalysisBody(Body):
    watcher: Watcher = ""
    depth: Annotated[int, Interval(ge=0, le=len(EFFORTS) - 1)] = 0


class GroupsBody(Body):
    """A `thorough` reading takes about ten times as long."""

    watcher: Watcher = ""
    thorough: bool = False


class PurposeBody(Body):
    """A point or `pass`, for the side to move."""

    move: PointName


@operation("POST", "/campaigns/{id}/study/{node}/analysis")
async def analyse_node(
    app: App, _: Translator, *, id: int, node: PlaceName, body: AnalysisBody
) -> AnalysisView:
    """The best moves with their points and lines, and the territory. Depth 0 is intuition."""
    thinking = analysis_view(_game_at(app, id, node), app.mind, body.depth)
    return await app.boards.analyse(body.watcher, thinking)


@operation("POST", "/campaigns/{id}/study/{node}/groups")
async def read_node_groups(
    app: App, _: Translator, *, id: int, node: PlaceName, body: GroupsBody
) -> list[GroupStatusView]:
    """Each group's status and key moves, the largest group first."""
    quick, thorough = _GROUP_VISITS
    thinking = group_views(_, _game_at(app, id, node), thorough if body.thorough else quick)
    return await app.boards.analyse(body.watcher, thinking)


@operation("POST", "/campaigns/{id}/study/{node}/purpose")
async def explain_candidate(
    app: App, _: Translator, *, id: int, node: PlaceName, body: PurposeBody
) -> MovePurposeView:
    """What a move would do, and how much it is worth."""
    game, point = _game_at(app, id, node), named_move(body.move)
    game.play(point)  # It refuses an illegal move.
    return await app.think(purpose_view(_, game, point))


@operation("DELETE", "/analyses/{watcher}", status=204)
async def stop_analysis(app: App, _: Translator, *, watcher: Watcher) -> None:
    """Cancels whatever that page last asked, if it is still under way."""
    app.boards.stop(watcher)


def _game_at(app: App, id: int, node: str) -> Game:
    """The node's game. A file's variation may set up a chain with no liberty, which is refused."""
    studied = Studied(app, id)
    game = studied.outline.game_at(place_named(studied.outline, node))
    position_of(Setup(game.position.board), studied.campaign.rules.replace(stock=0))
    return game
