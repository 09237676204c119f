"""Why a move matters, found by comparing the position with it and without it.

It gives data, and `_text.purposes` makes the sentences. Read `explainer` and `comparison` first.
Importing it is cheap: the reader of groups waits for the first question.
"""

from duelo._explain.explanation import Change, Explanation, Mistake, Purpose
from duelo._explain.questions import explain_mistake, explain_move

__all__ = ["Change", "Explanation", "Mistake", "Purpose", "explain_mistake", "explain_move"]
