"""What the mind makes of a place of the study board."""

from typing_extensions import TypedDict

from duelo._app.views.groups import GroupFacts, group_facts
from duelo._app.views.questions import ownership_view
from duelo._explain import explain_move
from duelo._mind import Thinking
from duelo._mind.reader.board import read_groups
from duelo._oracle import Mind
from duelo._rules import Game, Point, move_name, names_of
from duelo._study.board.candidates import EFFORTS, Candidate, candidates
from duelo._text import Translator, purpose_sentence, stake_sentence
from duelo._text.groups import group_sentence
from duelo._text.sentences import joined


class CandidateView(TypedDict):
    """A point or `pass`, White's `lead` after it, and the points that it gives up beside the best.

    `line` starts with the move.
    """

    move: str
    lead: float
    loss: float
    line: list[str]


class AnalysisView(TypedDict):
    """The best moves, the best first, and the likely owner of each point.

    `is_deepest` is false if a greater `depth` may be asked for.
    """

    candidates: list[CandidateView]
    ownership: dict[str, float]
    is_deepest: bool


class GroupStatusView(GroupFacts):
    says: str


class MovePurposeView(TypedDict):
    """Why a move matters. `stones` are those that the words speak of."""

    says: str
    stones: list[str]


def analysis_view(game: Game, mind: Mind, depth: int) -> Thinking[AnalysisView]:
    estimate = yield from mind.estimate(game)
    found = yield from candidates(game, mind, EFFORTS[depth])
    return {
        "candidates": [_candidate_view(candidate, found[0]) for candidate in found],
        "ownership": ownership_view(estimate.ownership),
        "is_deepest": depth == len(EFFORTS) - 1,
    }


def group_views(_: Translator, game: Game, visits: int) -> Thinking[list[GroupStatusView]]:
    """Every group, the largest first."""
    readings = yield from read_groups(game, visits)
    readings.sort(key=lambda reading: reading.group.stones.bit_count(), reverse=True)
    return [{**group_facts(reading), "says": group_sentence(_, reading)} for reading in readings]


def purpose_view(_: Translator, game: Game, point: Point | None) -> Thinking[MovePurposeView]:
    explanation = yield from explain_move(game, point)
    sentences = [purpose_sentence(_, explanation), stake_sentence(_, explanation.reason)]
    return {
        "says": joined(*sentences),
        "stones": names_of(explanation.reason.stones),
    }


def _candidate_view(candidate: Candidate, best: Candidate) -> CandidateView:
    line = [move_name(point) for point in candidate.line]
    return {
        "move": line[0],
        "lead": round(candidate.lead, 1),
        "loss": round(abs(candidate.lead - best.lead), 1),
        "line": line,
    }
