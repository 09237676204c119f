import pytest

from duelo import RulesError, Ruleset
from duelo._rules import BLACK, WHITE, handicap_points, most_handicap, opener, white_komi


def test_the_default_is_the_book_as_printed():
    rules = Ruleset()
    assert rules == Ruleset.preset("book")
    assert (rules.size, rules.stock, opener(rules), white_komi(rules)) == (20, 200, WHITE, 6.5)
    assert rules.level_sizes == {
        "aprendiz": 8,
        "iniciado": 10,
        "iluminado": 13,
        "mestre": 16,
        "mago": 20,
    }


@pytest.mark.parametrize(
    ("settings", "komi"),
    [
        ({"komi_to": "second"}, -6.5),
        ({"komi_to": "second", "first": "black"}, 6.5),
        ({"komi_to": "first", "first": "black"}, -6.5),
        ({"komi_to": "black", "komi": 3}, -3),
    ],
)
def test_who_is_paid_the_komi(settings, komi):
    assert white_komi(Ruleset(**settings)) == komi


def test_balanced_pays_the_side_that_moves_second():
    assert Ruleset.preset("Balanced") == Ruleset(komi_to="second")


def test_settings_are_read_as_people_write_them():
    written = {"Size": "9", "KOMI": "5,5", "first": " Black", "hunt-turns": 2.0, "leaning": "False"}
    written["elements"] = {"Água": "Conexão", "fogo": "CAPTURA"}
    clean = Ruleset(size=9, komi=5.5, first="black", hunt_turns=2, leaning=False)
    assert Ruleset.from_dict(written) == clean.replace(
        elements={"agua": "conexao", "fogo": "captura"}
    )


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"size": 4}, "size must be a whole number from 5 to 20"),
        ({"size": 21}, "5 to 20"),
        ({"size": 8.5}, "whole number"),
        ({"size": True}, "not “true”"),
        ({"size": 10**5000}, "size must"),
        ({"komi": float("nan")}, "komi must be a number"),
        ({"komi": "inf"}, "komi must be a number"),
        ({"komi": 401}, "-400 to 400"),
        ({"stock": -1}, "stock must"),
        ({"kommi": 1}, "Did you mean komi"),
        ({"size": 9, "SIZE": 9}, "twice"),
        ({"pool": "sixten"}, "Did you mean sixteen"),
        ({"first": 1}, "Use one of: white, black"),
        ({"precision_faces": []}, "precision_faces must list"),
        ({"precision_faces": [7]}, "0 to 6"),
        ({"elements": {"agua": "conexao"}}, "different strategy"),
        ({"elements": "agua"}, "must be a table"),
        ({"level_sizes": {"mago": 21}}, "level_sizes.mago"),
        ({"size": 5, "handicap": 5}, "0 to 4"),
        ({"stock": 2, "handicap": 3}, "stock is too small"),
    ],
)
def test_a_bad_setting_names_its_cause(settings, cause):
    with pytest.raises(RulesError, match=cause):
        Ruleset.from_dict(settings)


def test_every_setting_survives_a_dict():
    rules = Ruleset(size=7, precision_faces=[5, 6], level_sizes=[5, 6, 7, 8, 9])
    assert Ruleset.from_dict(rules.to_dict()) == rules
    assert rules.level_sizes["mago"] == 9
    assert hash(rules) == hash(rules.replace())


@pytest.mark.parametrize("size", range(5, 21))
def test_handicap_stones_fit_every_size(size):
    for stones in range(most_handicap(size) + 1):
        points = set(handicap_points(size, stones))
        assert len(points) == stones
        assert all(0 < p.row < size - 1 and 0 < p.column < size - 1 for p in points)


def test_handicap_follows_gos_pattern_and_gives_the_other_side_the_move():
    assert {str(p) for p in handicap_points(19, 5)} == {"D4", "Q16", "D16", "Q4", "K10"}
    assert opener(Ruleset(handicap=2, handicap_to="white")) is BLACK
