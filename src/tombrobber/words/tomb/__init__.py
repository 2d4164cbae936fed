"""Tomb Robber in words, from a view or an event alone."""
