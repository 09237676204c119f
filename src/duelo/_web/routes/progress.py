"""Each person's ranks and results, read from the library."""

from collections.abc import Iterator
from typing import Annotated

from fastapi import APIRouter, Query

from duelo._campaign import MAX_NAME, printable
from duelo._library import Entry
from duelo._live import View
from duelo._study.fair_komi import most_offered
from duelo._study.ranks import SIDES, Result, ranks, suggestion, tallies
from duelo._web.needs import TheLibrary, TheTranslator

RECENT = 10

router = APIRouter(tags=["progress"])


@router.get("/progress")
def progress(
    library: TheLibrary, _: TheTranslator, person: Annotated[str, Query(max_length=MAX_NAME)] = ""
) -> View:
    """A rank's `campaign` is the one that earned it. Campaigns in the bin still count."""
    entries = [*library.entries(), *library.entries(deleted=True)]
    played = list(_solo_results(sorted(entries, key=lambda entry: (entry.updated, entry.id))))
    results = [result for name, result in played if name == printable(person)]
    earned, (level, size, why) = ranks(results), suggestion(results)
    return {
        "people": sorted({name for name, _result in played} | {*library.people_with_notes()}),
        "ranks": [
            {"level": rank, "size": side, "campaign": earned.get(rank)}
            for rank, side in SIDES.items()
        ],
        "tallies": [tally._asdict() for tally in tallies(results)],
        "recent": [result._asdict() for result in reversed(results[-RECENT:])],
        "suggestion": {"level": level, "size": size, "why": _.tell(why)},
    }


def _solo_results(entries: list[Entry]) -> Iterator[tuple[str, Result]]:
    """The campaigns that one person finished here against the Oráculo, with that person's name."""
    for entry in entries:
        level = entry.white_level or entry.black_level
        if not level or (entry.white_level and entry.black_level):
            continue
        if entry.finished and not entry.imported:
            color, name = ("black", entry.black) if entry.white_level else ("white", entry.white)
            komi = entry.komi if color == "white" else -entry.komi
            result = Result(
                entry.id,
                level,
                entry.size,
                "draw" if entry.winner is None else "win" if entry.winner == color else "loss",
                aided=bool(entry.hints or entry.undos or entry.overruled),
                even=komi <= most_offered(entry.size) and not (entry.handicap or entry.set_up),
                side=entry.suggested_side,
            )
            yield name, result
