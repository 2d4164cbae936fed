"""What the screens of both games, and the launcher, share."""
