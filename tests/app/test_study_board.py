import asyncio
import random
from pathlib import Path
from xml.etree import ElementTree

import pytest

from duelo import Campaign, Oracle, Person, Ruleset
from duelo._app.operations.analysis import AnalysisBody, GroupsBody, PurposeBody
from duelo._app.operations.study_board import (
    CuttingBody,
    StudyComment,
    StudyMark,
    StudyMoves,
    StudyPlayer,
    StudyStone,
    Whereabouts,
)
from duelo._formats import as_campaign, read_sgf
from duelo._library import Library, StaleRevision, backup
from duelo._rules import BLACK, WHITE, Color, DueloError, IllegalMove, names_of
from duelo._study.board.comparing import holds_all_of
from duelo._study.board.outline import Outline

ANNOTATED = (Path(__file__).parents[1] / "formats" / "reported" / "annotated.sgf").read_bytes()


class Student:
    """Works the study board of one campaign, and keeps the last view."""

    def __init__(self, app, do, campaign):
        if isinstance(campaign, bytes):
            campaign = as_campaign(read_sgf(campaign))
        self.app, self.do, self.id = app, do, app.library.add(campaign)
        self.go()

    @property
    def campaign(self):
        return self.app.library.get(self.id).campaign

    @property
    def name(self):
        return self.view["place"]["name"]

    def ask(self, operation, **request):
        async def asking():
            return await self.do(operation, id=self.id, **request)

        return asyncio.run(asking())

    def go(self, node=None, **where):
        self.view = self.ask("view_study", body=Whereabouts(node=node, **where))
        return self.view

    def edit(self, operation, body):
        self.view = self.ask(operation, node=self.name, body=body)
        return self.view

    def play(self, moves, first=None):
        return self.edit("study_moves", StudyMoves(moves=moves.split(), first=first))

    def write(self, text, was=""):
        return self.edit("study_comment", StudyComment(text=text, was=was))["notes"]["comment"]

    def mark(self, point, kind):
        return self.edit("study_mark", StudyMark(point=point, kind=kind))["notes"]

    def sgf(self):
        return self.ask("export_record", format="sgf").data

    def change_log(self, change):
        campaign, revision = self.app.library.get(self.id)
        self.app.save(self.id, change(campaign), revision)


@pytest.fixture
def study(app, do):
    return lambda campaign: Student(app, do, campaign)


def played(moves, **rules):
    campaign = Campaign.start(Ruleset(size=9, **rules), black=Person(), seed=1)
    for move in moves.split():
        campaign = campaign.play(move)
    return campaign


def choices(view):
    return [place["move"] for place in view["next"]]


def test_a_teachers_notes_and_variations_are_shown(study):
    student = study(ANNOTATED)
    assert student.view["notes"]["comment"] == "Notas da aula"
    fork = student.go(turns=4)
    assert choices(fork) == ["E3", "C7"]
    assert student.go(turns=5)["notes"]["shapes"] == [{"kind": "triangle", "points": ["E3"]}]
    aside = student.go(fork["next"][1]["name"])
    assert (aside["notes"]["comment"], aside["moves_aside"]) == ("Uma variação", 1)
    assert student.go(fork["place"]["name"], towards=aside["line"][-1])["line"] == aside["line"]
    drawn = {(place["column"], place["row"]) for place in aside["tree"]}
    assert len(drawn) == len(aside["tree"]) == 23


def test_set_ups_labels_arrows_and_senseless_variations_are_shown(study):
    student = study(
        b"(;SZ[9]GC[Aula]AB[aa]PL[W]N[Problema]LB[bb:1:a]L[cc]AR[aa:bb][aa:zz]"
        b"(;W[ee]BM[1])(;AE[aa]AW[ba]PL[B];B[ba])(;AW[ba][ab]))"
    )
    notes = student.view["notes"]
    assert notes["remarks"] == ["Problema", "Aula"]
    assert notes["labels"] == {"B8": "1:a", "C7": "A"}
    assert notes["strokes"] == [{"start": "A9", "end": "B8", "arrow": True}]
    move, set_up, stifled = student.view["next"]
    assert student.go(move["name"])["notes"]["remarks"] == ["A bad move."]
    assert student.go(set_up["name"])["frame"]["board"][0] == ".W......."
    assert student.go(student.view["line"][-1])["frame"]["board"][0] == ".B......."
    with pytest.raises(DueloError, match="A9 has no liberty"):
        student.ask("analyse_node", node=stifled["name"], body=AnalysisBody())


def test_studying_leaves_the_log_alone_and_the_log_leaves_the_study(study):
    student = study(played("C3 G7 C7"))
    events = student.campaign.events
    student.go(turns=1)
    student.play("G7")
    assert student.campaign.details.tree is None
    student.play("E5 E4")
    student.write("Uma ideia")
    idea = student.name
    with pytest.raises(IllegalMove, match="E5 already holds"):
        student.play("A1 E5")
    assert student.campaign.events == events

    student.change_log(lambda campaign: campaign.undo().undo().play("G3"))
    assert choices(student.go(turns=1)) == ["G3", "G7"]
    assert student.go(idea)["notes"]["comment"] == "Uma ideia"


def test_moves_after_the_end_leave_the_game_and_its_result_as_they_were(study):
    student = study(played("C3 G7").resign())
    student.go(turns=2)
    assert student.play("D4 D5", first=BLACK)["frame"]["to_move"] == BLACK
    plain = read_sgf(student.sgf().replace(b"DUELO", b"XUELO"))
    assert (len(plain.game.moves()), plain.details.fact("RE")) == (2, "B+R")


def test_a_campaign_that_ends_within_a_studied_line_is_exported_as_it_ended(study):
    student = study(played("C3 G7"))
    student.play("D4 D5 E5")
    student.change_log(lambda campaign: campaign.play("D4").resign())
    plain = read_sgf(student.sgf().replace(b"DUELO", b"XUELO"))
    assert (len(plain.game.moves()), plain.details.fact("RE")) == (3, "W+R")
    record = read_sgf(student.sgf())
    assert (record.campaign, record.warnings) == (student.campaign, ())
    assert holds_all_of(record.campaign, student.campaign)


def test_a_position_with_no_moves_comes_back_with_its_study(study):
    student = study(played(""))
    student.play("D4 D5")
    record = read_sgf(student.sgf())
    assert (record.campaign, record.warnings) == (student.campaign, ())
    assert record.details.tree == student.campaign.details.tree


def test_either_side_plays_on_when_the_stock_has_run_out(study):
    student = study(played("C3 G7", stock=1))
    student.go(turns=2)
    assert student.play("D4 D5")["frame"]["last"] == "D5"


def test_a_deleted_variation_can_be_put_back(study):
    student = study(ANNOTATED)
    tree = student.campaign.details.tree
    main, aside = student.go(turns=4)["next"]
    with pytest.raises(DueloError, match="cannot be deleted"):
        student.ask("delete_variation", node=main["name"])
    deletion = student.ask("delete_variation", node=aside["name"])
    assert choices(deletion) == ["E3"]
    with pytest.raises(StaleRevision):
        student.ask("study_moves", node=aside["name"], body=StudyMoves(moves=["A1"]))
    student.edit("restore_variation", CuttingBody(**deletion["cutting"]))
    assert student.campaign.details.tree == tree


def test_marks_replace_each_other_and_labels_count_on(study):
    student = study(played("C3"))
    student.mark("C3", "triangle")
    assert student.mark("C3", "square")["shapes"] == [{"kind": "square", "points": ["C3"]}]
    for point, kind in (("C3", "letter"), ("D4", "letter"), ("E5", "number"), ("D4", "letter")):
        notes = student.mark(point, kind)
    assert (notes["shapes"], notes["labels"]) == ([], {"C3": "A", "E5": "1"})
    with pytest.raises(IllegalMove, match="outside"):
        student.mark("T19", "circle")


def test_stones_that_are_set_up_share_one_node(study):
    student = study(played("C3"))
    for point, color in (("A1", WHITE), ("A2", BLACK), ("C3", BLACK)):
        view = student.edit("study_stone", StudyStone(point=point, color=color))
    assert view["frame"]["board"][6:] == [".........", "B........", "W........"]
    assert len(view["line"]) == 3
    with pytest.raises(IllegalMove, match="no liberty"):
        student.edit("study_stone", StudyStone(point="B1", color=BLACK))


def test_two_pages_that_write_one_comment_lose_nothing(study):
    student = study(ANNOTATED)
    was = "Notas da aula"
    student.write(f"{was} 1", was)
    assert student.write(f"{was} 12", was) == f"{was} 12"
    assert student.write("Outra", was) == f"{was} 12\n\nOutra"
    assert student.write("Outra", was) == f"{was} 12\n\nOutra"


def test_a_comment_stays_text_and_keeps_to_the_readers_limit(study):
    student = study(played("C3"))
    text = "<b>] \\ (;FF[4]GM[1]SZ[5]) 囲碁\n\n;W[aa]"
    assert student.write(text) == text
    with pytest.raises(DueloError, match="at most 1 MB"):
        student.write("]" * 600_000, text)
    assert Outline(read_sgf(student.sgf()).campaign).log[-1].node.comment == text


@pytest.mark.parametrize("seed", range(6))
def test_any_study_comes_back_from_its_sgf(study, seed):
    chance = random.Random(seed)
    student = study(ANNOTATED if seed % 2 else played("C3 G7 C7 G3"))
    for step in range(14):
        student.go(chance.choice(student.view["tree"])["name"])
        outline = Outline(student.campaign)
        position = outline.game_at(outline.named(student.name)).position
        point = chance.choice(names_of(position.legal_points()))
        kind = chance.randrange(6)
        if kind == 0:
            student.write(f"nota {step}")
        elif kind == 1:
            student.mark(point, chance.choice(["circle", "letter"]))
        elif kind == 2 and student.campaign.can_undo:
            student.change_log(Campaign.undo)
        elif kind == 3:
            student.edit("study_stone", StudyStone(point=point, color=position.to_move))
        else:
            student.play(point, chance.choice([None, *Color]))
    record = read_sgf(student.sgf())
    assert (record.campaign, record.warnings) == (student.campaign, ())
    assert holds_all_of(record.campaign, student.campaign)
    assert holds_all_of(student.campaign, record.campaign)


def test_a_backup_brings_later_study_and_never_takes_any_away(study, app):
    student = study(played("C3 G7"))
    early = backup.make_backup(app.library).data
    student.write("Primeira")
    late = backup.make_backup(app.library).data
    assert backup.restore_backup(app.library, early).known == [student.id]
    assert student.go()["notes"]["comment"] == "Primeira"
    with Library.in_memory() as other:
        backup.restore_backup(other, early)
        assert backup.restore_backup(other, late).continued == [student.id]
        assert other.get(student.id).campaign.details.tree == student.campaign.details.tree
    student.write("Segunda", "Primeira")
    assert len(backup.restore_backup(app.library, late).copied) == 1


def test_only_an_unfinished_campaign_counts_a_hint_and_a_picture_never_does(study, app, do):
    campaign = Campaign.start(Ruleset(size=9), black=Oracle(), seed=1).play("C3")
    student = study(campaign)
    student.play("D4")
    assert student.campaign.hints == 1
    assert study(campaign.resign()).campaign.hints == 0
    student.id = app.library.add(campaign)
    assert student.ask("get_picture").media_type == "image/svg+xml"
    assert student.campaign.hints == 0


def test_a_picture_is_well_formed_whatever_its_texts_hold(study):
    student = study("(;CA[UTF-8]SZ[9]GN[<a\uffff&]PW[\ufffeAna]LB[cc:\uffffx])".encode())
    texts = set(ElementTree.fromstring(student.ask("get_picture").data).itertext())
    assert {"<a&", "x"} <= texts


def test_the_analysis_finds_a_capture_and_says_why(study):
    student = study(b"(;SZ[9]AW[cc:cf][ed:ee][dc]AB[dd:df][gc][gg]AW[ef]PL[W])")
    analysis = student.ask("analyse_node", node=student.name, body=AnalysisBody(depth=1))
    losses = [candidate["loss"] for candidate in analysis["candidates"]]
    assert losses == sorted(losses)
    assert len(analysis["ownership"]) == 81
    student.play(" ".join(analysis["candidates"][0]["line"]))
    assert student.view["moves_aside"] > 1
    purpose = student.ask("explain_candidate", node="start", body=PurposeBody(move="D3"))
    assert "three" in purpose["says"]
    groups = student.ask("read_node_groups", node="start", body=GroupsBody())
    assert sum(len(group["stones"]) for group in groups) == 13


def test_an_analysis_stops_when_its_page_asks_another_or_leaves(study, do, platform):
    id = study(played("C3")).id

    async def leave():
        request = {"id": id, "node": "start", "body": AnalysisBody(watcher="tab", depth=3)}
        first = do("analyse_node", **request)
        await platform.after(3)
        second = do("analyse_node", **request)
        await platform.after(3)
        await do("stop_analysis", watcher="tab")
        return await asyncio.gather(first, second, return_exceptions=True)

    assert [type(outcome) for outcome in asyncio.run(leave())] == [StaleRevision] * 2
    assert platform.evaluations < 20


def test_a_variation_is_played_on_against_the_oraculo(study):
    student = study(played("C3 G7 C7"))
    student.go(turns=2)
    board = student.play("E5 E4 D4")["frame"]["board"]
    other = student.ask("play_from_study", node=student.name, body=StudyPlayer(person="Bia"))
    assert other["frame"]["board"] == board
    assert other["frame"]["sides"]["white"]["name"] == "Bia"
