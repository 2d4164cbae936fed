"""What the launcher, the editor and the screens of all games share.

`app` has the player's settings and progress, and `actions` lists all that a key can be bound to.
`game_screen` and `replay` have the base classes of each game's own screens, and `lesson` leads from one
lesson to the next. `help` and `options` are small screens that open over others, and `talk` joins two
screens. Nothing here imports any game's screens, except that `games` loads them by name on first use.
"""
