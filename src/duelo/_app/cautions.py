"""What the coach has said in a campaign, kept so that it does not say it again."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from duelo._formats.json_values import Fields
from duelo._library import Library, LibraryError
from duelo._library.shelf_kinds import REVIEWS
from duelo._rules import Color, DueloError, mask_of, move_name, names_of
from duelo._study.coach import Caution
from duelo._study.review_json import named_move

_KEY = "coach"
_KEPT = 40
_MOST_POINTS = 10_000


def cautions_in(library: Library, id: int) -> list[Caution]:
    """The coach's latest cautions, or none if they are damaged."""
    stored = Fields(_KEY, library.shelf(REVIEWS).get(id, _KEY) or {})
    try:
        return [_caution(Fields(_KEY, value)) for value in stored.get("cautions", list, [])]
    except DueloError:
        return []


def keep_cautions(library: Library, id: int, cautions: list[Caution]) -> None:
    """If the library cannot keep them, the coach only forgets."""
    with suppress(LibraryError):
        library.shelf(REVIEWS).put(id, _KEY, {"cautions": list(map(_json, cautions[-_KEPT:]))})


def _json(said: Caution) -> dict[str, Any]:
    shown = {"better": move_name(said.better), "stones": names_of(said.stones)}
    return said._asdict() | shown


def _caution(fields: Fields) -> Caution:
    return Caution(
        fields.count("turn"),
        fields.word("color", Color),
        named_move(fields.get("better", str)),
        mask_of(fields.points("stones")),
        fields.number("points_lost", _MOST_POINTS),
    )
