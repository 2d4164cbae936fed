"""Making a board: the draft, its changes, and what the solver makes of it."""
