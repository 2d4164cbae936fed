"""The Tomb Robber screens."""
