"""This package holds what any kind of puzzle needs, whatever its rules.

`session` and `seat` add undo, redo, restart and hints to a game that has no secrets, and `recording` replays
it. `scoring` has par, stars and campaigns. `draft` holds a puzzle in the editor, `appraisal` judges it, and
`kept_drafts` keeps it on disk until it is saved. `play.slider` and `play.heist` build on these.
"""
