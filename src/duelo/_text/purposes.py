"""The sentences that tell an explanation."""

from __future__ import annotations

from string import Formatter
from typing import NamedTuple

from duelo._explain import Change, Explanation, Purpose
from duelo._oracle import CENTRE, Reason
from duelo._rules import WHITE, Color, Message, points_of
from duelo._text.names import direction_name
from duelo._text.numbers import spelled
from duelo._text.purpose_words import WORDS
from duelo._text.translator import Translator

_AREAS = ("N", "S", "L", "O", "NE", "NO", "SE", "SO")


class Told(NamedTuple):
    """What a move does, in words that follow its subject, and a sentence that may be empty."""

    does: str
    note: str = ""


def purpose_sentence(_: Translator, explanation: Explanation) -> str:
    """`D7 kills the white group at C8. That group can neither escape nor make two eyes.`"""
    if explanation.move is None:
        return _("A pass leaves the board as it is.")
    told = told_purpose(_, explanation.color, explanation.reason)
    if told is None:
        return f"{explanation.move}."
    return _joined(_("{point} {does}.", point=explanation.move, does=told.does), told.note)


def allowed_sentence(_: Translator, reply: Explanation) -> str:
    """`The opponent can now play D7. That move kills the white group at C8.`"""
    lead = _("The opponent can now play {point}.", point=reply.move)
    return _joined(lead, _that_move(_, reply))


def missed_sentence(_: Translator, better: Explanation) -> str:
    """`D7 was better. That move makes two eyes for the white group at C8.`"""
    if better.move is None:
        return _("Passing was better.")
    return _joined(_("{point} was better.", point=better.move), _that_move(_, better))


def stake_sentence(_: Translator, reason: Reason | None) -> str:
    """`It is worth about 12 points.` Empty if the stake was not measured."""
    if reason is None or reason.stake is None:
        return ""
    if reason.stake == 0:
        return _("It gains next to nothing.")
    return _.plural("It is worth about {n} point.", "It is worth about {n} points.", reason.stake)


def change_sentence(_: Translator, change: Change) -> str:
    """`That leaves the white group at C8 dead.`"""
    stone = str(next(points_of(change.stones)))
    group = group_phrase(change.color, stone, change.stones.bit_count())
    if change.with_move == "alive":
        return _("That leaves {group} alive.", group=group)
    if change.with_move == "dead":
        return _("That leaves {group} dead.", group=group)
    if change.with_move == "ko":
        return _("That leaves {group} to a ko.", group=group)
    if change.without_move == "dead":
        return _("That gives {group} a chance.", group=group)
    return _("That leaves {group} in danger.", group=group)


def group_phrase(color: Color, stone: str, stones: int) -> Message:
    """`the white group at C8`, or `the white stone at C8`."""
    if stones == 1 and color is WHITE:
        return Message("the white stone at {stone}", stone=stone)
    if stones == 1:
        return Message("the black stone at {stone}", stone=stone)
    if color is WHITE:
        return Message("the white group at {stone}", stone=stone)
    return Message("the black group at {stone}", stone=stone)


def told_purpose(_: Translator, color: Color, reason: Reason) -> Told | None:
    """The words for a move by that colour, or None if the code is unknown or lacks its facts."""
    how = str(reason.facts.get("how", ""))
    words = WORDS.get((reason.code, how)) or WORDS.get((reason.code, ""))
    if words is None:
        return None
    facts = _facts(_, color, reason)
    does = _filled(_, words.does, facts)
    if not does:
        return None
    return Told(does, "" if words.note is None else _filled(_, words.note, facts))


def _that_move(_: Translator, explanation: Explanation) -> str:
    told = told_purpose(_, explanation.color, explanation.reason)
    if told is None or explanation.reason.code == Purpose.QUIET:
        return ""
    return _("That move {does}.", does=told.does)


def _facts(_: Translator, color: Color, reason: Reason) -> dict[str, object]:
    facts: dict[str, object] = {
        name: reason.facts[name] for name in ("stone", "other", "next") if name in reason.facts
    }
    stone, stones, area = (reason.facts.get(name) for name in ("stone", "stones", "area"))
    if isinstance(stones, int):
        facts["stones"] = _.plural("{n} stone", "{n} stones", stones, n=spelled(stones))
    size = reason.facts.get("group", stones)
    if isinstance(stone, str) and isinstance(size, int):
        facts["own"] = group_phrase(color, stone, size)
        facts["rival"] = group_phrase(color.opponent, stone, size)
    if area == CENTRE:
        facts["where"] = _("in the centre")
    elif area in _AREAS:
        facts["where"] = _("in the {direction}", direction=direction_name(_, str(area)))
    return facts


def _filled(_: Translator, words: Message, facts: dict[str, object]) -> str:
    """The words with their facts, or nothing if one is missing, as it may be in a record."""
    needed = {name for _text, name, _spec, _how in Formatter().parse(words.template) if name}
    return _(words.template, **facts) if needed <= facts.keys() else ""


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
