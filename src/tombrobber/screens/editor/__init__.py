"""The full-screen editor, for boards and for heists.

The puzzle, its undo and its files belong to a `Draft`, which the plain editor uses too. `screen` turns keys
and clicks into changes to that draft and lets the author play it, and `boards` and `heists` add each kind's
brushes and pictures. `saving` asks where to save.
"""
