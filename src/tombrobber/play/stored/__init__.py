"""What a player keeps between games: saves, progress and settings."""
