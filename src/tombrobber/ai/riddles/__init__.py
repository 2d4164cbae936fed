"""Find the tricks that a board needs, and make riddles: small boards that need one.

Both jobs ask whether a board can be won with a trick forbidden. `reach` answers quickly for whole sets of
positions, by ignoring pacing, and `wins` then finds legal lines through those sets on the engine. `needs`
asks about each trick on a given board. `maker` picks a recipe for a seed, and `climb` alters a random grid,
with the changes in `grids`, until it needs the recipe's trick. For a book of dailies, `candidates` makes
riddles of many kinds, and `selection` chooses among them.
"""
