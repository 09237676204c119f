"""A position, or a numbered line of moves, as a picture."""

from typing import Literal

from duelo._app.app import App
from duelo._app.studying import PlaceName, place_named
from duelo._app.table import Download, operation
from duelo._formats.figures import numbered_figure, position_figure
from duelo._formats.picture import picture_svg
from duelo._rules import BLACK, WHITE, Pair
from duelo._study.board.notes import labels_of
from duelo._text import Translator, seat_name


@operation("GET", "/campaigns/{id}/picture", neutral=True)
async def get_picture(
    app: App,
    _: Translator,
    *,
    id: int,
    node: PlaceName = "",
    numbered: Literal["none", "game", "variation"] = "none",
) -> Download:
    """A node of the study board as SVG, by default where the campaign stands. It is not a hint.

    `numbered` numbers the moves that lead to it, from the start or from the campaign's own line.
    """
    campaign = app.library.get(id).campaign
    outline = app.boards.outline_of(campaign)
    place = place_named(outline, node) if node else outline.log[-1]
    if numbered == "none":
        labels = labels_of(place.node, campaign.rules.size)
        game = outline.game_at(place)
        figure = position_figure(game, place.moves, place.node.marks, labels)
    else:
        first = outline.fork_of(place) if numbered == "variation" else outline.root
        figure = numbered_figure(outline.games_between(first, place))
    players = Pair(seat_name(campaign.white, WHITE), seat_name(campaign.black, BLACK))
    text = picture_svg(_, figure, campaign.details.title, players)
    kind = "position" if numbered == "none" else numbered
    return Download(f"duelo-{id}-{kind}-{place.moves}.svg", "image/svg+xml", text.encode())
