"""Tomb Robber's computer player, and the route finding that it shares with people.

It is given a player's `View` and nothing else, so it cannot cheat. It does not restate what traps do either:
it learns that by trying tiles on the engine. Its searches are bounded by counted work and never by the clock,
and its random choices come from the seed, so it plays the same on every machine.

- `search` finds where the explorer can go, and with which items.
- `computer` plays both roles. Its module `player` is the way in.
- `advice` finds walks and dangers for a person who is playing, and `cave_in_advice` prices a cave-in.
- `simulation` turns simulated games into statistics, and `item_use` finds the items that mattered in one.

In these modules "he" is the explorer unless another player is named, and his "load" is what he carries. A
"gamble" is a step into a tile that he does not know.
"""
