"""Showing an address to another device."""

from typing import Annotated

from annotated_types import MaxLen
from typing_extensions import TypedDict

from duelo._app.app import App
from duelo._app.bodies import Body
from duelo._app.table import operation
from duelo._rules import DueloError
from duelo._text import Translator

MAX_QR_TEXT = 100_000


class QrText(Body):
    text: Annotated[str, MaxLen(MAX_QR_TEXT)]


class QrCode(TypedDict):
    """The rows from the top, with `1` for a dark module and `0` for a light one, and no margin."""

    rows: list[str]


@operation("POST", "/qr-codes")
def make_qr_code(app: App, _: Translator, *, body: QrText) -> QrCode:
    """The QR code of a text."""
    import segno

    try:
        # Trying all eight masks would take a phone seconds, and any of them can be scanned.
        code = segno.make_qr(body.text.encode(errors="replace"), error="L", mask=2)
    except segno.DataOverflowError as error:
        raise DueloError("This link is too long for a QR code. Share or copy it.") from error
    return {"rows": ["".join(map(str, row)) for row in code.matrix]}
