"""The boards and tile sets that come with the game."""
