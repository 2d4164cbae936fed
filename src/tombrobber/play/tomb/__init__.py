"""All of Tomb Robber that lies between its engine and the front ends.

`duel` turns a `setup` into a `session`, and seats the computer. The session holds the secrets and the score
of the `match`, and a `seat` shows only what its players may know. `table_seat` has the part of that seat
which heists share. `recording` replays a game frame by frame, and `review` finds in those frames what the
game turned on. `slips` proves what a player could have done better. `lessons` has the tutorial's tombs.
"""
