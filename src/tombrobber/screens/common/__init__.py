"""This package holds what the launcher, the editor and the screens of all games share.

`app` has the player's settings and progress, and `actions` lists all that a key can be bound to. `game` and
`replay` have the base classes of each game's own screens, `puzzles` and `puzzle_replay` add what boards and
heists share, and `lesson` leads from one lesson to the next. `help`, `options` and `sharing` are small
screens that open over others, and `talk` joins two screens. Nothing here imports any game's screens.
"""
