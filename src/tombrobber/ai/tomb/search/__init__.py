"""Find where the explorer can go, using only what one viewer knows.

`trials` learns what each kind of tile does, by trying it on the engine. `routes` finds where steps lead, and
`planner` adds the use of items, to look for a certain win or to list the unknown tiles in reach.
"""
