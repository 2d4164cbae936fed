"""Put the games into sentences, which the full screen and the line modes share.

Everything here returns text, and prints nothing. `slider`, `tomb` and `heist` describe each game's events and
positions, and `puzzles` and `drafts` what boards and heists share. `rules` lays out the rules pages,
`catalogue` lists the puzzles and tile sets, and `commands` writes the shell commands that a player is
offered. `sitting` words the table talk, and `progress` a player's standing.
"""
