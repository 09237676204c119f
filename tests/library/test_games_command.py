import json

import pytest

from duelo._cli import main
from duelo._library import Library, exchange

GOOD = "(;GM[1]SZ[9]KM[6.5]PW[Ana];B[cc]C[a comment](;W[gg])(;W[gc]))"
OFF_THE_BOARD = "(;GM[1]SZ[9];B[cc];W[pp])"


@pytest.fixture
def games(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.sgf").write_text(GOOD)

    def games(*arguments):
        return main(["games", *arguments]), *capsys.readouterr()

    return games


def listed(games, *flags):
    return json.loads(games("list", "--json", *flags)[1])


def test_an_import_is_listed(games):
    assert games("import", "good.sgf")[:2] == (0, "good.sgf is now campaign 1.\n")
    expected = {"id": 1, "size": 9, "moves": 2, "finished": False, "title": "good"}
    assert listed(games)[0].items() >= expected.items()
    assert "good · Ana × Geômetra · 2 turns · unfinished" in games()[1]


def test_a_batch_goes_on_past_a_bad_game_and_a_missing_file(games, tmp_path):
    (tmp_path / "many.sgf").write_text(GOOD + OFF_THE_BOARD + GOOD)
    status, _, errors = games("import", "missing.sgf", "many.sgf", "good.sgf")
    assert (status, len(listed(games))) == (2, 3)
    assert "missing.sgf" in errors
    assert "many.sgf: Game 2" in errors


def test_a_file_gives_a_limited_number_of_games(games, tmp_path, monkeypatch):
    monkeypatch.setattr(exchange, "MAX_IMPORTED", 2)
    (tmp_path / "many.sgf").write_text(GOOD * 3)
    assert "Only the first 2 games" in games("import", "many.sgf")[2]
    assert len(listed(games)) == 2


def test_comments_and_variations_survive_until_a_turn_changes(games, tmp_path):
    games("import", "good.sgf")
    games("export", "1", "--out", "out.sgf")
    assert "C[a comment]" in (tmp_path / "out.sgf").read_text("utf-8")
    assert "W[gc]" in (tmp_path / "out.sgf").read_text("utf-8")
    with Library.open() as library:
        library.save(1, library.get(1).campaign.play("A9"), 1)
    games("export", "1", "--out", "out.sgf")
    assert "B[aa]" in (tmp_path / "out.sgf").read_text("utf-8")


def test_an_exported_record_imports_again(games):
    games("import", "good.sgf")
    games("export", "1", "--out", "out.json")
    games("import", "out.json")
    with Library.open() as library:
        assert library.get(2).campaign == library.get(1).campaign


def test_rename_delete_and_restore(games):
    games("import", "good.sgf")
    games("rename", "1", "Final")
    assert "duelo games restore 1" in games("delete", "1")[1]
    assert (listed(games), listed(games, "--deleted")[0]["title"]) == ([], "Final")
    games("restore", "1")
    assert len(listed(games)) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("export", "9", "--out", "x.sgf"), "no campaign"),
        (("export", "one", "--out", "x.sgf"), "must be a whole number"),
        (("export", "1", "--out", "x.txt"), ".json or .sgf"),
        (("export", "1"), "--out"),
        (("juggle",), "juggle"),
    ],
)
def test_bad_input_is_named(games, arguments, cause):
    status, out, errors = games(*arguments)
    assert (status, out) == (2, "")
    assert cause in errors
