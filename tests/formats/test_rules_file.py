from pathlib import Path

import pytest

from duelo import DueloError, Ruleset
from duelo._formats import MAX_RULES_BYTES, load_rules, parse_rules, rules_toml
from tests.formats.campaigns import random_campaign

PATH = Path(__file__).parent / "data" / "rules.toml"


def test_any_ruleset_reads_back():
    for rules in (load_rules(PATH), *(random_campaign(seed, 1).rules for seed in range(30))):
        assert parse_rules(rules_toml(rules).encode()) == rules


def test_a_kept_file_keeps_its_meaning():
    rules = load_rules(str(PATH))
    assert (rules.size, rules.komi, rules.komi_to, rules.leaning) == (6, 2.5, "black", False)
    assert (rules.elements["terra"], rules.level_sizes["aprendiz"]) == ("conexao", 7)


def test_an_editor_changes_nothing(resaved):
    assert parse_rules(resaved("# Regras do João\n" + PATH.read_text("utf-8"))) == load_rules(PATH)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('KOMI = "5,5"', {"komi": 5.5}),
        ("komi = 5,5  # vírgula", {"komi": 5.5}),
        ('First = "BLACK"', {"first": "black"}),
        ("first = “black”", {"first": "black"}),
        ('komi-to = "second"', {"komi_to": "second"}),
        ("leaning = False", {"leaning": False}),
        ('size = "9"', {"size": 9}),
        ("precision_faces = [1,2]", {"precision_faces": [1, 2]}),
        (
            '[Elements]\nÁgua = "Expansão"\nterra = "captura"',
            {"elements": {"agua": "expansao", "terra": "captura"}},
        ),
        ("# only a note", {}),
    ],
)
def test_what_people_type(typed, meant):
    assert parse_rules(typed.encode()) == Ruleset(**meant)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "is empty"),
        ("kommi = 5", "Did you mean komi"),
        ("komi = nan", "komi must be a number"),
        ("komi = 1979-05-27", "komi must be a number"),
        ("size = 4", "from 5 to 20"),
        ("size = " + "9" * 5000, "Line 1"),
        ('pool = "sixten"', "Did you mean sixteen"),
        ("size = 9\nfirst = black", "Line 2 .* “first = black”"),
        ("size = 9\nSIZE = 8", "Line 2 .*each key once"),
        ('[elements]\nterra = "captura"', "a different strategy"),
        ("size = " + "[" * 5000, "nested too deeply"),
        ("#" * (MAX_RULES_BYTES + 1), "too large: the limit is 16 kB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(typed, cause):
    with pytest.raises(DueloError, match=cause):
        parse_rules(typed.encode())


def test_a_preset_is_named_in_place_of_a_file(tmp_path):
    assert load_rules("Balanced") == Ruleset(komi_to="second")
    with pytest.raises(DueloError, match="Did you mean balanced"):
        load_rules("balance")
    with pytest.raises(DueloError, match="no such file"):
        load_rules(str(tmp_path / "rules.toml"))
