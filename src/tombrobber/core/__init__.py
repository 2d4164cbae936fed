"""The rules of the games, and the formats of their files.

`slider` and `tomb` are the two engines. They know nothing of each other, and both have the shape that
`game.Engine` describes. `heist` sets up puzzles for the tomb's engine. The modules beside them are shared:
`grid` has cells and directions, `players` the players' numbers, `puzzle` what boards and heists have in
common, `rng` repeatable random numbers, and `errors` the exceptions that a player is shown. `text`, `toml`,
`key_lines`, `wrapping` and `codes` read what people type and paste. Everything here uses only the standard
library, and nothing opens a file or prints.
"""
