"""The refusals of `_app`, and the status by which the page tells one kind from another."""

from __future__ import annotations

from duelo._library import LibraryError, NoSuchCampaign, NoSuchPerson, StaleRevision
from duelo._rules import DueloError


class Busy(DueloError):
    """No thinking can be done now. Asking again later may work."""


class Forbidden(DueloError):
    """A request that its sender may not make."""


_BAD_INPUT = 422
_STATUSES = {
    Forbidden: 403,
    NoSuchCampaign: 404,
    NoSuchPerson: 404,
    StaleRevision: 409,
    Busy: 429,
    LibraryError: 503,
}


def status_of(error: DueloError) -> int:
    """The refusal's HTTP status. The phone edition gives the page the same numbers."""
    matching = (status for kind, status in _STATUSES.items() if isinstance(error, kind))
    return next(matching, _BAD_INPUT)
