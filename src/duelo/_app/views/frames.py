"""One moment of a campaign: the board, the two sides and the turn just played."""

from typing_extensions import TypedDict

from duelo._campaign import Campaign, Edit, Oracle, dice_level
from duelo._campaign.remarks import remark_now
from duelo._formats import number_json
from duelo._oracle import (
    FORCED,
    KINDS,
    WHOLE,
    Dice,
    Reason,
    Step,
    Turn,
    faces,
    intention_of,
    region_points,
)
from duelo._rules import (
    BLACK,
    WHITE,
    Color,
    Game,
    Point,
    Position,
    Ruleset,
    names_of,
    points_of,
    square,
)
from duelo._text import (
    Translator,
    bonus_sentence,
    fence_phrase,
    note_sentence,
    reason_sentence,
    remark_line,
    seat_name,
    stake_sentence,
    step_sentence,
    story_line,
)
from duelo._text.stories import is_retold


class TurnView(TypedDict):
    """A turn that was played or is only suggested. `move` is null for a pass.

    `fence` is the point in words, and `region` is two opposite corners. `says` tells what the stone
    did, `stake` what it is worth, and `how` how the dice led there. `lit` is the points that `says`
    speaks of, and `has_line` whether there is a line to play out. `says` ends with `note`.
    """

    color: Color
    move: str | None
    fence: str | None
    rolled: list[str]
    paid: list[str]
    step: Step | None
    region: list[str] | None
    candidates: list[str]
    captured: list[str]
    says: str
    note: str
    stake: str
    lit: list[str]
    has_line: bool
    how: str
    story: str
    bonus: str


class TurnLine(TypedDict):
    """A turn in brief."""

    color: Color
    move: str | None
    says: str


class SideView(TypedDict):
    """`level` and `grade` are null for a person, and `pool` for a side with no dice."""

    name: str
    level: str | None
    grade: int | None
    prisoners: int
    stock: int | None
    komi: float
    pool: dict[str, int] | None


class Sides(TypedDict):
    white: SideView
    black: SideView


class RemarkView(TypedDict):
    """What the Oráculo's character says of the last turn, or of the result."""

    speaker: Color
    says: str


class FrameView(TypedDict):
    """The campaign after `number` turns. `danger` is the stones in atari."""

    number: int
    board: list[str]
    to_move: Color
    ko: str | None
    protected: list[str]
    danger: list[str]
    sides: Sides
    turn: TurnView | None
    remark: RemarkView | None


def frame_view(_: Translator, campaign: Campaign) -> FrameView:
    position = campaign.game.position
    last = next((e for e in reversed(campaign.events) if isinstance(e, Turn | Edit)), None)
    return {
        "number": len(campaign.turns),
        "board": campaign.board,
        "to_move": campaign.to_move,
        "ko": point_name(position.ko),
        "protected": _protected(campaign.game),
        "danger": names_of(position.board.stones_in_atari()),
        "sides": {"white": _side(campaign, WHITE), "black": _side(campaign, BLACK)},
        "turn": _played(_, campaign, last) if isinstance(last, Turn) else None,
        "remark": _remark(_, campaign),
    }


def turn_lines(_: Translator, campaign: Campaign) -> list[TurnLine]:
    return [
        {"color": turn.color, "move": point_name(turn.move), "says": _says(_, campaign, turn)}
        for turn in campaign.turns
    ]


def turn_view(_: Translator, turn: Turn, rules: Ruleset) -> TurnView:
    purpose = turn.purpose or Reason("")
    return {
        "color": turn.color,
        "move": point_name(turn.move),
        "fence": None if turn.move is None else fence_phrase(_, turn.move, rules.size),
        "rolled": list(turn.rolled),
        "paid": list(turn.paid),
        "step": turn.step,
        "region": region_corners(turn.paid, turn.step, rules.size),
        "candidates": [str(point) for point in turn.candidates],
        "captured": [],
        "says": reason_sentence(_, turn),
        "note": note_sentence(_, turn),
        "stake": stake_sentence(_, purpose),
        "lit": names_of(purpose.stones & square(rules.size)),
        "has_line": bool(purpose.line),
        "how": step_sentence(_, turn, rules),
        "story": story_line(_, turn),
        "bonus": bonus_sentence(_, turn),
    }


def region_corners(paid: Dice, step: Step | None, size: int) -> list[str] | None:
    """Two opposite corners of the region that the dice name, unless it played no part."""
    if not paid or step in FORCED or intention_of(paid).region == WHOLE:
        return None
    points = list(points_of(region_points(intention_of(paid).region, size)))
    return [str(points[0]), str(points[-1])]


def illegal_points(_: Translator, position: Position) -> dict[str, str]:
    """Why each empty point that the side to move may not play is barred."""
    barred = points_of(position.board.empty & ~position.legal_points())
    return {str(point): _.tell(why) for point in barred if (why := position.objection(point))}


def point_name(point: Point | None) -> str | None:
    return None if point is None else str(point)


def _played(_: Translator, campaign: Campaign, turn: Turn) -> TurnView:
    view = turn_view(_, turn, campaign.rules)
    view["captured"] = names_of(campaign.game.captured)
    if is_retold(campaign.turns):
        view["story"] = ""
    view["says"] = _says(_, campaign, turn)
    return view


def _says(_: Translator, campaign: Campaign, turn: Turn) -> str:
    if turn.reason is not None:
        return reason_sentence(_, turn)
    name = seat_name(campaign.seat(turn.color), turn.color)
    if turn.move is None:
        return _("{name} passes.", name=name)
    return _("{name} plays {point}.", name=name, point=turn.move)


def _remark(_: Translator, campaign: Campaign) -> RemarkView | None:
    remark = remark_now(campaign)
    return None if remark is None else {"speaker": remark.speaker, "says": remark_line(_, remark)}


def _side(campaign: Campaign, color: Color) -> SideView:
    seat, komi = campaign.seat(color), campaign.game.komi
    return {
        "name": seat.name,
        "level": seat.level if isinstance(seat, Oracle) else None,
        "grade": seat.grade if isinstance(seat, Oracle) else None,
        "prisoners": campaign.prisoners(color),
        "stock": campaign.stock(color),
        "komi": number_json(max(0.0, komi if color is WHITE else -komi)),
        "pool": None if dice_level(seat, campaign.rules) is None else _pool(campaign, color),
    }


def _pool(campaign: Campaign, color: Color) -> dict[str, int]:
    held = campaign.pool(color)
    return {face: held.get(face, 0) for kind in KINDS for face in faces(kind, campaign.rules)}


def _protected(game: Game) -> list[str]:
    stone = game.position.protected
    return [] if stone is None else names_of(game.position.board.chain(stone))
