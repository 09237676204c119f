"""Each person's ranks and results, read from the library."""

from typing import Literal, cast

from typing_extensions import TypedDict

from duelo._app.app import App
from duelo._app.bodies import PersonName
from duelo._app.table import operation
from duelo._app.views.climb import ClimbView, MatchView, climb_view, match_view
from duelo._campaign import MAX_NAME
from duelo._study.ranks import SIDES, suggestion, tallies
from duelo._study.rating import Rating, rating_of, ratings_after
from duelo._text import Translator

RECENT = 10


class RankView(TypedDict):
    """`campaign` is the one that earned the rank, or null if none has."""

    level: str
    size: int
    campaign: int | None


class LevelTally(TypedDict):
    """Results at one rung and size. `marked` counts those of the wins that were not clean."""

    level: str
    size: int
    wins: int
    marked: int
    losses: int
    draws: int
    grade: int


class ResultView(TypedDict):
    campaign: int
    level: str
    size: int
    outcome: Literal["win", "loss", "draw"]
    aided: bool
    even: bool
    side: int | None
    grade: int
    chapter: str | None


class SuggestionView(TypedDict):
    level: str
    size: int
    why: str


class ProgressView(TypedDict):
    """`person` is the present name of the one asked for. `erased` campaigns cannot be opened."""

    person: str
    people: list[str]
    longest_name: int
    ranks: list[RankView]
    tallies: list[LevelTally]
    recent: list[ResultView]
    erased: list[int]
    suggestion: SuggestionView
    match: MatchView
    climb: ClimbView
    warning: str


@operation("GET", "/match")
def get_match(app: App, _: Translator, *, person: PersonName = "") -> MatchView:
    """The rung and the territory that give a person an even fight."""
    return match_view(rating_of(app.library.progress(person).results))


@operation("GET", "/progress")
def get_progress(app: App, _: Translator, *, person: PersonName = "") -> ProgressView:
    """A person's results and ranks, which outlast their campaigns."""
    name, results, earned, erased, damaged = app.library.progress(person)
    level, size, why = suggestion(results, earned)
    ratings = [Rating(), *ratings_after(results)]
    unreadable = _.plural(
        "{n} result or rank is damaged in the library, and is left out.",
        "{n} results or ranks are damaged in the library, and are left out.",
        damaged,
    )
    return {
        "person": name,
        "people": app.library.people.names(),
        "longest_name": MAX_NAME,
        "ranks": [
            {"level": rank, "size": side, "campaign": earned.get(rank)}
            for rank, side in SIDES.items()
        ],
        "tallies": [cast(LevelTally, tally._asdict()) for tally in tallies(results)],
        "recent": [cast(ResultView, result._asdict()) for result in reversed(results[-RECENT:])],
        "erased": erased,
        "suggestion": {"level": level, "size": size, "why": _.tell(why)},
        "match": match_view(ratings[-1]),
        "climb": climb_view(ratings),
        "warning": unreadable if damaged else "",
    }
