"""What the page needs before any campaign exists."""

from fastapi import APIRouter

from duelo._campaign import MAX_NAME, Person, replay
from duelo._library import MAX_TITLE
from duelo._live import View, advice_view
from duelo._oracle import DEFAULT_LEVEL, level_named, parse_die
from duelo._rules import MAX_SIZE, MIN_SIZE, PRESETS, Pair, Ruleset, most_handicap
from duelo._study.fair_komi import fair_komis
from duelo._web.bodies import Faces, SetupBody, WithRules
from duelo._web.needs import TheThinkers, TheTranslator, outcome

router = APIRouter(tags=["page"])


class Question(WithRules):
    setup: SetupBody
    paid: Faces
    level: str = DEFAULT_LEVEL


@router.get("/catalog")
def catalog(_: TheTranslator) -> dict[str, str]:
    """The page's sentences in the language asked for, by their English."""
    return _.page_catalog()


@router.get("/defaults")
def defaults() -> View:
    """The book's settings, the presets' changes to them, and the limits of a new campaign."""
    return {
        "rules": Ruleset().to_dict(),
        "presets": PRESETS,
        "fair_komi": {size: fair._asdict() for size, fair in fair_komis().items()},
        "most_handicap": {size: most_handicap(size) for size in range(MIN_SIZE, MAX_SIZE + 1)},
        "longest_name": MAX_NAME,
        "longest_title": MAX_TITLE,
    }


@router.post("/advice")
async def advice(body: Question, thinkers: TheThinkers, _: TheTranslator) -> View:
    """The move that a payment buys in a position, for the side to move."""
    rules, level = body.ruleset(), level_named(body.level)
    campaign = replay(rules, Pair(Person(), Person()), 0, body.setup.setup(rules.size))
    paid = tuple(map(parse_die, body.paid))
    return await outcome(thinkers.submit(lambda mind: advice_view(_, campaign, paid, level, mind)))
