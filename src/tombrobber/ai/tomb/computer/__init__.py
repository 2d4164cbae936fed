"""Play Tomb Robber, as the explorer or as the DM.

`player` is the way in. It passes each decision to `explorer` or `dm`, with a level's numbers from `style`.
`habits` and `beliefs` estimate what the rival's face-down tiles are, and `hiding` rates places for treasure.
`escape` rates the ways home with a treasure, and `last_resort` uses a bomb when nothing else is left.
`suggesting` lends the hard level to a person, with the reason for its move.
"""
