"""A search of both positions, where a few short lines leave a group's fate in doubt."""

from __future__ import annotations

from dataclasses import replace

from duelo._explain.comparison import Comparison
from duelo._explain.fates import FARTHEST, clusters_of
from duelo._explain.outlook import searched_ownership
from duelo._mind import Thinking
from duelo._rules import Color, Mask, within

_SEARCHED_POINTS = 32 * 9 * 9
"""This over the board's area is a search's visits, so it takes about as long on any board."""
_FEWEST_VISITS, _MOST_VISITS = 15, 32
"""A shorter search sees no more than the lines did, so a large board gets none."""
_LEAST_TURN = 0.45
"""How far the move must turn a group's ownership for its fate to be in question."""
_SURE, _SURE_WITHOUT = 0.7, -0.2
"""Stones held above the first with the move, and below the second without it, are in no doubt."""


def with_doubts_searched(both: Comparison) -> Thinking[Comparison]:
    """The comparison, with a search's ownership if the move may or may not settle a group."""
    visits = min(_SEARCHED_POINTS // both.before.size**2, _MOST_VISITS)
    if visits < _FEWEST_VISITS or not any(_is_in_doubt(both, group) for group in _turned(both)):
        return both
    with_move = yield from searched_ownership(both.played, both.color, visits)
    without_move = yield from searched_ownership(both.passed, both.color, visits)
    return replace(
        both,
        with_move=both.with_move._replace(ownership=with_move),
        without_move=both.without_move._replace(ownership=without_move),
    )


def _turned(both: Comparison) -> list[Mask]:
    """The groups near the move that it turns the mover's way."""
    groups: list[Mask] = []
    for color in Color:
        chains = (chain for chain in both.before.chains(color) if both.gain(chain) >= _LEAST_TURN)
        groups += clusters_of(sum(chains) & ~both.played.captured)
    return [group for group in groups if group & within(both.point.mask, FARTHEST)]


def _is_in_doubt(both: Comparison, group: Mask) -> bool:
    is_sure = both.held(group) >= _SURE and both.held_without(group) <= _SURE_WITHOUT
    return group.bit_count() > 1 and both.held(group) > 0 and not is_sure
