"""This package runs games for the front ends, and keeps everything that lasts between games.

A game starts from a `Setup` (in `setup`), whose `LineUp` (in `line_up`) says who plays. `games.begin` turns
it into a session, which holds the true state, and `games.sit` gives each player a seat at it. The package
`sessions` defines both, and `puzzles` adds what any puzzle needs. `slider` and `tomb` hold each game's own
setup, session, seat and lessons.

`content` finds boards and tile sets, and `authoring` checks and adds a player's own. `stored` keeps saves,
progress and settings, by way of `files`. Nothing here prints or reads the keyboard.
"""
