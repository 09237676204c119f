"""A campaign in play: thinking, saving each turn, and the view that a screen draws.

`host` changes campaigns, `thinkers` runs the mind for it, and the rest turn a campaign into plain
data with its sentences. Nothing here knows of HTTP.
"""

from duelo._live.frames import View, frame_at, turn_list, turn_view
from duelo._live.host import Host
from duelo._live.questions import advice_view, caution_view, estimate_view, offer_view
from duelo._live.starts import branch, ready_to_count
from duelo._live.thinkers import MAX_JOBS, Busy, Thinkers
from duelo._live.view import campaign_view, entry_view

__all__ = [
    "MAX_JOBS",
    "Busy",
    "Host",
    "Thinkers",
    "View",
    "advice_view",
    "branch",
    "campaign_view",
    "caution_view",
    "entry_view",
    "estimate_view",
    "frame_at",
    "offer_view",
    "ready_to_count",
    "turn_list",
    "turn_view",
]
