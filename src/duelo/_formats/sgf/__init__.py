"""SGF in and out. `docs/sgf.md` describes what is read and what is written.

Reading runs `charset`, `syntax`, `main_line` and `own`, in that order; `read` ties them together.
"""

from duelo._formats.sgf.read import read_sgf, sgf_games
from duelo._formats.sgf.write import turn_lines, write_sgf

__all__ = ["read_sgf", "sgf_games", "turn_lines", "write_sgf"]
