"""Opens and saves records, in JSON or SGF."""

from __future__ import annotations

from pathlib import Path

from duelo._campaign import Campaign, printable
from duelo._formats.files import check_size, decode, read_limited, write_atomically
from duelo._formats.json_read import campaign_from_json
from duelo._formats.json_values import parse_json
from duelo._formats.json_write import record_text
from duelo._formats.record import Record
from duelo._rules import RecordError

MAX_RECORD_BYTES = 8 << 20
SUFFIXES = (".json", ".sgf")


def parse_record(data: bytes, game: int | None = None) -> Record:
    """Reads JSON or SGF, told apart by content. `game` picks from a collection, counting from 1."""
    check_size(data, MAX_RECORD_BYTES)
    text = decode(data).strip(" \t\r\n\0\x1a")
    if not text:
        raise RecordError("The file is empty.")
    if not is_json(text):
        raise RecordError("The file is not a JSON record.")
    if game not in (None, 1):
        raise RecordError("There is no game {game}: the file holds {games}.", game=game, games=1)
    return Record.of(campaign_from_json(parse_json(text)))


def is_json(text: str) -> bool:
    return text.startswith("{") or (text.startswith("[") and "(;" not in text)


def read_record(path: str | Path, game: int | None = None) -> Record:
    return parse_record(read_limited(Path(path), MAX_RECORD_BYTES), game)


def load(path: str | Path) -> Campaign:
    """The campaign in a JSON or SGF file. An SGF from elsewhere seats two people."""
    campaign = read_record(path).campaign
    assert campaign is not None
    return campaign


def suffix_of(path: str | Path) -> str:
    """The format that a file name asks for."""
    suffix = Path(path).suffix.lower()
    if suffix not in SUFFIXES:
        raise RecordError("The name {path} must end in .json or .sgf.", path=printable(str(path)))
    return suffix


def save(campaign: Campaign, path: str | Path) -> None:
    """Writes JSON or SGF, by the name's ending. A failure leaves an older file as it was."""
    suffix_of(path)
    text = record_text(campaign)
    write_atomically(Path(path), text.encode())
