"""SGF's bytes into UTF-8, whether the file declares its encoding rightly, wrongly or not at all."""

from __future__ import annotations

import re
from contextlib import suppress
from encodings import normalize_encoding
from encodings.aliases import aliases

from duelo._formats.files import decode, wide_encoding

_DECLARATION = re.compile(rb"(?<![A-Za-z])CA\s*\[\s*([-\w ]{1,30})\]")
_SINGLE_BYTE = re.compile(r"cp125[0-8]|cp437|cp850|iso8859_([2-9]|1[013-6])|koi8_[ru]|mac_roman")
_LONG_UTF8_LETTER = re.compile(rb"[\xe0-\xf4]")
_EASTERN_WORD = re.compile(rb"[\x81-\xfe]{4}")
_NOT_LATIN = re.compile(rb"[\x81-\xbf]")

# Programs write each maker's additions under the name of the standard, so read with the superset.
_EASTERN = {
    **dict.fromkeys(["gb2312", "gbk", "gb18030"], "gb18030"),
    **dict.fromkeys(["shift_jis", "cp932", "windows_31j"], "cp932"),
    **dict.fromkeys(["euc_kr", "cp949"], "cp949"),
    **dict.fromkeys(["big5", "cp950"], "cp950"),
    **{name: name for name in ("big5hkscs", "euc_jp", "iso2022_jp")},
}


def splittable(data: bytes) -> bytes:
    """The file in a form whose `]` and `\\` bytes are never half of a letter."""
    if wide_encoding(data):
        return decode(data).encode()
    encoding = _EASTERN.get(_declared(data))
    if encoding and not (_is_utf8(data) and _LONG_UTF8_LETTER.search(data)):
        return data.decode(encoding, errors="replace").encode()
    looks_eastern = _EASTERN_WORD.search(data) and _NOT_LATIN.search(data)
    if looks_eastern and not _declared(data) and not _is_utf8(data):
        with suppress(UnicodeDecodeError):
            return data.decode("gb18030").encode()
    return data


def as_utf8(game: bytes) -> bytes:
    """One game of a splittable file. The games of a collection may differ in their encodings."""
    if _is_utf8(game):
        return game
    declared = _declared(game)
    if _SINGLE_BYTE.fullmatch(declared):
        return game.decode(declared, errors="replace").encode()
    # Servers cut long names in the middle of a letter, which leaves the rest good UTF-8.
    if not game.decode(errors="ignore").isascii() and declared == "utf_8":
        return game.decode(errors="replace").encode()
    return game.decode("cp1252", errors="replace").encode()


def _declared(data: bytes) -> str:
    """Python's name for the encoding in the first `CA`; empty if there is none."""
    found = _DECLARATION.search(data)
    name = normalize_encoding(found[1].decode().lower()) if found else ""
    return aliases.get(name, name)


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
