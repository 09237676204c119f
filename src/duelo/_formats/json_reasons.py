"""A reason to JSON and back.

The `reason` key holds only whole numbers and words. The stones and the line go under `shown`.
"""

from __future__ import annotations

from typing import Any

from duelo._explain import Explanation
from duelo._formats.json_values import Fields, checked, short_word
from duelo._oracle import Reason
from duelo._rules import Color, Point, mask_of, names_of


def reason_json(reason: Reason) -> dict[str, Any]:
    stake = {} if reason.stake is None else {"stake": reason.stake}
    return {"code": reason.code, **reason.facts, **stake}


def shown_json(reason: Reason) -> dict[str, Any] | None:
    """What the reason shows on the board, or None if it shows nothing."""
    if not (reason.stones or reason.line):
        return None
    return {"stones": names_of(reason.stones), "line": list(map(_move_name, reason.line))}


def reason_from(turn: Fields) -> Reason:
    """The reason of an object that has the key `reason`, and may have `shown`."""
    fields, shown = turn.inner("reason"), turn.inner("shown")
    facts: dict[str, int | str] = {
        short_word(key): short_word(fact)
        if isinstance(fact, str)
        else checked(short_word(key), fact, int)
        for key, fact in fields.values.items()
        if key not in ("code", "stake")
    }
    return Reason(
        short_word(fields.get("code", str)),
        facts,
        fields.count("stake") if fields.has("stake") else None,
        mask_of(shown.points("stones")),
        tuple(map(_move, shown.texts("line"))),
    )


def explanation_json(explanation: Explanation) -> dict[str, Any]:
    """All of an explanation but its `changes`."""
    return {
        "color": explanation.color.value,
        "move": _move_name(explanation.move),
        "reason": reason_json(explanation.reason),
        "shown": shown_json(explanation.reason),
    }


def explanation_from_json(value: object) -> Explanation:
    fields = Fields("explanation", value)
    move = _move(fields.get("move", str))
    return Explanation(fields.word("color", Color), move, reason_from(fields))


def _move_name(move: Point | None) -> str:
    return "pass" if move is None else str(move)


def _move(name: str) -> Point | None:
    return None if name.lower() == "pass" else Point.parse(name)
