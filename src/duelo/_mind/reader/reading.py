"""A group's status, its key moves, and the line that shows them."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from duelo._mind.eyes import immortal
from duelo._mind.reader.groups import Group
from duelo._mind.reader.guided import Guess, guided_search
from duelo._mind.reader.proof import Fate, Node, Proof, TooDeep
from duelo._mind.thinking import Thinking, as_part
from duelo._rules import Board, Game, Point, around, points_of

LARGEST_PROOF = 9
"""The most empty points, outer liberties aside, in an area that is read to the end."""
PROOF_BUDGET = 2500
LARGEST_SEARCH = 36
"""The most empty points in an area that is searched at all."""
DECIDED = 0.4
"""How far from nothing a group's prospects must be for it to count as alive or dead."""
_LONGEST_LINE = 12


class Status(StrEnum):
    """An `UNSETTLED` group lives if its side moves first, and dies if the other does."""

    ALIVE = "alive"
    DEAD = "dead"
    UNSETTLED = "unsettled"
    KO = "ko"
    SEKI = "seki"
    UNKNOWN = "unknown"


class Reading(NamedTuple):
    """What becomes of a group if it is `attacked` first, and if it is `defended` first."""

    group: Group
    status: Status
    attacked: Guess
    defended: Guess
    is_proved: bool = False

    @property
    def kill(self) -> Point | None:
        """The attacker's key move, where moving first matters."""
        return self._key_move(self.attacked)

    @property
    def live(self) -> Point | None:
        """The defender's key move, where moving first matters."""
        return self._key_move(self.defended)

    def _key_move(self, guess: Guess) -> Point | None:
        matters = self.status in (Status.UNSETTLED, Status.KO)
        return guess.line[0] if matters and guess.line else None


def proved_reading(game: Game, group: Group, budget: int = PROOF_BUDGET) -> Reading | None:
    """The exact answer, if the group's area is small enough to read to the end."""
    board = game.position.board
    if is_immortal(board, group):
        return Reading(group, Status.ALIVE, Guess(1, ()), Guess(1, ()), is_proved=True)
    outside = board.stones(group.color.opponent) & ~group.area
    if (group.area & board.empty & ~around(outside)).bit_count() > LARGEST_PROOF:
        return None
    proof = Proof(board, group, budget)
    ko = 0 if game.position.ko is None else game.position.ko.mask
    defender_is_next = game.position.to_move is group.color
    attacked = proof.start(defender_moves=False, ko=0 if defender_is_next else ko)
    defended = proof.start(defender_moves=True, ko=ko if defender_is_next else 0)
    try:
        fates = proof.fate(attacked), proof.fate(defended)
        status = _status_of(*fates)
        if fates == (Fate.KO, Fate.KO) and _can_only_wait(proof, defended):
            status = Status.DEAD
    except TooDeep:
        return None
    if_attacked = Guess(float(fates[0]), _line(proof, attacked))
    if_defended = Guess(float(fates[1]), _line(proof, defended))
    return Reading(group, status, if_attacked, if_defended, is_proved=True)


def searched_reading(game: Game, group: Group, visits: int) -> Thinking[Reading]:
    """The network's answer, from that many evaluations at most. The side to move gets most."""
    first = yield from as_part(guided_search(game, group, visits * 3 // 4), 0, 3 / 4)
    second = yield from as_part(guided_search(game.play(None), group, visits // 4), 3 / 4, 1)
    defender_is_next = game.position.to_move is group.color
    attacked, defended = (second, first) if defender_is_next else (first, second)
    return Reading(group, status_by_prospects(attacked, defended), attacked, defended)


def status_by_prospects(attacked: Guess, defended: Guess) -> Status:
    worst, best = _fate_of(attacked), _fate_of(defended)
    if worst is Fate.LIVES and best is not Fate.DIES:
        return Status.ALIVE
    if best is Fate.DIES and worst is not Fate.LIVES:
        return Status.DEAD
    if worst is None or best is None or worst > best:
        return Status.UNKNOWN
    return _status_of(worst, best)


def can_be_searched(board: Board, group: Group) -> bool:
    return (group.area & board.empty).bit_count() <= LARGEST_SEARCH


def is_immortal(board: Board, group: Group) -> bool:
    own, other = board.stones(group.color), board.stones(group.color.opponent)
    return bool(immortal(own, other, board.empty)[0] & group.target)


def _fate_of(guess: Guess) -> Fate | None:
    if abs(guess.value) >= DECIDED:
        return Fate.LIVES if guess.value > 0 else Fate.DIES
    return Fate.KO if guess.has_ko else None


def _status_of(attacked: Fate, defended: Fate) -> Status:
    if attacked is Fate.LIVES:
        return Status.ALIVE
    if defended is Fate.DIES:
        return Status.DEAD
    return Status.KO if Fate.KO in (attacked, defended) else Status.UNSETTLED


def _can_only_wait(proof: Proof, defended: Node) -> bool:
    """Whether the attacker alone can start the ko, once no threat is left: bent four, and its kin.

    The group then dies without ko threats, even moving first.
    """
    return not proof.lives_without_threats(defended)


def _line(proof: Proof, node: Node) -> tuple[Point | None, ...]:
    """The best play of both sides, as far as the proof's budget allows."""
    line: list[Point | None] = []
    try:
        while len(line) < _LONGEST_LINE and not proof.is_decided(node):
            fate = proof.fate(node)
            tries = (move for move in proof.moves(node) if proof.fate(move[1]) is fate)
            best = next(tries, None)
            if best is None:
                break
            stone, node = best
            line.append(next(points_of(stone)))
    except TooDeep:
        pass
    return tuple(line)
