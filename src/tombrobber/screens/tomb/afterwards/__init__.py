"""A game of Tomb Robber after it has been played.

`ending` is the game screen's last mode, with the result and every tile revealed. `replay` is a screen of its
own that steps through a recorded game, and marks the moments that mattered.
"""
