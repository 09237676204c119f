"""Measurement: benchmarks, matches between engines, and simulations of the rules."""
