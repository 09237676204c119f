"""All that a screen needs to draw a campaign and offer its next step, so that it needs no rules."""

import time

from typing_extensions import TypedDict

from duelo._app.links.copies import copy_at
from duelo._app.thoughts import needs_thought
from duelo._app.views.count import CountView, count_view
from duelo._app.views.dice import DiceDue, dice_due
from duelo._app.views.duel import DuelView, duel_view
from duelo._app.views.frames import FrameView, frame_view, illegal_points
from duelo._app.views.link import LinkView, link_view
from duelo._app.views.rules import RulesView, rules_view
from duelo._campaign import Campaign, Phase, first_fixable
from duelo._library import BREAK_SECONDS, Entry, Library, Options, Stored
from duelo._oracle.mirror import has_copied
from duelo._study.ranks import was_cut_short
from duelo._text import Translator


class OptionsView(TypedDict):
    table: bool
    real_dice: bool
    coach: bool


class ChapterTag(TypedDict):
    number: int
    twist: str


class CampaignView(TypedDict):
    """A campaign as it stands.

    `pass_ends` is true if a pass would be the second in a row, and `aided` if a hint, an undo or an
    overruled mark was used. `illegal` says why each empty point that cannot be played cannot.
    `deleted` is true while it is in the bin. `rank_earned` is the level whose rank this win earned.
    Turns before `first_fixable` cannot be corrected, since the board was edited after them.
    `chapter` is set in a duel of the journey.
    `duel` is there if a friend plays from another device, and then no option is on. `link` is
    there too if the moves travel by link.
    """

    id: int
    revision: int
    title: str
    deleted: bool
    chapter: ChapterTag | None
    rank_earned: str | None
    won_by_copying: bool
    cut_short: bool
    options: OptionsView
    seconds: float
    rules: RulesView
    phase: Phase
    needs_thought: bool
    pass_ends: bool
    aided: bool
    can_undo: bool
    first_fixable: int
    illegal: dict[str, str]
    dice: DiceDue | None
    count: CountView | None
    frame: FrameView
    duel: DuelView | None
    link: LinkView | None


def campaign_view(
    _: Translator, library: Library, id: int, stored: Stored | None = None
) -> CampaignView:
    with library.transaction():
        campaign, revision = stored or library.get(id)
        entry, duel = library.entry(id), library.duels.get(id)
        copy = copy_at(library, id) if duel else None
        options = Options() if duel else library.options(id)
    waited = time.time() - entry.updated
    playing = campaign.phase is Phase.PLAYING
    return {
        "id": id,
        "revision": revision,
        "title": entry.title,
        "deleted": bool(entry.deleted),
        "chapter": _chapter_tag(_, entry),
        "won_by_copying": _won_by_copying(campaign),
        "cut_short": was_cut_short(campaign.game),
        "rank_earned": library.results.rank_earned_by(id) if entry.finished else None,
        "options": {"table": options.table, "real_dice": options.real_dice, "coach": options.coach},
        "seconds": entry.seconds + (waited if 0 < waited <= BREAK_SECONDS and playing else 0),
        "rules": rules_view(campaign.rules),
        "phase": campaign.phase,
        "needs_thought": needs_thought(campaign),
        "pass_ends": playing and campaign.state.passes == 1,
        "aided": bool(entry.hints or entry.undos or entry.overruled),
        "can_undo": campaign.can_undo,
        "first_fixable": first_fixable(campaign),
        "illegal": illegal_points(_, campaign.game.position) if playing else {},
        "dice": dice_due(campaign) if playing else None,
        "count": count_view(_, campaign),
        "frame": frame_view(_, campaign),
        "duel": duel_view(duel, campaign) if duel else None,
        "link": link_view(_, copy) if copy else None,
    }


def _chapter_tag(_: Translator, entry: Entry) -> ChapterTag | None:
    if entry.chapter is None:
        return None
    from duelo._app.journey import chapter_of

    chapter = chapter_of(entry)
    return None if chapter is None else {"number": chapter.number, "twist": chapter.twist.told(_)}


def _won_by_copying(campaign: Campaign) -> bool:
    score = campaign.score if campaign.phase is Phase.FINISHED else None
    return (
        score is not None and score.winner is not None and has_copied(campaign.game, score.winner)
    )
