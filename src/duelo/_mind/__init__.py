"""The Oráculo's judgement: a small network, a search, and exact reading where the network is weak.

Read `mind` first. Importing this package is cheap: NumPy and the weights wait for `load_mind`.
"""

from duelo._mind.answers import Estimate, Option
from duelo._mind.mind import NeuralMind, load_mind

__all__ = ["Estimate", "NeuralMind", "Option", "load_mind"]
