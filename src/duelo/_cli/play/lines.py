"""Reading what the player types, from a keyboard or a pipe."""

from __future__ import annotations

import sys
from contextlib import suppress

from duelo._campaign import printable
from duelo._rules import plain

LONGEST_LINE = 500

_SYNONYMS = {
    "pass": ("passar", "passo", "passe", "passa"),
    "undo": ("desfazer", "voltar"),
    "hint": ("dica",),
    "why": ("porque", "motivo"),
    "save": ("salvar", "gravar"),
    "resign": ("desistir",),
    "board": ("tabuleiro",),
    "help": ("ajuda", "?"),
    "quit": ("sair", "exit", "q"),
    "done": ("aceitar", "ok", "accept", "agree", "sim", "yes"),
    "resume": ("continuar", "retomar", "continue", "play"),
    "roll": ("rolar",),
    "pay": ("pagar",),
    "fix": ("corrigir",),
}
ORDERS = {word: order for order, others in _SYNONYMS.items() for word in (order, *others)}
"""Each word that begins an order, in both languages, and the order that it stands for."""


def read_line(prompt: str) -> str:
    """One line, cut to `LONGEST_LINE`. It raises `EOFError` at the end of input."""
    if sys.stdin is None:
        raise EOFError
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives `input` a history and arrow keys.
        return printable(input(prompt)[:LONGEST_LINE])
    print(prompt, end="", flush=True)
    line = rest = sys.stdin.readline(LONGEST_LINE)
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(1 << 16)
    line = printable(line.lstrip("\ufeff"))
    print(line[:40])
    return line


def split_order(line: str) -> tuple[str | None, str]:
    """The order that a line begins with, and the rest. With no order, the rest is the line.

    `Q 4` and `play C3` are points, though either word alone is an order.
    """
    word, _, rest = line.partition(" ")
    order = ORDERS.get(plain(word))
    if rest and plain(word) == "play":
        return None, rest
    return (order, rest) if order and not (rest and plain(word) == "q") else (None, line)
