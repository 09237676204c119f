"""The words for each purpose: what the move does, and a sentence that may follow.

`{own}` and `{rival}` are the stones meant, as the mover's or as the opponent's. Each is singular
and is never followed by a word that must agree with it, so one translation serves stone and group.
`{opponent}` is the other side's colour, as the reader may well be the mover's opponent.
"""

from __future__ import annotations

from typing import NamedTuple

from duelo._explain import Purpose
from duelo._rules import Message


class Words(NamedTuple):
    does: Message
    note: Message | None = None


# By the reason's code, and by its fact `how` where it has one.
WORDS: dict[tuple[str, str], Words] = {
    (Purpose.KILLS, ""): Words(
        Message("kills {rival}"), Message("That group seems unable to escape or to make two eyes.")
    ),
    (Purpose.KILLS, "vital"): Words(
        Message("kills {rival}"),
        Message("This is the vital point: without it, the group cannot make two eyes."),
    ),
    (Purpose.KILLS, "net"): Words(
        Message("catches {rival}"), Message("There seems to be no way out.")
    ),
    (Purpose.LIVES, ""): Words(
        Message("brings {own} to life"), Message("The group should now have room for two eyes.")
    ),
    (Purpose.LIVES, "eyes"): Words(
        Message("makes two eyes for {own}"),
        Message("With two eyes, a group can never be captured."),
    ),
    (Purpose.LIVES, "seki"): Words(
        Message("keeps {own} alive in a seki"),
        Message("Neither side can attack there without being captured."),
    ),
    (Purpose.WINS_RACE, ""): Words(
        Message("wins the capturing race against {rival}"),
        Message("Whoever played there first would capture the other."),
    ),
    (Purpose.MAKES_KO, "own"): Words(
        Message("gives {own} a chance to live"), Message("It now depends on a ko.")
    ),
    (Purpose.MAKES_KO, ""): Words(
        Message("threatens the life of {rival}"), Message("It now depends on a ko.")
    ),
    (Purpose.ESCAPES, ""): Words(Message("runs into the open with {own}")),
    (Purpose.SECURES, ""): Words(
        Message("saves {own}"), Message("Otherwise {opponent} would attack at {next}.")
    ),
    (Purpose.SECURES, "same"): Words(
        Message("saves {own}"), Message("Otherwise {opponent} would attack on that very point.")
    ),
    (Purpose.SECURES, "joins"): Words(
        Message("saves {own}"), Message("The stones at {stone} and {other} are now joined.")
    ),
    (Purpose.ATTACKS, ""): Words(Message("puts {rival} in danger")),
    (Purpose.ATTACKS, "weak"): Words(Message("tightens the attack on {rival}")),
    (Purpose.DEFENDS, ""): Words(
        Message("strengthens {own}"), Message("Otherwise {opponent} would attack at {next}.")
    ),
    (Purpose.DEFENDS, "same"): Words(
        Message("strengthens {own}"),
        Message("Otherwise {opponent} would attack on that very point."),
    ),
    (Purpose.DEFENDS, "hope"): Words(
        Message("gives {own} a fighting chance"), Message("The fight there is not decided yet.")
    ),
    (Purpose.THREATENS_GROUP, ""): Words(
        Message("threatens to capture {rival}"),
        Message("If there is no answer, {next} comes next."),
    ),
    (Purpose.MAKES_EYE, ""): Words(
        Message("makes an eye for {own}"), Message("A surrounded group needs two to live.")
    ),
    (Purpose.STEALS_EYE, ""): Words(
        Message("takes an eye away from {rival}"), Message("A surrounded group needs two to live.")
    ),
    (Purpose.TAKES, ""): Words(Message("takes {stones}")),
    (Purpose.TAKES, "one"): Words(Message("captures {rival}")),
    (Purpose.TAKES, "dead"): Words(
        Message("takes {stones}"), Message("There was no way out anyway.")
    ),
    (Purpose.TAKES_KO, ""): Words(
        Message("captures a stone in a ko"),
        Message("{opponent} must play elsewhere before taking back."),
    ),
    (Purpose.WINS_KO, ""): Words(
        Message("ends the ko"), Message("The stone at {stone} can no longer be taken back.")
    ),
    (Purpose.TRAPS, ""): Words(Message("puts {rival} in atari, with no escape")),
    (Purpose.TRAPS, "ladder"): Words(
        Message("catches {rival} in a ladder"),
        Message("Running only leads from atari to atari, until the capture."),
    ),
    (Purpose.SAVES, ""): Words(
        Message("gets {own} out of atari"), Message("Only one liberty was left.")
    ),
    (Purpose.THREATENS, ""): Words(
        Message("puts {rival} in atari"), Message("Only one liberty is left, at {next}.")
    ),
    (Purpose.DOUBLE_ATARI, ""): Words(
        Message("gives a double atari, on {stone} and {other}"),
        Message("Two chains are down to one liberty at once."),
    ),
    (Purpose.CUTS, ""): Words(
        Message("cuts {stone} off from {other}"),
        Message("Stones that are apart are easier to attack."),
    ),
    (Purpose.CONNECTS, ""): Words(
        Message("connects {stone} to {other}"), Message("Now {opponent} cannot cut there.")
    ),
    (Purpose.ANSWERS, ""): Words(
        Message("answers the move at {stone}"),
        Message("Otherwise {opponent} would follow up at {next}."),
    ),
    (Purpose.ANSWERS, "same"): Words(
        Message("answers the move at {stone}"),
        Message("Otherwise {opponent} would follow up on that very point."),
    ),
    (Purpose.INVADES, ""): Words(Message("invades {opponent}'s area {where}")),
    (Purpose.REDUCES, ""): Words(Message("reduces {opponent}'s area {where}")),
    (Purpose.CLOSES, ""): Words(Message("closes the border of a territory {where}")),
    (Purpose.BLOCKS, ""): Words(Message("blocks {opponent}'s way {where}")),
    (Purpose.TAKES_CORNER, ""): Words(
        Message("takes an empty corner"),
        Message("Corners need the fewest stones to enclose territory."),
    ),
    (Purpose.GUARDS_CORNER, ""): Words(Message("guards the corner, together with {stone}")),
    (Purpose.DISPUTES_CORNER, ""): Words(Message("keeps {rival} from having the corner to itself")),
    (Purpose.BUILDS, ""): Words(Message("widens its own area {where}")),
    (Purpose.BUILDS, "disputed"): Words(Message("contests the open space {where}")),
    (Purpose.BUILDS, "new"): Words(Message("stakes out an area {where}")),
    (Purpose.SELF_ATARI, ""): Words(
        Message("leaves {own} in atari"), Message("{opponent} can capture at {next}.")
    ),
    (Purpose.SELF_ATARI, "alone"): Words(
        Message("leaves its own stone in atari"), Message("{opponent} can capture at {next}.")
    ),
    (Purpose.ENDANGERS, ""): Words(Message("leaves {own} in more danger than before")),
    (Purpose.DOOMED, ""): Words(Message("adds a stone that is unlikely to survive")),
    (Purpose.DOOMED, "lost"): Words(Message("adds to a group that already looks lost")),
    (Purpose.NEEDLESS, ""): Words(Message("reinforces an area that was already safe")),
    (Purpose.NEUTRAL, ""): Words(Message("fills a neutral point, which is nobody's territory")),
    (Purpose.QUIET, ""): Words(Message("seems to change little")),
}
