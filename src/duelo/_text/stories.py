"""The line of story that a 6 brings. It is colour only, and claims nothing about the board."""

from __future__ import annotations

from collections.abc import Sequence

from duelo._oracle import STORIES, Element, Turn, intention_of
from duelo._rules import BLACK, WHITE, Message
from duelo._text.translator import Translator

_LINES = {
    (WHITE, Element.TERRA): (
        Message("The seabed stirs, and old roots make room for the Mago."),
        Message("The Mago sows a grain of sand, and waits for a reef."),
        Message("Silt settles softly wherever the Mago's staff has pointed."),
    ),
    (WHITE, Element.FOGO): (
        Message("A warm spring rises, and carries the Mago's voice afar."),
        Message("Lantern fish gather round the Mago like slow embers."),
        Message("The Mago cups a flame that the water refuses to put out."),
    ),
    (WHITE, Element.AR): (
        Message("The Mago breathes out, and a curtain of bubbles climbs."),
        Message("Far above, a wind turns; the Mago feels it in the kelp."),
        Message("One bubble holds the whole sky, and the Mago reads it."),
    ),
    (WHITE, Element.AGUA): (
        Message("The tide remembers its way, and the Mago lets it pass."),
        Message("The Mago lifts a finger, and the current changes its mind."),
        Message("All the forest sways to a song that only the Mago hears."),
    ),
    (BLACK, Element.TERRA): (
        Message("Basalt rises in perfect columns at the Geômetra's word."),
        Message("The Geômetra rules a line in the sand, and no wave dares erase it."),
        Message("Salt turns to crystal under the Geômetra's gaze."),
    ),
    (BLACK, Element.FOGO): (
        Message("The Geômetra forges an angle in the heat of the abyss."),
        Message("A cold spark runs along the Geômetra's compass."),
        Message("Lava meets the sea, and hardens just as the Geômetra foresaw."),
    ),
    (BLACK, Element.AR): (
        Message("The bubbles halt, and wait in rows for the Geômetra to count them."),
        Message("The Geômetra sighs, and the sigh has corners."),
        Message("Even the foam falls silent while the Geômetra measures."),
    ),
    (BLACK, Element.AGUA): (
        Message("For a moment the current stands still, like dark glass."),
        Message("The Geômetra folds a wave in four, and puts it away."),
        Message("A whirlpool closes into a flawless circle before the Geômetra."),
    ),
}


def story_line(_: Translator, turn: Turn) -> str:
    """Empty if the turn brought no story."""
    line = _line_of(turn)
    return "" if line is None else _.tell(line)


def is_retold(turns: Sequence[Turn]) -> bool:
    """Whether the last of the turns brings a line that an earlier one brought."""
    line = _line_of(turns[-1])
    return line is not None and any(_line_of(turn) is line for turn in turns[:-1])


def _line_of(turn: Turn) -> Message | None:
    if turn.story is None or not turn.paid:
        return None
    return _LINES[turn.color, intention_of(turn.paid).element][turn.story % STORIES]
