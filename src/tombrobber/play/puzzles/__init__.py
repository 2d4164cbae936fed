"""This package holds what any kind of puzzle needs, whatever its rules.

`session` and `seat` add undo, redo, restart and hints to a game that has no secrets. `scoring` has par, stars
and campaigns. `draft` holds a puzzle in the editor, and `kept_drafts` keeps it on disk until it is saved.
Treasure Slider builds on these, in `play.slider`.
"""
