"""Every operation that a player can ask for, with its typed request and reply.

`table` lists the operations, whose handlers are in `operations`. `views` make their replies, and
`app` holds what they share. Nothing here knows how a request arrives, or starts a thread.
"""

from duelo._app.access import (
    OWNER,
    Address,
    Caller,
    check_access,
    check_help,
    invitation_for,
    not_invited_to_that,
)
from duelo._app.app import App
from duelo._app.errors import Busy, Forbidden, status_of
from duelo._app.jobs import MAX_JOBS
from duelo._app.platform import Blocking, Platform
from duelo._app.table import (
    MAX_BODY_BYTES,
    Download,
    Operation,
    Role,
    all_operations,
    operation_named,
)

__all__ = [
    "MAX_BODY_BYTES",
    "MAX_JOBS",
    "OWNER",
    "Address",
    "App",
    "Blocking",
    "Busy",
    "Caller",
    "Download",
    "Forbidden",
    "Operation",
    "Platform",
    "Role",
    "all_operations",
    "check_access",
    "check_help",
    "invitation_for",
    "not_invited_to_that",
    "operation_named",
    "status_of",
]
