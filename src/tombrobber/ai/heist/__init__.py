"""Solve heists.

`solver` finds a shortest line, by searching the `positions` that the engine's moves lead to, in the order of
a lower `bound`. `parts` says which parts of a heist matter. In play, `adviser` gives help and `causes`
explains a lost position.
"""
