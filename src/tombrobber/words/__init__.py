"""Events and positions as sentences."""
