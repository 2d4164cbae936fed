"""This package is the full-screen editor for Treasure Slider's boards.

The board, its undo and its files belong to a `BoardDraft`, which the plain editor uses too. `screen` turns
keys and clicks into changes to that draft, `panel` draws the brushes and the solver's verdict, `saving` asks
where to save, and `trial` lets the author play the draft.
"""
