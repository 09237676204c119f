import pytest


@pytest.fixture
def split_board(tmp_path):
    """A settled 7×7 game, with one lost white stone at F4."""
    (tmp_path / "split.sgf").write_text(
        "(;SZ[7]KM[6.5]PW[Ana]AW[ca:cg][fd]AB[da:dg][eb][fb][gb][ef][ff][gf][ec:ee])"
    )
    return "split.sgf"
