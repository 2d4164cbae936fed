"""This package solves heists.

`solver` finds a shortest line, by searching the `positions` that the engine's moves lead to, in the order of
a lower `bound`. `parts` says which parts of a heist matter, and `adviser` gives help in play.
"""
