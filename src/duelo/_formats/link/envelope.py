"""A link's outer layer: its version, its length, its packed bytes and their checksum."""

from __future__ import annotations

import base64
import binascii
import re
import unicodedata
import zlib
from collections.abc import Iterable
from urllib.parse import unquote

from duelo._rules import RecordError

VERSION = 1
PREFIX = "#/link/"

MAX_TEXT = 200_000
"""Characters of a link and the text around it."""
MAX_SEALED = 30_000
"""Characters of a link after its version and length."""
MAX_UNPACKED = 512 << 10
"""Bytes."""

_CHECKSUM_DIGITS = 8
_RAW_DEFLATE = -zlib.MAX_WBITS
_VERSION = re.compile(r"[0-9]{1,9}(?=\.)")
_PARTS = re.compile(r"[0-9]+\.(?P<length>[0-9]{1,9})\.(?P<sealed>[A-Za-z0-9_-]*)")
_UNFINISHED_HEAD = re.compile(r"[0-9]*(\.[0-9]*)?(…|\.\.\.)?")
_ADDRESS = re.compile(r"(?P<site>https://[\w.:-]{1,200}/[\w./%~-]{0,200})(\?\S*)?", re.ASCII)


def seal(pieces: Iterable[bytes]) -> str:
    """The fragment that holds these bytes. Each piece is packed with a code of its own."""
    pieces = list(pieces)
    packed = b"".join(map(_deflated, pieces)) + zlib.compress(b"", wbits=_RAW_DEFLATE)
    data = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    sealed = data + _checksum(data)
    if len(sealed) > MAX_SEALED or sum(map(len, pieces)) > MAX_UNPACKED:
        raise RecordError("This campaign is too long for a link. Export it as a file.")
    return f"{PREFIX}{VERSION}.{len(sealed)}.{sealed}"


def unseal(text: str) -> bytes:
    """The bytes in the text's last link, which may be broken over lines."""
    if len(text) > MAX_TEXT:
        raise RecordError("Paste at most {most} characters.", most=MAX_TEXT)
    _before, prefix, written = _visible(text).rpartition(PREFIX)
    if not prefix:
        raise RecordError("There is no link to a campaign in this text.")
    return _inflated(_checked_data(written))


def address_in(text: str) -> str:
    """The HTTPS address of the site that the text's last link opens, or an empty text."""
    before = _visible(text).rpartition(PREFIX)[0]
    found = _ADDRESS.fullmatch(before[before.rfind("https://") :])
    return found["site"] if found else ""


def _visible(text: str) -> str:
    """The text without the escapes and the invisible marks that programs add to an address."""
    shown = "".join(c for c in text if unicodedata.category(c) != "Cf")
    return shown if PREFIX in shown else unquote(shown)


def _checked_data(written: str) -> str:
    """The base64 in what follows the prefix."""
    first_word = re.split(r"\s", written, maxsplit=1)[0]
    joined = re.sub(r"[\s>]", "", written)
    version = _VERSION.match(joined)
    if version and int(version[0]) > VERSION:
        raise RecordError(
            "This link is from a newer version of the game. Update Duelo Sob Águas to open it."
        )
    parts = _PARTS.match(joined)
    if parts is None or version is None or int(version[0]) != VERSION:
        raise _cut_short() if _UNFINISHED_HEAD.fullmatch(first_word) else _altered()
    length = int(parts["length"])
    if length > MAX_SEALED:
        raise _too_large()
    sealed = parts["sealed"][:length]
    data, checksum = sealed[:-_CHECKSUM_DIGITS], sealed[-_CHECKSUM_DIGITS:]
    if len(sealed) == length and checksum == _checksum(data):
        return data
    is_short = len(first_word.rstrip(".…")) < parts.start("sealed") + length
    raise _cut_short() if is_short else _altered()


def _checksum(data: str) -> str:
    """It ends the link in a letter or a digit, which no messenger takes for punctuation."""
    return f"{zlib.crc32(data.encode()):0{_CHECKSUM_DIGITS}x}"


def _deflated(piece: bytes) -> bytes:
    """Blocks that do not end the stream. Seeking repeats in random moves only lengthens them."""
    tries = []
    for strategy in (zlib.Z_DEFAULT_STRATEGY, zlib.Z_HUFFMAN_ONLY):
        packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, strategy=strategy)
        tries.append(packer.compress(piece) + packer.flush(zlib.Z_SYNC_FLUSH))
    return min(tries, key=len)


def _inflated(data: str) -> bytes:
    unpacker = zlib.decompressobj(_RAW_DEFLATE)
    try:
        unpacked = unpacker.decompress(base64.urlsafe_b64decode(data + "=="), MAX_UNPACKED + 1)
    except (binascii.Error, zlib.error) as error:
        raise _altered() from error
    if len(unpacked) > MAX_UNPACKED:
        raise _too_large()
    if not unpacker.eof or unpacker.unused_data:
        raise _altered()
    return unpacked


def _cut_short() -> RecordError:
    return RecordError("This link is cut short. Copy the whole of it, or ask for it again.")


def _altered() -> RecordError:
    return RecordError("This link was altered on its way. Ask for it again.")


def _too_large() -> RecordError:
    return RecordError("This link holds more than a campaign can, so it was not opened.")
