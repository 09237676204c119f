"""Why a move matters, found by comparing the position with it and without it.

It gives data, and `_text.purposes` makes the sentences. Read `explainer` and `comparison` first.
Importing it is cheap: the reader of groups waits for the first question.
"""

from duelo._explain.explanation import Cause, Change, Death, Explanation, Mistake, Purpose
from duelo._explain.questions import (
    explain_death,
    explain_mistake,
    explain_move,
    explain_turn,
    play_out_death,
)

__all__ = [
    "Cause",
    "Change",
    "Death",
    "Explanation",
    "Mistake",
    "Purpose",
    "explain_death",
    "explain_mistake",
    "explain_move",
    "explain_turn",
    "play_out_death",
]
