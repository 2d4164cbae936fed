"""The stack of screens, the keys that act on them, and the common kinds of screen.

A screen has one table of keys, which feeds the input, the footer and the help. The `App` is handed presses
and the time, and hands back canvases, so it needs neither a terminal nor a clock.
"""
