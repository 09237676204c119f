"""Duels by link: each side keeps a copy, and a link carries one side's news to the other."""
