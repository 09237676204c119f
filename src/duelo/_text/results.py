"""The sentences that tell how a campaign ended."""

from __future__ import annotations

from duelo._campaign import End
from duelo._rules import WHITE, Message, Score
from duelo._text.translator import Translator

_ENDS = {
    End.PASSES: Message("Both sides passed."),
    End.STOCK: Message("The stones ran out."),
    End.REPETITION: Message("The same position came up for the third time."),
    End.RESIGN: Message("A player resigned."),
}


def end_sentence(_: Translator, end: End) -> str:
    return _.tell(_ENDS[end])


def komi_sentence(_: Translator, white_komi: float) -> str:
    if white_komi > 0:
        return _("White gets a komi of {komi}.", komi=float(white_komi))
    if white_komi < 0:
        return _("Black gets a komi of {komi}.", komi=-float(white_komi))
    return _("There is no komi.")


def result_sentence(_: Translator, score: Score) -> str:
    if score.winner is None:
        return _("It is a draw.")
    winner = _("The Mago (White)") if score.winner is WHITE else _("The Geômetra (Black)")
    if score.margin is None:
        return _("{winner} wins by resignation.", winner=winner)
    return _.plural(
        "{winner} wins by {n} point.", "{winner} wins by {n} points.", score.margin, winner=winner
    )
