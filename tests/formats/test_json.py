import json
from pathlib import Path

import pytest

from duelo import DueloError, Oracle, Person, RecordError
from duelo._formats import MAX_RECORD_BYTES, parse_record, parse_records

TEXT = (Path(__file__).parent / "data" / "format-1-resigned.json").read_text("utf-8")


def changed(*path, to):
    record = inner = json.loads(TEXT)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = to
    return json.dumps(record).encode()


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["format"], 2, "format 2, which is newer.*Update"),
        (["format"], 0, "format cannot be 0"),
        (["format"], "1", "format must be a whole number"),
        (["seed"], 2**60, "seed must be"),
        (["hints"], -1, "hints cannot be"),
        (["rules"], None, "rules is missing"),
        (["rules", "komi"], float("nan"), "komi must be a number"),
        (["rules", "size"], 21, "size must be a whole number from 5 to 20"),
        (["rules", "stok"], 9, "Did you mean stock"),
        (["seats", "white", "level"], "magu", "Did you mean mago"),
        (["seats", "black", "name"], "x" * 81, "at most 80 characters"),
        (["setup"], {"white": ["A1"], "black": ["A2", "B1"], "to_move": "white"}, "no liberty"),
        (["turns"], {}, "turns must be a list"),
        (["turns"], [{}] * 10_001, "at most 10000 turns"),
        (["prelude"], [{"type": "agree"}], "has not reached the count"),
        (["turns", 0], 7, "Move 1: turn must be an object"),
        (["turns", 0, "color"], "black", "Move 1: It is the other side's turn"),
        (["turns", 0, "move"], "I4", "Move 1: .*the columns skip I"),
        (["turns", 0, "move"], "T19", "Move 1: T19 lies outside"),
        (["turns", 0, "move"], "A1", "Move 1: These dice do not buy A1"),
        (["turns", 0, "paid"], ["terra", "lava"], "Move 1: .*lava"),
        (["turns", 0, "paid"], ["terra", "agua"], "Move 1: .*Strategy"),
        (["turns", 0, "paid"], ["fogo", "N", "SE", "6"], "Move 1: The pool does not hold"),
        (["turns", 0, "rolled"], ["terra"], "Move 1: This turn rolls these dice"),
        (["turns", 0, "bonus"], "priority", "Move 1: These dice do not offer that bonus"),
        (["turns", 0, "candidates"], ["F4"] * 1001, "candidates may hold at most 1000"),
        (["turns", 1, "move"], "F4", "Move 2: F4 already holds a stone"),
        (["turns", 1, "then", 0, "type"], "resing", "Move 2: .*Did you mean resign"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_value_is_refused_with_its_cause(path, value, cause):
    with pytest.raises(DueloError, match=cause):
        parse_record(changed(*path, to=value))


BAD_FILES = {
    "empty": (b"", "is empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "is empty"),
    "huge": (b" " * (MAX_RECORD_BYTES + 1), "too large: the limit is 8 MB"),
    "deep": (b'{"format": 1, "x": ' + b"[" * 30 + b"]" * 30 + b"}", "nested too deeply"),
    "deeper": (b"[" * 100_000, "nested too deeply"),
    "crowded": (b"[" + b"[]," * 200_000 + b"0]", "over 200000 lists"),
    "cut": (TEXT[:700].encode(), "cut short"),
    "broken": (TEXT.replace('"seed":', '"seed"').encode(), "not valid JSON, at line 3"),
    "long number": (b'{"format": ' + b"9" * 9000 + b"}", "number that is too long"),
    "other JSON": (b'{"name": "x"}', "not the record of a campaign"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "neither SGF nor a JSON record"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(name):
    data, cause = BAD_FILES[name]
    with pytest.raises(RecordError, match=cause) as refusal:
        parse_record(data)
    assert [str(error) for error in parse_records(data)] == [str(refusal.value)]


def test_a_record_holds_one_game():
    assert parse_record(TEXT.encode(), 1).campaign.seed == 2
    with pytest.raises(RecordError, match="no game 2: the file holds 1"):
        parse_record(TEXT.encode(), 2)


def test_the_stored_result_is_not_trusted():
    campaign = parse_record(changed("score", "winner", to="black")).campaign
    assert campaign.score.winner == "white"


def test_case_accents_and_the_spelling_of_numbers_make_no_difference():
    typed = TEXT.replace('"agua"', '"Água"').replace('"F4"', '"f4"').replace('"pass"', '"Pass"')
    typed = typed.replace('"color": "white"', '"color": "WHITE"').replace(": 0.5,", ': "0,5",')
    typed = typed.replace('"format": 1', '"format": 1.0').replace('"6"', "6")
    assert parse_record(typed.encode()).campaign == parse_record(TEXT.encode()).campaign


def test_a_record_typed_by_hand_needs_only_rules_and_turns():
    turns = [{"color": "white", "move": "C3"}, {"color": "black", "move": "pass"}]
    typed = json.dumps({"format": 1, "rules": {"size": 5}, "turns": turns})
    campaign = parse_record(typed.encode()).campaign
    assert (campaign.white, campaign.black, campaign.board[2]) == (Person(), Person(), "..W..")
    assert parse_record(changed("seats", to=None)).campaign.white == Oracle("mago")


def test_text_from_a_file_cannot_steer_a_terminal():
    record = parse_record(changed("seats", "black", "name", to="A\x1b[2Jna\ud800\n"))
    assert record.players.black == "A[2Jna"
