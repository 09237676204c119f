"""Reads a folder of finished games whose dead stones are known."""

import json

from duelo._formats import read_record
from duelo._rules import names_of


def cases(folder):
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    return [(name, read_record(folder / name).game, marks) for name, marks in expected.items()]


def wrong_marks(dead, marks):
    return sorted((set(names_of(dead)) ^ set(marks["dead"])) - set(marks["either"]))
