"""The `duelo` command: arguments, terminal play and wiring."""

from duelo._cli.main import main

__all__ = ["main"]
