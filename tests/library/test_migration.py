"""Every version of the schema opens whole."""

import sqlite3

import pytest

from duelo import Campaign
from duelo._library import Library, LibraryError, Options, export_text, schema
from duelo._rules import Point
from duelo._text import Translator
from tests.library.samples import change, load_dump, outcomes, run_sql


@pytest.fixture(params=["schema-1-household.sql", "schema-2.sql", "schema-3.sql"])
def household(request, tmp_path):
    load_dump(tmp_path, request.param)
    with Library.open(tmp_path) as library:
        yield library


def sgf(library, id):
    return export_text(Translator("en"), library, id, sgf=True)


def test_a_campaign_of_schema_1_goes_on(tmp_path):
    load_dump(tmp_path, "schema-1.sql")
    with Library.open(tmp_path) as library:
        campaign, revision = library.get(1)
        assert (campaign.turns[0].move, len(campaign.turns[1].rolled)) == (Point.parse("C3"), 16)
        assert library.options(1) == Options(table=True, coach=True)
        assert library.notes("Ana") == {"lesson": 3}
        assert library.save(1, campaign.undo(), revision) == revision + 1
        assert "a comment" in sgf(library, 2)


def test_the_spellings_of_a_name_are_merged_with_nothing_lost(household):
    assert household.people.names() == ["", "Ana", "José"]
    assert set(household.notes("Ana")) == {"lesson:ko", "puzzle:run"}
    assert outcomes(household, "Ana") == ["loss", "win", "win"]
    assert (set(household.notes("")), outcomes(household, "")) == ({"lesson:ko"}, ["loss"])
    change(household, 5, Campaign.resign)
    assert outcomes(household, "José") == ["loss", "loss"]


def test_an_old_rank_outlasts_the_bin(household):
    assert household.empty_bin() == 1
    assert household.progress("Ana").ranks == {"aprendiz": 2, "iniciado": 3}


def test_an_old_import_gets_its_result_and_its_name(household):
    on_time, counted = household.entry(7), household.entry(8)
    assert (on_time.title, on_time.winner, on_time.way) == ("final", "white", "time")
    assert (counted.title, counted.winner, counted.margin) == ("Second round", "black", 2.5)


def test_an_old_import_keeps_its_notes_through_play(household):
    change(household, 7, lambda campaign: campaign.undo().play("A1"))
    text = sgf(household, 7)
    for kept in ("a comment", "better", "TR[cc]", "BR[3k]", "DT[2024-05-01]", "Club final"):
        assert kept in text
    household.rename(7, "Mine")
    assert "GN[Mine]" in sgf(household, 7)


def test_a_migration_that_fails_late_changes_nothing(tmp_path):
    file = load_dump(tmp_path, "schema-1-household.sql")
    run_sql(
        file,
        "CREATE TRIGGER stop BEFORE INSERT ON events WHEN new.campaign = 8"
        " BEGIN SELECT raise(ABORT, 'no room'); END",
    )
    before = dump(file)
    with pytest.raises(LibraryError, match="no room"):
        Library.open(tmp_path)
    assert dump(file) == before


def test_the_last_dump_has_the_present_tables(tmp_path, library):
    file = load_dump(tmp_path, f"schema-{len(schema.MIGRATIONS)}.sql")
    assert tables(file) == tables(library.folder / "library.sqlite")


def dump(file):
    connection = sqlite3.connect(file)
    lines = [*connection.iterdump(), connection.execute("PRAGMA user_version").fetchone()]
    connection.close()
    return lines


def tables(file):
    return {line for line in dump(file)[:-1] if line.startswith("CREATE")}
