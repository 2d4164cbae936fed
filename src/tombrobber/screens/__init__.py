"""The full-screen front end, built on the stack of screens in `toolkit.interface`.

The command line comes in through `entry`. `launcher` has the menus and decides which screen comes next,
`slider`, `tomb` and `heist` have each game's screens, and `editor` is where puzzles are drawn. `common` holds
what they all share, and `puzzles` what boards and heists share. A game's screen is given a seat and never the
session, so it can show only what its player may know.
"""
