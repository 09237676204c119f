import json
import subprocess
import sys
from pathlib import Path

import pytest

from duelo import Ruleset
from duelo._cli.main import COMMANDS


@pytest.mark.parametrize("language", ["en", "pt-BR"])
def test_every_command_has_help_that_fits_the_screen(duelo, monkeypatch, language):
    monkeypatch.setenv("DUELO_LANG", language)
    for command in ("", *COMMANDS):
        result = duelo(f"{command} --help")
        assert result.status == 0
        assert result.out.startswith("usage: duelo" if language == "en" else "uso: duelo")
        assert max(map(len, result.out.splitlines())) <= 80


def test_help_says_unofficial_and_loads_nothing_heavy():
    script = "import sys, duelo._cli as c; c.main(['--help']); print(*sys.modules)"
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "unofficial" in output
    assert not {"numpy", "onnxruntime", "fastapi", "rich"} & set(output.split())


def test_auto_plays_to_the_count_and_its_files_agree(duelo):
    record = duelo("auto --size 7 --seed 7 --white aprendiz --out a.json --json").json
    assert (record["format"], record["seed"], record["end"]) == (1, 7, "passes")
    assert record["rules"] == Ruleset(size=7).to_dict()
    assert len(record["turns"][0]["rolled"]) == 16
    assert json.loads(Path("a.json").read_text("utf-8")) == record
    duelo("auto --size 7 --seed 7 --white aprendiz --out a.sgf")
    assert duelo("show a.sgf --json").json == duelo("show a.json --json").json
    assert duelo("score a.sgf --json").json == duelo("score a.json --json").json == record["score"]


def test_auto_tells_the_dice_the_step_and_the_reason(duelo):
    told = duelo("auto --size 5 --seed 1").out
    assert all(word in told for word in ("Rolled:", "Paid:", "Step:", ": it ", "Total"))


def test_json_is_the_same_in_every_language(duelo, monkeypatch):
    english = duelo("auto --size 5 --seed 2 --json").out
    monkeypatch.setenv("DUELO_LANG", "pt-BR")
    assert duelo("auto --size 5 --seed 2 --json").out == english


def test_a_flag_overrides_the_rules_file(duelo):
    Path("mine.toml").write_text("size = 6\nkomi = 1\nstock = 3\n")
    record = duelo("auto --rules mine.toml --komi 2,5 --json").json
    assert (record["rules"]["size"], record["rules"]["komi"], record["end"]) == (6, 2.5, "stock")


def test_komi_paid_to_black_shows_as_negative(duelo):
    duelo("auto --rules balanced --size 5 --out b.sgf")
    assert duelo("show b.sgf --json").json["komi"] == -6.5
    assert duelo("score b.sgf --json").json["black"]["komi"] == 6.5


def test_a_handicap_lowers_the_komi_unless_one_is_given(duelo):
    assert duelo("auto --size 5 --handicap 2 --json").json["rules"]["komi"] == 0.5
    assert duelo("auto --size 5 --handicap 2 --komi 3 --json").json["rules"]["komi"] == 3


def test_show(duelo):
    Path("a.sgf").write_text("(;SZ[5]KM[6.5]PW[Ana]PB[Oráculo];W[bb];B[dd])", "utf-8")
    assert duelo("show a.sgf --json").json == {
        "size": 5,
        "moves": 2,
        "to_move": "white",
        "komi": 6.5,
        "players": {"white": "Ana", "black": "Oráculo"},
        "prisoners": {"white": 0, "black": 0},
        "board": [".....", ".W...", ".....", "...B.", "....."],
    }
    assert " 2 . . .(X). 2" in duelo("show a.sgf").out
    assert "2. Geômetra (Black): D2" in duelo("show a.sgf --turns").out


def test_a_name_in_a_file_stays_text(duelo):
    Path("a.sgf").write_text("(;SZ[5]PW[[red\\]Ana\x1b[2J])")
    shown = duelo("show a.sgf").out
    assert "[red]Ana" in shown
    assert "\x1b" not in shown


def test_score_takes_its_dead_stones_from_the_mind_or_the_flag(duelo, split_board):
    by_hand = duelo(f"score {split_board} --dead f4 --json").json
    assert by_hand == {
        "open": [],
        "unclaimed": [],
        "dead": ["F4"],
        "winner": "white",
        "margin": 7.5,
        "white": {"territory": 14, "prisoners": 0, "komi": 6.5, "total": 20.5},
        "black": {"territory": 12, "prisoners": 1, "komi": 0, "total": 13},
    }
    assert duelo(f"score {split_board} --json").json == by_hand
    assert duelo(f"score {split_board} --dead none --json").json["black"]["total"] == 6


def test_score_says_which_komi_it_assumed(duelo):
    Path("a.sgf").write_text("(;SZ[5];W[cc])")
    result = duelo("score a.sgf --json")
    assert f"assumes {result.json['white']['komi']} for White" in result.err
    assert duelo("score a.sgf --komi 3 --json").err == ""


def test_advise_names_the_step_and_all_its_points(duelo):
    Path("a.sgf").write_text("(;SZ[7]AB[aa:ca]AW[ab][bb][da]PL[W])")
    advice = duelo("advise a.sgf --dice Água,S,0 --json").json
    purpose = advice.pop("purpose")
    assert (purpose["code"], purpose["lit"][:3]) == ("takes", ["A7", "B7", "C7"])
    assert advice == {
        "move": "C6",
        "step": "capture",
        "candidates": ["C6"],
        "reason": {"code": "takes", "stones": 3},
    }
    assert "2 from the north, 3 from the west" in duelo("advise a.sgf --dice agua").words


@pytest.mark.parametrize("size", [8, 13, 20])
def test_early_on_the_dice_bind_and_the_mind_only_chooses(duelo, size):
    Path("a.sgf").write_text(f"(;SZ[{size}];W[cf];B[ff])")
    offered = duelo("advise a.sgf --dice terra,6 --json").json["candidates"]
    assert len(offered) >= 0.7 * (size * size - 6)


def test_advise_passes_when_no_move_is_legal(duelo):
    Path("a.sgf").write_text("(;SZ[5]AB[ab:ee][ba][da:ea]PL[W])")
    assert duelo("advise a.sgf --dice agua --json").json == {
        "move": "pass",
        "step": None,
        "candidates": [],
        "reason": {"code": "no_legal_move"},
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("scor", "Did you mean score?"),
        ("auto --sise 9", "Did you mean --size?"),
        ("auto --size", "--size"),
        ("auto extra", "“extra” was not expected"),
        ("auto --size 21", "from 5 to 20"),
        ("auto --komi nan", "komi must be a number"),
        ("auto --seed abc", "seed must be a whole number"),
        ("auto --white mestr", "Did you mean mestre?"),
        ("auto --rules balance", "Did you mean balanced?"),
        ("auto --rules typo.toml", "Did you mean komi?"),
        ("auto --out a.txt", ".json or .sgf"),
        ("auto --out nowhere/a.json", "missing or read-only"),
        ("play --as bruxo", "mago, geometra"),
        ("play --resume", "no unfinished campaign"),
        ("play --resume 9", "no campaign"),
        ("play --resume 1 --size 9", "Leave out --size"),
        ("play --name A --name B", "--two-players"),
        ("show", "FILE"),
        ("show missing.sgf", "no such file"),
        ("show .", "folder"),
        ("show empty.sgf", "empty"),
        ("show deep.json", "nested too deeply"),
        ("show newer.json", "Update"),
        ("show huge.json", "too large"),
        ("show split.sgf --game 2", "no game 2"),
        ("score split.sgf --dead Z9", "not a point"),
        ("score split.sgf --dead A1", "no stone at A1"),
        ("advise split.sgf --dice agau", "Did you mean agua?"),
        ("advise split.sgf --dice agua,fogo", "exactly one Strategy"),
        ("advise split.sgf --dice agua,5", "No Precision die shows 5"),
    ],
)
def test_bad_input_gives_status_2_and_one_message(
    duelo, split_board, monkeypatch, arguments, cause
):
    Path("typo.toml").write_text("komy = 3")
    Path("empty.sgf").touch()
    Path("deep.json").write_text('{"a":' * 100_000)
    Path("newer.json").write_text('{"format": 999}')
    with Path("huge.json").open("wb") as huge:
        huge.truncate(64 << 20)
    english = duelo(arguments)
    assert (english.status, english.out, english.err.count("\n")) == (2, "", 1)
    assert cause in english.err
    monkeypatch.setenv("DUELO_LANG", "pt-BR")
    assert duelo(arguments).err not in ("", english.err)


def test_output_survives_an_ascii_terminal(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [sys.executable, "-m", "duelo", "auto", "--size", "5"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_handicap_keeps_the_komi_that_a_rules_file_sets(duelo):
    Path("rules.toml").write_text("komi = 3")
    assert duelo("auto --size 5 --rules rules.toml --handicap 2 --json").json["rules"]["komi"] == 3


def test_an_action_suggests_its_own_flags(duelo):
    assert "Did you mean --json?" in duelo("games list --jsno").err


def test_a_folder_is_refused_before_the_campaign_is_played(duelo):
    Path("out.json").mkdir()
    result = duelo("auto --out out.json")
    assert (result.status, result.out, "is a folder" in result.err) == (2, "", True)
