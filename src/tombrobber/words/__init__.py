"""This package puts the games into sentences, which the full screen and the line modes share.

It returns text, and prints nothing. `slider` and `tomb` describe each game's events and positions. `rules`
lays out the rules pages, `catalogue` lists the boards and tile sets, and `commands` writes the shell commands
that a player is offered.
"""
