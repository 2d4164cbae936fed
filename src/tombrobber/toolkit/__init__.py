"""Screens on a terminal, with no knowledge of any game.

`drawing` has the canvas and its colours. `interface` has the stack of screens, their keys, and ready-made
menus and prompts. `terminal` turns bytes into presses and canvases into bytes. Only `terminal` does any input
or output, so tests drive the other two directly.
"""
