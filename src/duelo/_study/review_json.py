"""A review as JSON, so that it can be stored, and the name of what it was made from."""

from __future__ import annotations

import hashlib
from typing import Any

from duelo._campaign import Campaign
from duelo._explain import Explanation
from duelo._formats import explanation_from_json, explanation_json
from duelo._formats.json_values import Fields, checked
from duelo._oracle import parse_dice
from duelo._rules import (
    Color,
    Game,
    Pair,
    Point,
    RecordError,
    legal_steps,
    mask_of,
    move_name,
    names_of,
    quoted,
)
from duelo._study.faults import Code, Fault
from duelo._study.mistakes import Mistake
from duelo._study.phases import PhaseSummary, Stage
from duelo._study.review import Review, stages
from duelo._study.weighing import before_move, with_turn

JUDGEMENT = 2
"""Raised whenever the same moves and weights would get another review."""
_MOST_POINTS = 10_000
_PARTS = ("played", "allowed", "missed")


def subject_of(campaign: Campaign, weights: str) -> str:
    """A name that changes with anything on which the campaign's review depends."""
    game = campaign.game
    boards = [step.position.board for step in game.line()]
    facts = (
        (JUDGEMENT, weights, campaign.rules.size, game.komi, game.removes_dead),
        [(board.white, board.black) for board in boards],
        [(turn.color, turn.move, turn.rolled, turn.paid) for turn in campaign.turns],
    )
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def review_json(review: Review) -> dict[str, Any]:
    return {
        "leads": review.leads,
        "mistakes": list(map(mistake_json, review.mistakes)),
        "phases": [
            {"stage": phase.stage, "first": phase.first, "last": phase.last, **phase.lost._asdict()}
            for phase in review.phases
        ],
    }


def review_from_json(value: object, game: Game) -> Review:
    """The review of that game. It raises `DueloError` if the value is damaged."""
    fields, line = Fields("review", value), stages(game)
    leads = fields.get("leads", list)
    if len(leads) != len(line) or not all(isinstance(lead, int | float) for lead in leads):
        raise RecordError("{name} cannot be {value}.", name="leads", value=quoted(leads))
    return Review(
        leads,
        [
            mistake_from_json(Fields("mistakes", item), line)
            for item in fields.get("mistakes", list)
        ],
        [_phase(Fields("phases", item)) for item in fields.get("phases", list)],
    )


def move_names(line: tuple[Game, ...]) -> list[str]:
    return [move_name(game.move.point) for game in line if game.move]


def named_move(name: str) -> Point | None:
    return None if name == "pass" else Point.parse(name)


def mistake_json(mistake: Mistake) -> dict[str, Any]:
    return {
        "turn": mistake.turn,
        "better": move_name(mistake.better),
        "points_lost": mistake.points_lost,
        "fault": mistake.fault and _fault_json(mistake.fault),
        "forced_by": list(mistake.forced_by),
        "line": move_names(mistake.line),
        "better_line": move_names(mistake.better_line),
        "again": list(mistake.again),
    }


def _fault_json(fault: Fault) -> dict[str, Any]:
    parts = zip(_PARTS, (fault.played, fault.allowed, fault.missed), strict=True)
    told = {name: explanation_json(part) for name, part in parts if part is not None}
    return {"code": fault.code, "points": names_of(fault.points), **told}


def mistake_from_json(fields: Fields, line: list[Game]) -> Mistake:
    turn = fields.count("turn")
    move = line[turn].move if 0 < turn < len(line) else None
    if move is None:
        raise RecordError("{name} cannot be {value}.", name="turn", value=turn)
    color: Color = move.color
    dice = " ".join(fields.texts("forced_by"))
    punished = with_turn(line[turn], color.opponent)
    return Mistake(
        turn,
        color,
        move.point,
        named_move(fields.get("better", str)),
        fields.number("points_lost", _MOST_POINTS),
        _fault(fields.inner("fault")) if fields.has("fault") else None,
        parse_dice(dice) if dice else (),
        legal_steps(punished, map(named_move, fields.texts("line"))),
        legal_steps(before_move(line[turn]), map(named_move, fields.texts("better_line"))),
        tuple(checked("again", number, int) for number in fields.get("again", list)),
    )


def _fault(fields: Fields) -> Fault:
    def part(name: str) -> Explanation | None:
        return explanation_from_json(fields.values[name]) if fields.has(name) else None

    return Fault(fields.word("code", Code), mask_of(fields.points("points")), *map(part, _PARTS))


def _phase(fields: Fields) -> PhaseSummary:
    lost = Pair(fields.count("white"), fields.count("black"))
    return PhaseSummary(
        fields.word("stage", Stage), fields.count("first"), fields.count("last"), lost
    )
