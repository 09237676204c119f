"""The sentences that tell a group's status."""

from __future__ import annotations

from duelo._mind.reader.reading import Reading, Status
from duelo._rules import Message, points_of
from duelo._text.names import color_name
from duelo._text.translator import Translator

_STATUSES = {
    Status.ALIVE: Message("alive."),
    Status.DEAD: Message("dead."),
    Status.UNSETTLED: Message("it depends on who moves first."),
    Status.KO: Message("it depends on a ko."),
    Status.SEKI: Message("alive in a seki, where neither side can attack."),
    Status.UNKNOWN: Message("too hard to tell."),
}


def group_sentence(_: Translator, reading: Reading) -> str:
    """`White at C8, 5 stones: dead.`"""
    group = reading.group
    name = _.plural(
        "{color} at {point}, {n} stone:",
        "{color} at {point}, {n} stones:",
        group.stones.bit_count(),
        color=color_name(_, group.color),
        point=next(points_of(group.target)),
    )
    return f"{name} {status_sentence(_, reading)}"


def status_sentence(_: Translator, reading: Reading) -> str:
    """The status, in words that follow a colon, with any key moves."""
    said = [_.tell(_STATUSES[reading.status])]
    if reading.kill is not None:
        said.append(_("Attack at {point}.", point=reading.kill))
    if reading.live is not None:
        said.append(_("Defend at {point}.", point=reading.live))
    return " ".join(said)
