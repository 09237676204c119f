"""Go as this game plays it: immutable values, the standard library alone, and no I/O.

Read `points`, `board`, `position` and `game` in that order; each builds on the one before.
"""

from duelo._rules.board import Board
from duelo._rules.color import BLACK, WHITE, Color, Pair
from duelo._rules.count import Score, Tally, count, territories, whole_chains
from duelo._rules.errors import (
    DueloError,
    IllegalMove,
    IllegalTurn,
    Ko,
    Message,
    Occupied,
    OffBoard,
    Protected,
    RecordError,
    RulesError,
    Suicide,
    message_of,
    quoted,
)
from duelo._rules.game import Game, Move
from duelo._rules.handicap import handicap_points, most_handicap
from duelo._rules.points import (
    COLUMNS,
    MAX_SIZE,
    MIN_SIZE,
    STRIDE,
    Mask,
    Point,
    around,
    flood,
    mask_of,
    names_of,
    parts_of,
    points_of,
    rectangle,
    square,
    widened,
    within,
)
from duelo._rules.position import Bonus, Position
from duelo._rules.ruleset import MAX_KOMI, PRESETS, Ruleset, opener, white_komi
from duelo._rules.settings import decimal, switch, table, whole_number
from duelo._rules.words import nearest, one_of, plain, suggestion

__all__ = [
    "BLACK",
    "COLUMNS",
    "MAX_KOMI",
    "MAX_SIZE",
    "MIN_SIZE",
    "PRESETS",
    "STRIDE",
    "WHITE",
    "Board",
    "Bonus",
    "Color",
    "DueloError",
    "Game",
    "IllegalMove",
    "IllegalTurn",
    "Ko",
    "Mask",
    "Message",
    "Move",
    "Occupied",
    "OffBoard",
    "Pair",
    "Point",
    "Position",
    "Protected",
    "RecordError",
    "RulesError",
    "Ruleset",
    "Score",
    "Suicide",
    "Tally",
    "around",
    "count",
    "decimal",
    "flood",
    "handicap_points",
    "mask_of",
    "message_of",
    "most_handicap",
    "names_of",
    "nearest",
    "one_of",
    "opener",
    "parts_of",
    "plain",
    "points_of",
    "quoted",
    "rectangle",
    "square",
    "suggestion",
    "switch",
    "table",
    "territories",
    "white_komi",
    "whole_chains",
    "whole_number",
    "widened",
    "within",
]
