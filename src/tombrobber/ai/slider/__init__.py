"""Solve Slider boards, generate them, and give help in play.

`solver.solve` is the way in. Pacing multiplies the number of positions, so the solver first ignores it:
`sweep` finds every position that can be reached on each turn, and `walk_back` looks among those for a line
that pacing allows. A line is a sequence of moves. `plain_search` is the slow and exact last resort.

`generator` solves random grids from `layout` until one is fair. In play, `adviser` gives hints, `survival`
marks the landings that the wave dooms, and `causes` explains a lost position. `obstacles` tells an author
why a board has no win, with the help of `one_item`.
"""
