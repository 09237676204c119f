import errno
import os

import pytest

from duelo import Campaign, RecordError, Ruleset, load, save

CAMPAIGN = Campaign.start(Ruleset(size=5), seed=1).play("C3")


@pytest.mark.parametrize(("name", "start"), [("a.json", "{"), ("a.sgf", "(;"), ("ã b.SGF", "(;")])
def test_the_name_picks_the_format_and_the_content_tells_it(tmp_path, name, start):
    path = tmp_path / name
    save(CAMPAIGN, path)
    assert path.read_text("utf-8").startswith(start)
    assert load(path.rename(tmp_path / "plain")) == CAMPAIGN


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(OSError(errno.ENOSPC, "full"), RecordError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(
    tmp_path, monkeypatch, failure, raised
):
    def fail(_):
        raise failure

    path = tmp_path / "a.json"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised):
        save(CAMPAIGN, path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(os.name != "posix", reason="needs links and file modes")
def test_saving_keeps_a_link_and_the_mode_of_its_file(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(0o600)
    link.symlink_to(real)
    save(CAMPAIGN, link)
    assert (link.is_symlink(), real.stat().st_mode & 0o777, load(real)) == (True, 0o600, CAMPAIGN)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("a.txt", "must end in .json or .sgf"),
        ("missing/a.sgf", "no such file or folder"),
        ("folder.json", "Cannot write"),
        ("a\0.json", "not a possible name"),
    ],
)
def test_a_name_that_cannot_be_written(tmp_path, name, cause):
    (tmp_path / "folder.json").mkdir()
    with pytest.raises(RecordError, match=cause):
        save(CAMPAIGN, tmp_path / name)


def test_a_file_that_cannot_be_read(tmp_path):
    with pytest.raises(RecordError, match=r"gone\.sgf: there is no such file"):
        load(tmp_path / "gone.sgf")
    with pytest.raises(RecordError, match="Cannot read"):
        load(tmp_path)
