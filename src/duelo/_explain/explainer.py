"""Chooses, of all that is true of a move, the purpose that accounts for its points."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from duelo._explain import chains, life, territory
from duelo._explain.comparison import Comparison, compare
from duelo._explain.doubts import with_doubts_searched
from duelo._explain.explanation import Change, Explanation, Mistake, Purpose
from duelo._explain.fates import FARTHEST, changes_between, favours
from duelo._explain.outlook import Line, legal_part, outlook_of
from duelo._explain.readings import read_changes
from duelo._mind import Thinking
from duelo._mind.reader.reading import Status
from duelo._oracle import Reason
from duelo._rules import Game, Mask, Point, within, without_stocks

_OF_CAPTURES = (Purpose.TAKES, Purpose.TAKES_KO)
_OF_SHAPE = (*_OF_CAPTURES, Purpose.THREATENS, Purpose.DOUBLE_ATARI, Purpose.CUTS, Purpose.CONNECTS)
"""The purposes that tell what happens at the stone, and nothing of a group's prospects."""
_FEWEST_SWAYED = 3


def explanation_of(game: Game, move: Point | None) -> Thinking[Explanation]:
    color = game.position.to_move
    if move is None:
        return Explanation(color, None, Reason(Purpose.PASSES.value))
    both = yield from compare(without_stocks(game), move)
    both = yield from with_doubts_searched(both)
    read = yield from read_changes(both)
    changes = _changes(both, read)
    reason = yield from _purpose(both, changes, read)
    reason = _with_effect(both, reason, changes)
    line = legal_part(both.game, reason.line)
    reason = replace(reason, stake=_stake(both, read), line=line if len(line) > 1 else ())
    return Explanation(color, move, reason, tuple(changes))


def mistake_of(
    game: Game, played: Point | None, better: Point | None, reply: Point | None
) -> Thinking[Mistake]:
    ends_play = game.play(played).position.out_of_stones
    game = without_stocks(game)
    color, after = game.position.to_move, game.play(played)
    actual = yield from outlook_of(after, color)
    instead = yield from outlook_of(game.play(better), color)
    if reply is None and actual.line and not ends_play:
        reply = actual.line[0]
    changes = changes_between(game.position.board, color, instead.ownership, actual.ownership)
    return Mistake(
        (yield from explanation_of(game, played)),
        None if reply is None else (yield from explanation_of(after, reply)),
        None if better is None else (yield from explanation_of(game, better)),
        tuple(change for change in changes if not favours(change, color)),
    )


def _changes(both: Comparison, read: Mapping[Change, Line]) -> list[Change]:
    """What the reader has read out, and what the network sees near the move in other groups."""
    settled = sum(change.stones for change in read)
    without, with_move = both.without_move.ownership, both.with_move.ownership
    seen = changes_between(both.before, both.color, without, with_move)
    near = within(both.point.mask, FARTHEST)
    near |= within(sum(change.stones for change in seen if change.stones & near), 1)
    others = [change for change in seen if change.stones & near and not change.stones & settled]
    return sorted([*read, *others], key=lambda change: -change.stones.bit_count())


def _stake(both: Comparison, read: Mapping[Change, Line]) -> int | None:
    """The network's figure. If it has missed a proved life or death, two points for each stone.

    A first stone against others has none: after a pass, the network gives up the whole board.
    """
    if both.before.stones(both.color.opponent) and not both.before.stones(both.color):
        return None
    proved = [change for change in read if change.is_proved and favours(change, both.color)]
    outright = [c for c in proved if Status.KO not in (c.without_move, c.with_move)]
    return max(round(both.stake), 2 * sum(change.stones.bit_count() for change in outright))


def _purpose(
    both: Comparison, changes: list[Change], read: Mapping[Change, Line]
) -> Thinking[Reason]:
    told = [c for c in changes if c.color is both.color or favours(c, both.color)]
    settled = [c for c in told if favours(c, both.color) and c.with_move is not Status.UNKNOWN]
    main = max(settled, key=lambda change: _weight(both, change), default=None)
    if taking := chains.capture(both):
        return taking
    for exact in filter(None, _of_chains(both)):
        rest = 0 if main is None else main.stones & ~exact.stones
        if rest.bit_count() <= exact.stones.bit_count():
            return exact
    if main is not None:
        return (yield from life.fate_turned(both, main, changes, read))
    plain = (
        chains.self_atari(both)
        or chains.atari(both)
        or chains.cut(both)
        or chains.connection(both)
        or life.eye_made(both)
        or life.eye_stolen(both)
    )
    if plain:
        return plain
    if told:
        return (yield from life.fate_turned(both, told[0], changes, read))
    return (
        (yield from life.threat(both))
        or life.lost_stone(both)
        or territory.corner(both)
        or life.pressure(both)
        or territory.idle(both)
        or territory.border_closed(both)
        or territory.answer(both)
        or territory.space_won(both)
        or Reason(Purpose.QUIET.value)
    )


def _of_chains(both: Comparison) -> Iterator[Reason | None]:
    yield chains.ko_won(both)
    yield chains.trap(both)
    yield chains.double_atari(both)
    yield chains.rescue(both)


def _weight(both: Comparison, change: Change) -> float:
    """A kill is told before the rescue that it brings, unless that is much the larger."""
    return change.stones.bit_count() * (1 if change.color is both.color else 2)


def _with_effect(both: Comparison, reason: Reason, changes: list[Change]) -> Reason:
    """The reason, with the largest other group that the move saves or kills, or else sways."""
    welcome = [change for change in changes if favours(change, both.color)]
    for change in welcome:
        stones = change.stones & ~reason.stones
        if change.with_move in (Status.ALIVE, Status.DEAD) and stones.bit_count() > 1:
            if reason.code not in _OF_CAPTURES and change.stones & reason.stones:
                return replace(reason, stones=reason.stones | stones)
            effect = "also_saves" if change.color is both.color else "also_kills"
            return _also(both, reason, effect, stones)
    for change in welcome:
        stones = change.stones & ~reason.stones
        if reason.code in _OF_SHAPE and stones.bit_count() >= _FEWEST_SWAYED:
            effect = "also_helps" if change.color is both.color else "also_attacks"
            return _also(both, reason, effect, stones)
    return reason


def _also(both: Comparison, reason: Reason, effect: str, stones: Mask) -> Reason:
    facts = {**reason.facts, effect: str(both.nearest(stones))}
    return replace(reason, facts=facts, stones=reason.stones | stones)
