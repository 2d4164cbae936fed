"""Games in progress, and the seats from which they are played."""
