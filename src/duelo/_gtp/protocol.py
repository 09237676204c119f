"""Lines in and replies out."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import BinaryIO

from duelo._gtp.analysis import Analysis
from duelo._gtp.arguments import Failure, is_int
from duelo._gtp.engine import Engine

MAX_LINE = 8192

_CONTROLS = {**dict.fromkeys([*range(32), 127, 0xFEFF]), ord("\t"): " "}


def serve(engine: Engine, source: BinaryIO, write: Callable[[str], None]) -> None:
    """Answers commands until `quit` or the end of the input. `write` must not buffer."""
    line = _next_line(source)
    while line:
        text, comment, _ = line.decode(errors="replace").translate(_CONTROLS).partition("#")
        words = text.split()
        too_long = len(line) > MAX_LINE and not comment
        if words or too_long:
            tag = words.pop(0) if words and is_int(words[0]) else ""
            try:
                if too_long:
                    raise Failure("line too long")
                reply = engine.do(words)
            except Failure as failure:
                write(f"?{tag} {failure}\n\n")
            else:
                if isinstance(reply, Analysis):
                    line = _stream(reply, tag, source, write)
                    continue
                write(f"={tag} {reply}\n\n")
                if words[0] == "quit":
                    return
        line = _next_line(source)


def _stream(analysis: Analysis, tag: str, source: BinaryIO, write: Callable[[str], None]) -> bytes:
    """Keeps one reply open until another line arrives, and returns that line."""
    lines: list[bytes] = []
    arrived = threading.Event()

    def listen() -> None:
        try:
            lines.append(_next_line(source))
        finally:
            arrived.set()

    threading.Thread(target=listen, daemon=True).start()
    write(f"={tag} \n")
    analysis.run(lambda report: write(f"{report}\n"), arrived)
    write("\n")
    return b"".join(lines)


def _next_line(source: BinaryIO) -> bytes:
    """At most one byte over the limit. The rest of a longer line is dropped as it comes."""
    line = part = source.readline(MAX_LINE + 1)
    while len(part) > MAX_LINE and not part.endswith(b"\n"):
        part = source.readline(MAX_LINE + 1)
    return line
