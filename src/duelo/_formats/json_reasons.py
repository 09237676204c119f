"""Reasons and explanations, to JSON and back."""

from __future__ import annotations

from typing import Any

from duelo._explain import Explanation
from duelo._formats.json_values import Fields, checked, short_word
from duelo._oracle import Reason
from duelo._rules import Color, Point, mask_of, move_name, names_of

_NOT_FACTS = ("code", "stake", "lit", "line")


def reason_json(reason: Reason) -> dict[str, Any]:
    """The code and its facts, then whatever the explainer added."""
    added = {
        "stake": reason.stake,
        "lit": names_of(reason.stones),
        "line": list(map(move_name, reason.line)),
    }
    present = {key: value for key, value in added.items() if value not in (None, [])}
    return {"code": reason.code, **reason.facts, **present}


def reason_from(fields: Fields) -> Reason:
    facts = {
        short_word(key): _fact(key, fact)
        for key, fact in fields.values.items()
        if key not in _NOT_FACTS
    }
    return Reason(
        short_word(fields.get("code", str)),
        facts,
        fields.count("stake") if fields.has("stake") else None,
        mask_of(fields.points("lit")),
        tuple(map(_move, fields.texts("line"))),
    )


def explanation_json(explanation: Explanation) -> dict[str, Any]:
    """All of an explanation but its `changes`."""
    return {
        "color": explanation.color.value,
        "move": move_name(explanation.move),
        "reason": reason_json(explanation.reason),
    }


def explanation_from_json(value: object) -> Explanation:
    fields = Fields("explanation", value)
    move = _move(fields.get("move", str))
    return Explanation(fields.word("color", Color), move, reason_from(fields.inner("reason")))


def _fact(key: str, fact: object) -> int | str:
    return short_word(fact) if isinstance(fact, str) else checked(short_word(key), fact, int)


def _move(name: str) -> Point | None:
    return None if name.lower() == "pass" else Point.parse(name)
