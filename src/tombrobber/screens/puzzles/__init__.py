"""The screens that every kind of puzzle shares.

`screen` has undo, redo, restart, hints, dead ends and the ending, and leads to the `review`, the `replay` and
`sharing`. A kind adds a subclass with its moves, and a `picture` of any position. `scores` draws stars and
par.
"""
