"""The searches and the computer players.

`slider` solves Slider boards and generates them, and `heist` solves heists. Both give help in play through
`adviser`, and `slips` reviews a win of either. `riddles` finds the tricks that a board needs, and makes
riddles. `tomb` finds routes in a tomb and plays the duel. Every search is bounded by the work that it has
counted, never by the clock, so that it gives the same answer on every machine.
"""
