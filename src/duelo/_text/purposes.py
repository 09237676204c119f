"""The sentences that tell an explanation."""

from __future__ import annotations

from string import Formatter
from typing import NamedTuple

from duelo._explain import Explanation, Purpose
from duelo._oracle import CENTRE, Reason
from duelo._rules import WHITE, Color, Message
from duelo._text.names import color_name, direction_name
from duelo._text.numbers import spelled
from duelo._text.purpose_words import WORDS
from duelo._text.sentences import joined
from duelo._text.translator import Translator

_AREAS = ("N", "S", "L", "O", "NE", "NO", "SE", "SO")
_POOR = (Purpose.QUIET, Purpose.DOOMED, Purpose.ENDANGERS, Purpose.SELF_ATARI)
_MERITLESS = (*_POOR, Purpose.NEUTRAL, Purpose.NEEDLESS)


class Told(NamedTuple):
    """What a move does, in words that follow its subject, and a sentence that may be empty."""

    does: str
    note: str = ""


def purpose_sentence(_: Translator, explanation: Explanation) -> str:
    """`D7 catches the white stone at C8. There seems to be no way out.`"""
    if explanation.move is None:
        return _("A pass leaves the board as it is.")
    told = told_purpose(_, explanation.color, explanation.reason)
    if told is None:
        return f"{explanation.move}."
    return joined(_("{point} {does}.", point=explanation.move, does=told.does), told.note)


def allowed_sentence(_: Translator, reply: Explanation) -> str:
    """`The opponent can now play D7, which kills the white group at C8.`"""
    if does := merit_of(_, reply):
        return _("The opponent can now play {point}, which {does}.", point=reply.move, does=does)
    return _("The opponent can now play {point}.", point=reply.move)


def missed_sentence(_: Translator, better: Explanation) -> str:
    """`D7 was better: it makes two eyes for the white group at C8.`"""
    if better.move is None:
        return _("Passing was better.")
    if does := merit_of(_, better):
        return _("{point} was better: it {does}.", point=better.move, does=does)
    return _("{point} was better.", point=better.move)


def merit_of(_: Translator, explanation: Explanation) -> str:
    """What a good move does, or nothing if what was found would not show why it is good."""
    told = told_purpose(_, explanation.color, explanation.reason)
    return "" if told is None or explanation.reason.code in _MERITLESS else told.does


def stake_sentence(_: Translator, reason: Reason | None) -> str:
    """`It is worth about 12 points.` It is empty for a poor move, whose worth misleads."""
    if reason is None or reason.stake is None or "dice_cost" in reason.facts:
        return ""
    if reason.code in _POOR and reason.stake > 0:
        return ""
    if reason.stake == 0:
        return _("It gains next to nothing.")
    return _.plural("It is worth about {n} point.", "It is worth about {n} points.", reason.stake)


def group_phrase(color: Color, stone: str, *, is_alone: bool = False) -> Message:
    """`the white group at C8`, or `the white stone at C8`."""
    if is_alone and color is WHITE:
        return Message("the white stone at {stone}", stone=stone)
    if is_alone:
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
    note = "" if words.note is None else _filled(_, words.note, facts)
    return Told(does, _effect_sentence(_, color, reason) or note)


def _effect_sentence(_: Translator, color: Color, reason: Reason) -> str:
    """The second group whose fate the move settles or sways, if there is one."""
    if stone := reason.facts.get("also_saves"):
        return _("That also saves {group}.", group=group_phrase(color, str(stone)))
    if stone := reason.facts.get("also_kills"):
        return _("That also dooms {group}.", group=group_phrase(color.opponent, str(stone)))
    if stone := reason.facts.get("also_helps"):
        return _("That also gives {group} a chance to live.", group=group_phrase(color, str(stone)))
    if stone := reason.facts.get("also_attacks"):
        group = group_phrase(color.opponent, str(stone))
        return _("That also puts {group} in danger.", group=group)
    return ""


def _facts(_: Translator, color: Color, reason: Reason) -> dict[str, object]:
    facts: dict[str, object] = {
        name: reason.facts[name] for name in ("stone", "other", "next") if name in reason.facts
    }
    facts["opponent"] = color_name(_, color.opponent)
    stone, stones, area = (reason.facts.get(name) for name in ("stone", "stones", "area"))
    if isinstance(stones, int):
        facts["stones"] = _.plural("{n} stone", "{n} stones", stones, n=spelled(stones))
    if isinstance(stone, str) and isinstance(stones, int):
        facts["own"] = group_phrase(color, stone, is_alone=stones == 1)
        facts["rival"] = group_phrase(color.opponent, stone, is_alone=stones == 1)
    if area == CENTRE:
        facts["where"] = _("in the centre")
    elif area in _AREAS:
        facts["where"] = _("in the {direction}", direction=direction_name(_, str(area)))
    return facts


def _filled(_: Translator, words: Message, facts: dict[str, object]) -> str:
    """The words with their facts, or nothing if one is missing, as it may be in a record."""
    needed = {name for _text, name, _spec, _how in Formatter().parse(words.template) if name}
    return _(words.template, **facts) if needed <= facts.keys() else ""
