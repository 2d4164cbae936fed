"""The Tomb Robber engine."""
