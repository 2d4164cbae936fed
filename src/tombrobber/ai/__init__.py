"""Searches and computer players. All are bounded by work done, never by the clock."""
