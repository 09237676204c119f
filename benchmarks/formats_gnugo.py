"""Compares the final stones and prisoners of SGF records with those of GNU Go's `loadsgf`.

    python benchmarks/formats_gnugo.py /usr/share/goban

That folder is Debian's `goban-original-games`. The status is 1 if any record differs.
"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from duelo import Color, DueloError
from duelo._formats import Record, read_record
from duelo._rules import names_of

QUESTIONS = ["list_stones white", "list_stones black", "captures white", "captures black"]


def ours(record: Record) -> list[set[str]]:
    position = record.game.position
    stones = [set(names_of(position.board.stones(color))) for color in Color]
    return stones + [{str(taken)} for taken in position.prisoners]


def theirs(gnugo: str, path: Path) -> list[set[str]] | None:
    script = "\n".join([f"loadsgf {path.name}", *QUESTIONS, ""])
    command = [gnugo, "--mode", "gtp"]
    done = subprocess.run(command, input=script, cwd=path.parent, capture_output=True, text=True)
    replies = done.stdout.strip().split("\n\n")
    if done.returncode or replies[0].startswith("?"):
        return None
    return [set(reply.split()[1:]) for reply in replies[1:]]


def difference(record: Record, reference: list[set[str]] | None) -> str:
    if reference is None:
        return "GNU Go cannot load it"
    return "; ".join(
        f"{question}: only ours {sorted(mine - other)}, only GNU Go's {sorted(other - mine)}"
        for question, mine, other in zip(QUESTIONS, ours(record), reference, strict=True)
        if mine != other
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    paths = sorted(p for p in parser.parse_args().folder.iterdir() if p.suffix in (".sgf", ".mgt"))
    gnugo = shutil.which("gnugo") or "/usr/games/gnugo"
    agreed = 0
    for path in paths:
        try:
            record = read_record(path)
        except DueloError as error:
            print(f"{path.name}: refused: {error}")
            continue
        for warning in record.warnings:
            print(f"{path.name}: warning: {warning}")
        if found := difference(record, theirs(gnugo, path)):
            print(f"{path.name}: {found}")
        agreed += not found
    print(f"{agreed} of {len(paths)} records agree")
    return 0 if paths and agreed == len(paths) else 1


if __name__ == "__main__":
    sys.exit(main())
