"""Put Tomb Robber into words, for both the full screen and the plain mode.

What is said during play is made from a `View` or an `Event` alone, so it cannot give away a secret. `events`
tells what has happened, and `tiles` describes what is in a cell. `legend` and `features` explain each tile
and item. `odds` covers the tiles not yet seen, `cave_in` what a cave-in would do, `review` a finished game,
and `ladder` the player's wins. `simulation` and `verdicts` report on many games to the author of a tile set.
A `Names` argument holds the names of players 1 and 2, in that order.
"""
