"""The sentences that tell why a group is dead."""

from __future__ import annotations

from duelo._explain import Cause, Death
from duelo._rules import Point
from duelo._text.purposes import group_phrase
from duelo._text.translator import Translator


def death_sentence(_: Translator, death: Death, stone: Point) -> str:
    """The verdict on the group of that stone, then what the board shows of it."""
    group = group_phrase(death.color, str(stone), is_alone=death.stones.bit_count() == 1)
    if death.cause is Cause.NOT_FOUND:
        return _(
            "The Oráculo has found no sure way to capture {group}. If in doubt, play on.",
            group=group,
        )
    if death.is_proved:
        verdict = _("Even playing first, {group} cannot live.", group=group)
    else:
        verdict = _("The Oráculo sees no way for {group} to live.", group=group)
    return f"{verdict} {_cause_sentence(_, death)}"


def _cause_sentence(_: Translator, death: Death) -> str:
    if death.cause is Cause.ATARI:
        return _("Only one liberty is left, at {next}.", next=death.point)
    if death.cause is Cause.FALSE_EYE:
        return _(
            "The eye at {point} is false: the stones around it are not joined.", point=death.point
        )
    if death.cause is Cause.ONE_EYE:
        return _("Its inner space gives only one eye, and it takes two.")
    return _("It is surrounded, with no room for two eyes.")
