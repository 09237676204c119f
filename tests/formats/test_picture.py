from xml.etree import ElementTree

from duelo._cli.main import main
from duelo._formats import read_sgf
from duelo._formats.figures import numbered_figure
from duelo._formats.picture import picture_svg
from duelo._rules import Pair
from duelo._text import Translator

KO = b"(;SZ[5]GN[Ko]AB[ba][ab][bc]AW[ca][db][cc];W[bb];B[cb];W[];B[bb])"


def texts(svg):
    found = ElementTree.fromstring(svg).findall("{*}text")
    return [text.text.replace("\xa0", " ") for text in found]


def test_a_numbered_game_keeps_each_first_stone_and_lists_the_other_moves():
    figure = numbered_figure(read_sgf(KO).game.line())
    assert {str(point): label for point, label in figure.labels.items()} == {"B4": "1", "C4": "2"}
    assert figure.board.rows()[1] == "BWBW."
    svg = picture_svg(Translator(), figure, "<Ana>\0 & Bia", Pair("</text>", ""))
    assert texts(svg)[-3:] == ["White: </text>", "4 moves.", "3 passes, 4 at 1"]


def test_the_command_draws_a_position_and_refuses_another_format(tmp_path, capsys):
    record, out = tmp_path / "ko.sgf", tmp_path / "ko.svg"
    record.write_bytes(KO)
    assert main(["picture", str(record), "--move", "1", "--out", str(out)]) == 0
    assert texts(out.read_text("utf-8"))[-2:] == ["Ko", "After move 1."]
    assert out.read_text("utf-8").count('r="47"') == 7
    assert main(["picture", str(record), "--out", str(tmp_path / "ko.png")]) == 2
    assert "must end in .svg" in capsys.readouterr().err
