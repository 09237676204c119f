"""An exhaustive search of one local fight.

One side, the seeker, must make something happen: capture the marked stones, or join them. The other
side wins by preventing it for ever, so it may pass, and a seki or a repetition is a win for it.

A ko depends on the rest of the board, so one side is deemed to win every ko: the other may not take
one. A result that holds against that side holds whatever the ko threats are.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from duelo._mind.tactics import immortal, place
from duelo._rules import Board, Color, Mask, around, flood, parts_of, square, widened

BUDGET = 150_000
"""The most positions that one fight reads: a few seconds."""


class TooDeep(Exception):
    """The fight has outgrown its budget."""


class Stones(NamedTuple):
    """A board, as the seeker's stones, the holder's and the empty points."""

    seeker: Mask
    holder: Mask
    empty: Mask


class Aim(ABC):
    """What the seeker is after, and which moves can bear on it."""

    detours = 0
    """How many moves the seeker may make outside the `direct` ones."""

    @abstractmethod
    def outcome(self, stones: Stones, seeker_moves: bool) -> bool | None:
        """True once the seeker has won, False once it cannot, and otherwise None."""

    @abstractmethod
    def moves(self, stones: Stones, seeker_moves: bool) -> Mask:
        """The empty points to try."""

    def direct(self, stones: Stones) -> Mask:
        return stones.empty

    def promise(self, stone: Mask, before: Stones, after: Stones, seeker_moves: bool) -> int:
        """Which moves to try first. It changes the speed and the lines shown, never a result."""
        own = after.seeker if seeker_moves else after.holder
        liberties = (around(flood(stone, own)) & after.empty).bit_count()
        taken = after.empty.bit_count() + 1 - before.empty.bit_count()
        room = (around(stone) & self.moves(before, seeker_moves)).bit_count()
        return 3 * taken + 2 * room + min(liberties, 2)


class Kill(Aim):
    """Capture a walled-in group. Every point but those of `outside` is tried."""

    def __init__(self, marked: Mask, outside: Mask) -> None:
        self._marked, self._outside = marked, outside

    def outcome(self, stones: Stones, seeker_moves: bool) -> bool | None:
        if self._marked & ~stones.holder:
            return True
        if seeker_moves:
            alive, _ = immortal(stones.holder, stones.seeker, stones.empty)
            if not self._marked & ~alive:
                return False
        return None

    def moves(self, stones: Stones, seeker_moves: bool) -> Mask:
        return stones.empty & ~self._outside


class Join(Aim):
    """Make one chain of the marked stones. Every point but those of `outside` is tried."""

    def __init__(self, marked: Mask, outside: Mask) -> None:
        self._marked, self._outside = marked, outside

    def outcome(self, stones: Stones, seeker_moves: bool) -> bool | None:
        marked = self._marked
        if marked & ~stones.seeker:
            return False
        chain = flood(marked & -marked, stones.seeker)
        if not marked & ~chain:
            return True if (around(chain) & stones.empty).bit_count() > 1 else None
        walls = flood(around(self._outside) & stones.holder, stones.holder) | self._outside
        passable = (stones.seeker | stones.holder | stones.empty) & ~walls
        return False if marked & ~flood(chain, passable) else None

    def moves(self, stones: Stones, seeker_moves: bool) -> Mask:
        return stones.empty & ~self._outside


class Chase(Aim):
    """Capture any marked chain in the open, where the fight moves as the chain runs.

    A chain has escaped when it has `free` liberties on the hunter's turn. The points tried are its
    liberties, those next to them, and the liberties of every short chain in contact.
    """

    def __init__(self, marked: Mask, free: int = 4, detours: int = 1) -> None:
        self._marked, self._free, self.detours = marked, free, detours

    def outcome(self, stones: Stones, seeker_moves: bool) -> bool | None:
        if self._marked & ~stones.holder:
            return True
        return False if seeker_moves and not self._hunted(stones) else None

    def moves(self, stones: Stones, seeker_moves: bool) -> Mask:
        seeker, holder, empty = stones
        prey = self._hunted(stones) or flood(self._marked, holder)
        if last := _short_liberties(prey, empty, 1):
            guards = flood(around(prey) & seeker, seeker)
            return last if seeker_moves else last | _short_liberties(guards, empty, 1)
        near = around(prey) & empty
        guards = flood(widened(prey | near) & seeker, seeker)
        helpers = flood(around(guards | near) & holder, holder)
        contact = _short_liberties(guards, empty, 2) | _short_liberties(helpers, empty, 2)
        return (near | around(near)) & empty | contact

    def direct(self, stones: Stones) -> Mask:
        prey = self._hunted(stones)
        guards = flood(around(prey) & stones.seeker, stones.seeker)
        return around(prey) | _short_liberties(guards, stones.empty, 1)

    def promise(self, stone: Mask, before: Stones, after: Stones, seeker_moves: bool) -> int:
        chains = parts_of(flood(self._marked & after.holder, after.holder))
        ways = min((around(c) & after.empty for c in chains), key=int.bit_count, default=0)
        room = 4 * ways.bit_count() + (around(ways) & after.empty & ~ways).bit_count()
        return -room if seeker_moves else room

    def _hunted(self, stones: Stones) -> Mask:
        chains = parts_of(flood(self._marked, stones.holder))
        return sum(c for c in chains if (around(c) & stones.empty).bit_count() < self._free)


class Fight:
    """The search for one aim, which remembers what it has read. Use it from one thread."""

    def __init__(self, aim: Aim, seeker: Color, wins_kos: Color) -> None:
        self.aim, self.seeker = aim, seeker
        self._seeker_wins_kos = wins_kos is seeker
        self._known: dict[tuple[Stones, bool, int], bool] = {}
        self._path: set[tuple[Stones, bool]] = set()
        self._repetitions = self._read = 0

    def winner(self, board: Board, to_move: Color) -> Color:
        """Who wins with the best play. It raises `TooDeep` past the budget."""
        won = self._seeker_wins(self._stones(board), to_move is self.seeker, self.aim.detours)
        return self.seeker if won else self.seeker.opponent

    def is_over(self, board: Board, to_move: Color) -> bool:
        return self.aim.outcome(self._stones(board), to_move is self.seeker) is not None

    def tries(self, board: Board, color: Color) -> list[Mask]:
        """The moves that bear on the fight, the most natural first."""
        stones, seeker_moves = self._stones(board), color is self.seeker
        points = self.aim.moves(stones, seeker_moves)
        return [stone for stone, _ in self._ordered(stones, seeker_moves, points)]

    def _stones(self, board: Board) -> Stones:
        seeker, holder = board.stones(self.seeker), board.stones(self.seeker.opponent)
        return Stones(seeker, holder, square(board.size) ^ seeker ^ holder)

    def _seeker_wins(self, stones: Stones, seeker_moves: bool, detours: int) -> bool:
        key, here = (stones, seeker_moves, detours), (stones, seeker_moves)
        if (won := self._known.get(key)) is not None:
            return won
        if here in self._path:
            self._repetitions += 1
            return False
        self._read += 1
        if self._read > BUDGET:
            raise TooDeep
        repetitions = self._repetitions
        if (won := self.aim.outcome(stones, seeker_moves)) is None:
            self._path.add(here)
            won = self._seeks(stones, detours) if seeker_moves else not self._holds(stones, detours)
            self._path.remove(here)
        # A failure that leaned on a repetition is true only of the path that led here.
        if won or repetitions == self._repetitions:
            self._known[key] = won
        return won

    def _seeks(self, stones: Stones, detours: int) -> bool:
        points, direct = self.aim.moves(stones, True), self.aim.direct(stones)
        return any(
            self._seeker_wins(after, False, detours - (not stone & direct))
            for stone, after in self._ordered(stones, True, points if detours else points & direct)
        )

    def _holds(self, stones: Stones, detours: int) -> bool:
        replies = self._ordered(stones, False, self.aim.moves(stones, False))
        return not all(
            self._seeker_wins(after, True, detours) for _, after in (*replies, (0, stones))
        )

    def _ordered(
        self, stones: Stones, seeker_moves: bool, points: Mask
    ) -> list[tuple[Mask, Stones]]:
        return sorted(
            self._legal(stones, seeker_moves, points),
            key=lambda move: -self.aim.promise(move[0], stones, move[1], seeker_moves),
        )

    def _legal(
        self, stones: Stones, seeker_moves: bool, points: Mask
    ) -> Iterator[tuple[Mask, Stones]]:
        own, other = stones[:2] if seeker_moves else stones[1::-1]
        while points:
            stone = points & -points
            points ^= stone
            mine, theirs, empty = place(stone, own, other, stones.empty)
            chain = flood(stone, mine)
            liberties = around(chain) & empty
            after = Stones(mine, theirs, empty) if seeker_moves else Stones(theirs, mine, empty)
            is_ko = chain == stone and liberties == other ^ theirs and liberties.bit_count() == 1
            if liberties and (not is_ko or self._may_take_ko(after, seeker_moves)):
                yield stone, after

    def _may_take_ko(self, after: Stones, seeker_moved: bool) -> bool:
        ends_fight = self.aim.outcome(after, not seeker_moved) is seeker_moved
        return ends_fight or seeker_moved == self._seeker_wins_kos


def _short_liberties(stones: Mask, empty: Mask, most: int) -> Mask:
    """The liberties of those chains that have no more than `most`."""
    found = 0
    for chain in parts_of(stones):
        liberties = around(chain) & empty
        if liberties.bit_count() <= most:
            found |= liberties
    return found
