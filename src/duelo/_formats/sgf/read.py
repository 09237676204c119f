"""Records from SGF, ours or anyone's."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from sgfmill import sgf_grammar

from duelo._formats.files import check_size
from duelo._formats.record import MAX_RECORD_BYTES, Record, no_such_game
from duelo._formats.sgf.main_line import MainLine
from duelo._formats.sgf.own import HEADER, own_campaign
from duelo._formats.sgf.syntax import Mended, Tree, nodes_of, split_games
from duelo._formats.sgf.values import unlike_a_game
from duelo._rules import DueloError, Message, RecordError, message_of


def read_sgf(data: bytes, game: int | None = None) -> Record:
    """The main line of one game. `game` picks from a collection, counting from 1."""
    games, several = _games(data)
    number = 0
    for number, found in enumerate(games, 1):
        if number == (1 if game is None else game):
            record = _record(found, number if several else None)
            if several and game is None:
                first = Message("The file holds more than one game, and this is the first.")
                return replace(record, warnings=(*record.warnings, first))
            return record
    raise no_such_game(game, number)


def sgf_games(data: bytes) -> Iterator[Record | RecordError]:
    """Every game of a file in turn, with an error in the place of each bad one."""
    games, several = _games(data)
    for number, found in enumerate(games, 1):
        try:
            yield _record(found, number if several else None)
        except RecordError as error:
            yield error


def _games(data: bytes) -> tuple[Iterator[Mended | RecordError], bool]:
    """The file's games, and whether there are several."""
    check_size(data, MAX_RECORD_BYTES)
    games = split_games(data)
    first_two = list(islice(games, 2))
    if not first_two:
        raise RecordError("The file is neither SGF nor a JSON record.")
    return chain(first_two, games), len(first_two) > 1


def _record(found: Mended | RecordError, number: int | None) -> Record:
    try:
        if isinstance(found, RecordError):
            raise found
        tree = found.tree()
        record = MainLine(tree).record()
    except RecordError as error:
        if number is None:
            raise
        raise RecordError(
            "Game {number}: {cause}", number=number, cause=message_of(error)
        ) from error
    warnings = found.warnings()
    if HEADER in tree.sequence[0]:
        try:
            record = Record.of(own_campaign(tree, record))
        except DueloError as error:
            lost = Message(
                "The campaign's own data does not fit this SGF, so it is read without dice or "
                "seats. {cause}",
                cause=message_of(error),
            )
            warnings.append(lost)
    return replace(record, warnings=(*warnings, *record.warnings), source=_source(tree))


def _source(tree: Tree) -> str:
    for node in nodes_of(tree):
        node.pop("CA", None)
        node.update({key: list(map(unlike_a_game, values)) for key, values in node.items()})
    tree.sequence[0]["CA"] = [b"UTF-8"]
    text: bytes = sgf_grammar.serialise_game_tree(tree)
    return text.decode()
