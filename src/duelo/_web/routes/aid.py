"""All that the printable aid says of a ruleset and a level."""

from fastapi import APIRouter

from duelo._live import View
from duelo._oracle import (
    CENTRE,
    DEFAULT_LEVEL,
    KIND_OF,
    KINDS,
    LEVELS,
    WHOLE,
    Cardinal,
    Diagonal,
    Dice,
    Level,
    Pool,
    faces,
    intention_of,
    level_named,
    region_points,
)
from duelo._rules import Ruleset, handicap_points, points_of
from duelo._text import Translator
from duelo._web.bodies import WithRules
from duelo._web.needs import TheTranslator
from duelo._web.routes import aid_tables, aid_words

router = APIRouter(tags=["rules"])


class AidBody(WithRules):
    level: str = DEFAULT_LEVEL


@router.post("/aid")
def aid(body: AidBody, _: TheTranslator) -> View:
    """How to run the Oráculo by hand. It leaves out what that level can never pay."""
    rules, level = body.ruleset(), level_named(body.level)
    payments = _possible_payments(rules, level)
    tallied = rules.pool == "growing" and level.pays_from == "pool"
    return {
        "size": rules.size,
        "level": level.name,
        "levels": [_level_row(_, rules, each) for each in LEVELS.values()],
        "opening": aid_words.opening(_, rules),
        "handicap": [str(point) for point in handicap_points(rules.size, rules.handicap)],
        "pool": aid_words.pool(_, rules, level),
        "tally": _faces(rules) if tallied else [],
        "strategies": aid_tables.strategies(_, rules),
        "regions": _regions(payments, rules.size),
        "precision_faces": list(rules.precision_faces),
        "effects": aid_tables.effects(_, rules, {intention_of(paid).total for paid in payments}),
        "steps": aid_tables.steps(_, rules),
        "character": aid_words.character(_, rules, level),
        "bonus": aid_words.bonus(_, rules),
        "bonuses": aid_tables.bonuses(_, rules),
        "ending": aid_words.ending(_, rules),
    }


def _faces(rules: Ruleset) -> Dice:
    shown = {face for kind in KINDS for face in faces(kind, rules)}
    return tuple(face for face in KIND_OF if face in shown)


def _possible_payments(rules: Ruleset, level: Level) -> list[Dice]:
    """What the level could pay if it had just rolled every face twice."""
    every = _faces(rules)
    pool = Pool().after_roll(every * 2, growing=True)._replace(new=every)
    return list(level.payments(pool))


def _level_row(_: Translator, rules: Ruleset, level: Level) -> View:
    rolls, pays = aid_tables.rolls_and_payments(_, level)
    return {"name": level.name, "size": rules.level_sizes[level.name], "rolls": rolls, "pays": pays}


def _regions(payments: list[Dice], size: int) -> list[View]:
    """Each region's bottom left and top right points, and the Direction dice that name it."""
    named_by: dict[str, set[Dice]] = {name: set() for name in (*Cardinal, *Diagonal, CENTRE, WHOLE)}
    for paid in payments:
        directions = tuple(die for die in paid if isinstance(die, Cardinal | Diagonal))
        named_by[intention_of(paid).region].add(directions)
    regions = []
    for name, ways in named_by.items():
        if ways:
            low, *_, high = points_of(region_points(name, size))
            paid_with = sorted(ways, key=lambda dice: (len(dice), dice))
            regions.append({"name": name, "corners": [str(low), str(high)], "paid": paid_with})
    return regions
