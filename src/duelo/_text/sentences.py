"""Putting sentences together."""

from __future__ import annotations


def joined(*sentences: str | None) -> str:
    """The sentences as one text, without those that are empty."""
    return " ".join(filter(None, sentences))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
