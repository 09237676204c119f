"""Chooses, of all that is true of a move, the purpose that accounts for its points."""

from __future__ import annotations

from dataclasses import replace

from duelo._explain.comparison import LOOK_AHEAD, compare
from duelo._explain.explanation import Explanation, Mistake, Purpose
from duelo._explain.fates import changes_between, favours
from duelo._explain.outlook import outlook_of
from duelo._mind import Thinking
from duelo._mind.reader.reading import Status
from duelo._oracle import Reason
from duelo._rules import Game, Point


def explanation_of(game: Game, move: Point | None) -> Thinking[Explanation]:
    color = game.position.to_move
    if move is None:
        return Explanation(color, None, Reason(Purpose.PASSES.value))
    both = yield from compare(_without_stocks(game), move)
    changes = changes_between(
        both.before, color, both.without_move.ownership, both.with_move.ownership
    )
    reason = Reason(Purpose.QUIET.value, line=(move, *both.with_move.line))
    if taken := both.played.captured:
        reason = replace(reason, code="takes", facts={"stones": taken.bit_count()}, stones=taken)
    for change in changes[:1]:
        facts = {"stone": str(both.nearest(change.stones)), "stones": change.stones.bit_count()}
        if change.color is color and change.with_move is Status.ALIVE:
            reason = Reason("secures", facts, None, change.stones, (None, *both.without_move.line))
        elif change.color is not color and change.with_move is Status.DEAD and not taken:
            reason = replace(reason, code="kills", facts=facts, stones=change.stones)
    reason = replace(reason, stake=max(0, round(both.stake)))
    return Explanation(color, move, reason, tuple(changes))


def mistake_of(
    game: Game, played: Point | None, better: Point | None, reply: Point | None
) -> Thinking[Mistake]:
    game = _without_stocks(game)
    color, after = game.position.to_move, game.play(played)
    actual = yield from outlook_of(after, color, LOOK_AHEAD)
    instead = yield from outlook_of(game.play(better), color, LOOK_AHEAD)
    if reply is None and actual.line:
        reply = actual.line[0]
    changes = changes_between(game.position.board, color, instead.ownership, actual.ownership)
    return Mistake(
        (yield from explanation_of(game, played)),
        None if reply is None else (yield from explanation_of(after, reply)),
        None if better is None else (yield from explanation_of(game, better)),
        tuple(change for change in changes if not favours(change, color)),
    )


def _without_stocks(game: Game) -> Game:
    """The same game with no limit of stones, so that a line can always be read to its end."""
    position = game.position._replace(stocks=None)
    return Game(position, game.komi, game.removes_dead, game.move, game.previous)
