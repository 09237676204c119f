"""The one mistake to show after a lost duel."""

from __future__ import annotations

from duelo._rules import WHITE, Color
from duelo._study.mistakes import Mistake
from duelo._study.review import Review

OUT_OF_REACH = 10
"""A side that trails by more points than this has most likely lost already."""


def key_moment(review: Review, color: Color) -> Mistake | None:
    """The side's costliest free move while the duel was still in reach, or else at any time."""

    def was_in_reach(mistake: Mistake) -> bool:
        white_lead = review.leads[mistake.turn - 1]
        return (white_lead if color is WHITE else -white_lead) >= -OUT_OF_REACH

    own = [one for one in review.mistakes if one.color is color and not one.forced_by]
    return max(own, key=lambda one: (was_in_reach(one), one.points_lost), default=None)
