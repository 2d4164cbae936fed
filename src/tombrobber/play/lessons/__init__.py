"""Small positions that teach each game, and what the coach says."""
