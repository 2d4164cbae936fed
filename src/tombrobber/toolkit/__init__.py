"""A toolkit for full-screen programs. It knows no game."""
