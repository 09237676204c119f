"""Codes and facts into sentences, in Brazilian Portuguese and in English."""

from duelo._text.borders import border_warnings
from duelo._text.chores import chore_sentences
from duelo._text.names import (
    bonus_name,
    character_name,
    color_name,
    controller_name,
    die_label,
    die_name,
    direction_name,
    fence_phrase,
    kind_name,
    region_name,
    seat_name,
    step_name,
    strategy_name,
)
from duelo._text.purposes import (
    allowed_sentence,
    missed_sentence,
    purpose_sentence,
    stake_sentence,
)
from duelo._text.remarks import remark_line
from duelo._text.results import (
    declared_sentence,
    end_sentence,
    komi_sentence,
    recount_notes,
    result_sentence,
)
from duelo._text.stories import story_line
from duelo._text.translator import (
    ENGLISH,
    LANGUAGES,
    PORTUGUESE,
    Translator,
    language_of,
    packed_catalogs,
    system_language,
)
from duelo._text.turns import (
    bonus_sentence,
    line_caption,
    note_sentence,
    reason_sentence,
    step_sentence,
)

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "PORTUGUESE",
    "Translator",
    "allowed_sentence",
    "bonus_name",
    "bonus_sentence",
    "border_warnings",
    "character_name",
    "chore_sentences",
    "color_name",
    "controller_name",
    "declared_sentence",
    "die_label",
    "die_name",
    "direction_name",
    "end_sentence",
    "fence_phrase",
    "kind_name",
    "komi_sentence",
    "language_of",
    "line_caption",
    "missed_sentence",
    "note_sentence",
    "packed_catalogs",
    "purpose_sentence",
    "reason_sentence",
    "recount_notes",
    "region_name",
    "remark_line",
    "result_sentence",
    "seat_name",
    "stake_sentence",
    "step_name",
    "step_sentence",
    "story_line",
    "strategy_name",
    "system_language",
]
