"""Reviewing a campaign, and trying its positions again."""

from typing import NotRequired

from typing_extensions import TypedDict

from duelo._app.app import App
from duelo._app.bodies import Body, PersonName, PointName
from duelo._app.drills import collect_drills
from duelo._app.hints import count_hint
from duelo._app.reviews import stored_review
from duelo._app.starts import branch, branch_with_move, seats_to_play_on
from duelo._app.table import Download, operation
from duelo._app.views.campaign import CampaignView, campaign_view
from duelo._app.views.entries import EntryView, entry_view
from duelo._app.views.mistakes import MistakeView, PhaseLossView, mistake_view, phase_view
from duelo._app.views.questions import ownership_view
from duelo._app.views.study import Diagram, diagram_of
from duelo._campaign import Campaign, Person
from duelo._library import export_text
from duelo._rules import DueloError, Game, quoted
from duelo._study.annotating import annotation_of
from duelo._study.mistakes import NOTICEABLE, judge, with_line
from duelo._study.review import Review, counts_as_hint, stages
from duelo._study.review_json import named_move
from duelo._study.weighing import before_move
from duelo._text import Translator


class RetryBody(Body):
    """A point, or `pass`."""

    move: PointName


class PlayOnBody(Body):
    """`move` is a point or `pass` to play first. `person` sits down if the seats must change."""

    move: PointName | None = None
    person: PersonName = ""


class ReviewTerms(TypedDict):
    """`counts_as_hint` is true if seeing the review would cost the campaign its rank.

    `stored` is true if the review is ready.
    """

    counts_as_hint: bool
    stored: bool


class ReviewView(TypedDict):
    """Until `progress` is 1, it holds nothing else. `leads` are White's, after each turn."""

    progress: float
    campaign: NotRequired[EntryView]
    leads: NotRequired[list[float]]
    mistakes: NotRequired[list[MistakeView]]
    phases: NotRequired[list[PhaseLossView]]


class ReviewedPosition(Diagram):
    """A board, with the likely owner of each point from -1 (Black) to 1 (White)."""

    ownership: dict[str, float]


class RetryView(MistakeView):
    """What a move would have cost, and the board after it."""

    good: bool
    frame: Diagram


@operation("GET", "/campaigns/{id}/review")
def get_review_terms(app: App, _: Translator, *, id: int) -> ReviewTerms:
    """What to tell the player before the review starts."""
    return {
        "counts_as_hint": counts_as_hint(app.library.get(id).campaign),
        "stored": stored_review(app.library, id, app.mind.weights) is not None,
    }


@operation("POST", "/campaigns/{id}/review")
async def ask_review(app: App, _: Translator, *, id: int) -> ReviewView:
    """Starts the review, or waits a moment for it. Ask again until `progress` is 1.

    An unfinished campaign against the Oráculo counts a hint, unless it has one already.
    """
    found = await app.reviews.ask(id, app.library.get(id).campaign)
    if not isinstance(found, Review):
        return {"progress": found}
    count_hint(app, id)
    collect_drills(app.library, id, found)
    return {
        "progress": 1,
        "campaign": entry_view(app.library.entry(id)),
        "leads": found.leads,
        "mistakes": [mistake_view(_, mistake) for mistake in found.mistakes],
        "phases": [phase_view(_, phase) for phase in found.phases],
    }


@operation("POST", "/campaigns/{id}/annotation")
async def export_review(app: App, _: Translator, *, id: int) -> Download:
    """The campaign as SGF, with the review's comments, marks and variations beside its own.

    It waits for the review if need be, and counts a hint as that does.
    """
    found = await app.reviews.finished(id)
    count_hint(app, id)
    text = export_text(_, app.library, id, sgf=True, annotation=annotation_of(_, found))
    return Download(f"duelo-{id}-review.sgf", "application/x-go-sgf", text.encode())


@operation("DELETE", "/campaigns/{id}/review")
async def cancel_review(app: App, _: Translator, *, id: int) -> None:
    """Stops a review that is under way. A finished one is kept."""
    app.reviews.cancel(id)


@operation("GET", "/campaigns/{id}/review/{turns}")
async def review_position(app: App, _: Translator, *, id: int, turns: int) -> ReviewedPosition:
    """The board after that many turns, and the likely owner of each point."""
    game = _after(app.library.get(id).campaign, turns)
    estimate = await app.think(app.mind.estimate(game))
    return {**diagram_of(game), "ownership": ownership_view(estimate.ownership)}


@operation("POST", "/campaigns/{id}/review/{turns}")
async def retry_move(app: App, _: Translator, *, id: int, turns: int, body: RetryBody) -> RetryView:
    """What another move, or `pass`, would have cost there. It counts a hint as a review does."""
    after = _after(app.library.get(id).campaign, turns).play(named_move(body.move))
    cost = await app.think(judge(after, turns + 1, app.mind))
    good = cost.points_lost < NOTICEABLE
    if not good:
        cost = await app.think(with_line(cost, after, app.mind))
    count_hint(app, id)
    return {**mistake_view(_, cost), "good": good, "frame": diagram_of(after)}


@operation("POST", "/campaigns/{id}/review/{turns}/branches", status=201)
def play_from_review(
    app: App, _: Translator, *, id: int, turns: int, body: PlayOnBody
) -> CampaignView:
    """A new campaign from the position after that many turns, and after `move` if one is given."""
    campaign = app.library.get(id).campaign
    mover = _after(campaign, turns).position.to_move
    seats = seats_to_play_on(campaign, mover, Person(body.person))
    if body.move is None:
        other = branch(campaign, turns, seats)
    else:
        other = branch_with_move(campaign, turns, seats, named_move(body.move))
    return campaign_view(_, app.library, app.library.add(other, options=app.library.options(id)))


def _after(campaign: Campaign, turns: int) -> Game:
    """The game as the next mover saw it, with any change made by hand in between."""
    line = stages(campaign.game)
    if not 0 <= turns < len(line):
        raise DueloError("This campaign has no position after {n} turns.", n=quoted(turns))
    return before_move(line[turns + 1]) if turns + 1 < len(line) else campaign.game
