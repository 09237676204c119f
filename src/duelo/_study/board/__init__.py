"""The study board: a campaign's tree to move through and edit, and the best moves in it."""
