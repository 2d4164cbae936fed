"""Run games for the front ends, and keep everything that lasts between games.

A game starts from a `Setup` (in `setup`), whose `LineUp` (in `line_up`) says who plays. `games.begin` turns
it into a session, which holds the true state, and `games.sit` gives each player a seat at it. The package
`sessions` defines both, and `puzzles` adds what any puzzle needs. `attempts` tells how a player came to his
first win of one, and `scoring` what a win earns. `daily` counts days and streaks, `rivalry` adds up two
people's duels, and `advice` chooses a lesson's words. `slider`, `tomb` and `heist` hold what belongs to each
game alone.

`content` finds puzzles and tile sets, `authoring` checks and adds a player's own, and `editing` opens drafts.
`stored` keeps saves, progress and settings, by way of `files`. Nothing here prints or reads the keyboard.
"""
