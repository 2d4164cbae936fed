"""This package holds the searches and the computer players.

`slider` solves Slider boards, generates them and gives help in play. `riddles` finds the tricks that a board
needs, and makes riddles. `tomb` finds routes in a tomb and plays Tomb Robber. Every search is bounded by the
work that it has counted, never by the clock, so that it gives the same answer on every machine.
"""
