"""Whether one state of a campaign has all the study that another has."""

from __future__ import annotations

from duelo._campaign import Campaign, Node
from duelo._study.board.outline import Outline


def holds_all_of(campaign: Campaign, other: Campaign) -> bool:
    """Whether it has every variation, comment and mark of the other. The logs are not compared."""
    outline, others = Outline(campaign), Outline(other)
    for place in others.root.walk():
        own = outline.named(place.name)
        if own is None:
            if place.node.has_notes or not others.is_played(place):
                return False
        elif not _has_notes_of(own.node, place.node):
            return False
    return True


def _has_notes_of(node: Node, other: Node) -> bool:
    marks = dict(node.marks)
    return (
        other.comment in node.comment
        and not any(points & ~marks.get(shape, 0) for shape, points in other.marks)
        and set(other.labels) <= set(node.labels)
        and set(other.other) <= set(node.other)
    )
