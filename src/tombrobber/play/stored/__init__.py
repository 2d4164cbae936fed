"""What a player keeps between games.

`saves` is the format of a saved game, `autosaver` writes one after every change, and `listing` finds them
again. `progress` keeps results and streaks by way of `progress_file`, and `settings` the player's choices.
`standing` and `ladder` sum up the results. Two copies of the game may run at once, so each writer looks at
what is on disk before it replaces a file. A file that cannot be written does not stop play.
"""
