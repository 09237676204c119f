"""A campaign in the terminal. `sitting` runs it, and `keeper` saves each turn."""

from duelo._cli.play.keeper import Keeper
from duelo._cli.play.sitting import Sitting

__all__ = ["Keeper", "Sitting"]
