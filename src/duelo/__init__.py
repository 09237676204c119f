"""Duelo Sob Águas."""
