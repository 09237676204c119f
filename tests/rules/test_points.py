import pickle

import pytest

from duelo import DueloError, Ko, Point
from duelo._rules import around, parts_of, square, widened, within
from tests.support import mask, named


@pytest.mark.parametrize(
    ("text", "column", "row"),
    [("A1", 0, 0), ("d4", 3, 3), (" J10 ", 8, 9), ("U20", 19, 19), ("H 08", 7, 7)],
)
def test_points_are_named_as_in_gtp(text, column, row):
    point = Point.parse(text)
    assert (point.column, point.row) == (column, row)
    assert Point.parse(f"{point}") is point


@pytest.mark.parametrize("text", ["", "D", "4", "D0", "D21", "V1", "D4x", "4D", "D٤", "D-4"])
def test_other_text_is_not_a_point(text):
    with pytest.raises(DueloError, match="is not a point"):
        Point.parse(text)


def test_column_i_is_explained():
    with pytest.raises(DueloError, match="skip I"):
        Point.parse("I5")


def test_a_bad_point_is_quoted_short_and_harmless():
    with pytest.raises(DueloError) as caught:
        Point.parse("\x1b[2J" + "x" * 1000)
    assert "\x1b" not in str(caught.value)
    assert len(str(caught.value)) < 200


def test_the_first_point_is_not_mistaken_for_a_pass():
    assert Point.parse("A1")


def test_sets_do_not_wrap_round_the_edge():
    assert named(around(mask("U10"))) == {"T10", "U9", "U11"}
    assert named(around(mask("A1"))) == {"A2", "B1"}
    assert named(widened(mask("U20"))) == {"T19", "T20", "U19", "U20"}
    assert len(list(parts_of(mask("U1 A2")))) == 2


def test_steps_are_manhattan_distances():
    assert within(mask("K10"), 2).bit_count() == 13
    assert within(mask("A1"), 38) == square(20)


def test_errors_cross_process_boundaries_whole():
    error = pickle.loads(pickle.dumps(Ko("{point} is {what}", point=Point.parse("D4"), what="{x}")))
    assert (type(error), str(error)) == (Ko, "D4 is {x}")
