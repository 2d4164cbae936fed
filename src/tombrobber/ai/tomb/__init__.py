"""This package holds Tomb Robber's computer player, and the route finding that it shares with people.

It is given a player's `View` and nothing else, so it cannot cheat. It does not restate what traps do either:
`trials` learns that by trying tiles on the engine. Its searches are bounded by counted work and never by the
clock, and its random choices come from the seed, so it plays the same on every machine.

- `player` is the way in. It passes each decision to `explorer` or `dm`, with a level's numbers from `style`.
- `routes` finds where steps lead, and `planner` adds the use of items.
- `habits` and `beliefs` estimate what the rival's face-down tiles are, and `hiding` rates places for
  treasure.
- `walks`, `warnings` and `access` answer questions for a person who is playing.
- `simulation`, `totals` and `margins` turn simulated games into statistics.

In these modules "he" is the explorer unless another player is named, and his "load" is what he carries. A
"gamble" is a step into a tile that he does not know.
"""
