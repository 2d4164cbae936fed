"""The full screen: the launcher and both games."""
