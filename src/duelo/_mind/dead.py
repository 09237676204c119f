"""Which stones are dead when play has stopped."""

from __future__ import annotations

import numpy as np

from duelo._mind.features import Scene
from duelo._mind.network import Thought
from duelo._mind.survey import Survey
from duelo._rules import Board, Mask


def dead_stones(board: Board) -> Thought[Mask]:
    """The dead chains. Only the stones matter: not who is to move, nor who has passed."""
    scene = Scene(board.size, board.white, board.black)
    ownership = np.zeros((board.size, board.size), np.float32)
    for symmetry in range(8):
        ownership += (yield scene._replace(symmetry=symmetry)).ownership / 16
        ownership -= (yield scene.after_pass()._replace(symmetry=symmetry)).ownership / 16
    survey = Survey.of(scene, ownership, given_up=0.1)
    return (board.white | board.black) & ~survey.my_living & ~survey.their_living
