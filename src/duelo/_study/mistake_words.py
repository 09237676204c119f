"""The sentences of a review. The explainer words each move, and these say which are to blame."""

from __future__ import annotations

from duelo._explain import Explanation
from duelo._rules import Message, Point, names_of, parts_of
from duelo._study.faults import Code, Fault
from duelo._study.mistakes import Mistake
from duelo._study.phases import PhaseSummary, Stage
from duelo._text import Translator, color_name
from duelo._text.purposes import (
    allowed_sentence,
    group_phrase,
    merit_of,
    missed_sentence,
    purpose_sentence,
)
from duelo._text.sentences import capitalised, joined

_DANGERS = {
    Code.FILLED_EYE: Message(
        "{move} fills an eye of its own group, and a group needs two to live."
    ),
    Code.SELF_ATARI: Message("{move} leaves {group} in atari, with only one liberty."),
    Code.LADDER: Message("After {move}, the opponent can chase and capture {group}."),
    Code.LEFT_IN_ATARI: Message("{move} leaves {group} in atari, with only one liberty."),
    Code.LEFT_IN_DANGER: Message("After {move}, the opponent can chase and capture {group}."),
    Code.LEFT_TO_DIE: Message("After {move}, the opponent can kill {group}."),
    Code.MISSED_CAPTURE: Message("There was a chance to capture {group}."),
    Code.MISSED_TRAP: Message("There was a chance to trap {group}."),
    Code.MISSED_KILL: Message("There was a chance to kill {group}."),
    Code.CUT: Message("After {move}, the opponent can cut the marked stones apart."),
    Code.LEFT_WEAK: Message("After {move}, the opponent can attack {group}."),
    Code.MISSED_ATTACK: Message("There was a chance to attack {group}."),
    Code.EARLY_PASS: Message("It is too soon to pass: there are still points to win."),
    Code.EDGE: Message("{move} is on the edge, far from any fight, where a stone encloses little."),
    Code.LEFT_OPEN: Message("After {move}, a territory is still open to the opponent."),
}
_STAGES = {
    Stage.OPENING: Message("Opening"),
    Stage.MIDDLE: Message("Middle game"),
    Stage.END: Message("Endgame"),
}
_PLAIN_BY_THEMSELVES = (Code.FILLED_EYE, Code.EARLY_PASS, Code.EDGE)


def danger_of(_: Translator, mistake: Mistake) -> str:
    """What is wrong, without naming the better move or the opponent's."""
    fault = mistake.fault
    if fault is None or fault.code not in _DANGERS:
        idle = purpose_sentence(_, fault.played) if fault and fault.played else ""
        larger = _("There was a move worth about {n} points more.", n=round(mistake.points_lost))
        return joined(idle, larger)
    if fault.code is Code.SELF_ATARI and fault.points.bit_count() == 1:
        return _(
            "The stone at {move} is already in atari, with only one liberty.", move=mistake.move
        )
    move = _("a pass") if mistake.move is None else mistake.move
    told = _(_DANGERS[fault.code].template, move=move, group=_group(mistake, fault))
    return capitalised(told)


def threat_of(_: Translator, mistake: Mistake) -> str:
    """The opponent's reply and what it does, or nothing if the reply is not what is wrong."""
    allowed = mistake.fault and mistake.fault.allowed
    return allowed_sentence(_, allowed) if allowed else ""


def answer_of(_: Translator, mistake: Mistake) -> str:
    """The better move, and what it does."""
    if mistake.fault and mistake.fault.missed:
        return missed_sentence(_, mistake.fault.missed)
    if mistake.better is None:
        return _("Passing was better.")
    return _("{point} was better.", point=mistake.better)


def why_of(_: Translator, mistake: Mistake) -> str | None:
    """The whole account: that the dice forced the move, or else its fault, if one is known."""
    fault = mistake.fault
    if mistake.forced_by:
        return _("The dice forced this: they left no good move to choose.")
    if fault is None:
        return None
    if fault.played is not None:
        return joined(purpose_sentence(_, fault.played), answer_of(_, mistake))
    if fault.code in _PLAIN_BY_THEMSELVES:
        return joined(danger_of(_, mistake), answer_of(_, mistake))
    if fault.allowed and fault.missed and fault.allowed.move == fault.missed.move:
        return joined(threat_of(_, mistake), _same_point_first(_, fault.missed))
    return joined(threat_of(_, mistake), answer_of(_, mistake))


def headline_of(_: Translator, mistake: Mistake) -> str:
    """`Move 21, White: F6 lost about 9 points. Better: C4.`"""

    def name(point: Point | None) -> str:
        return _("pass") if point is None else str(point)

    return _(
        "Move {turn}, {color}: {move} lost about {lost} points. Better: {better}.",
        turn=mistake.turn,
        color=color_name(_, mistake.color),
        move=name(mistake.move),
        lost=round(mistake.points_lost),
        better=name(mistake.better),
    )


def again_of(_: Translator, mistake: Mistake) -> str:
    """The other turns at which the same point was missed, or nothing."""
    if not mistake.again:
        return ""
    return _.plural(
        "The same point was missed at move {turns}.",
        "The same point was missed at moves {turns}.",
        len(mistake.again),
        turns=", ".join(map(str, mistake.again)),
    )


def phase_name(_: Translator, phase: PhaseSummary) -> str:
    return _.tell(_STAGES[phase.stage])


def phase_sentence(_: Translator, phase: PhaseSummary) -> str:
    """`Opening, moves 1 to 12. Points lost: White 4, Black 15.`"""
    return _(
        "{phase}, moves {first} to {last}. Points lost: White {white}, Black {black}.",
        phase=phase_name(_, phase),
        first=phase.first,
        last=phase.last,
        **phase.lost._asdict(),
    )


def _same_point_first(_: Translator, better: Explanation) -> str:
    if does := merit_of(_, better):
        return _("Playing there first was better: it {does}.", does=does)
    return _("Playing there first was better.")


def _group(mistake: Mistake, fault: Fault) -> Message | str:
    if not fault.points:
        return ""
    owner = mistake.color.opponent if fault.is_about_rivals else mistake.color
    stone = _naming_stone(mistake, fault)
    return group_phrase(owner, stone, is_alone=fault.points.bit_count() == 1)


def _naming_stone(mistake: Mistake, fault: Fault) -> str:
    """One of the fault's stones: the one that the explainer names, or one of the largest chain.

    The stone just played is named only if there is no other.
    """
    older = fault.points & ~(mistake.move.mask if mistake.move else 0) or fault.points
    moves = (
        (fault.missed, fault.allowed) if fault.is_about_rivals else (fault.allowed, fault.missed)
    )
    named = [str(move.reason.facts.get("stone")) for move in moves if move is not None]
    largest = max(parts_of(older), key=int.bit_count)
    return next((name for name in named if name in names_of(older)), names_of(largest)[0])
