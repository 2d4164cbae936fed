"""The middle layer: all that any puzzle does, whatever its rules.

A `kind` describes one kind of puzzle, and nothing else here asks which kind it has. `session` and `seat` give
it undo, redo, restart and a record, and the `coach` gives it par, hints, dead ends and a review. `recording`
replays it. In the editor, `draft` holds a puzzle, `appraisal` judges it, and `kept_drafts` keeps it on disk.
"""
