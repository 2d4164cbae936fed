"""The rules of Tomb Robber.

Start with `engine`: `start` makes a game, and `apply(state, move)` returns the next state and its events. A
state is immutable, and has three parts (see `state`): the public `Table`, the `Secrets`, and the `Agenda` of
what remains of the turn. Screens and computer players are given only a `View`, which leaves out what that
viewer may not know.

To resolve a move, the engine copies the state into a mutable `Turn`, and `stages` runs the turn until a
player must decide. The rules themselves are in `terrain` (where one can go), `steps`, `effects` (what a tile
does), `items`, `placing`, `endings` and `cave_in`. `foresight` runs the same rules from a view, to predict
what a move will do.

The same rules play a heist, and ask `Table.rules` wherever that differs from a duel.

In these modules "he" is the explorer unless another player is named, and his "load" is what he carries. The
players are numbered 1 and 2.
"""
