"""The words that only heists need: `play` for a heist in progress, and `verdict` for a draft.

Events, tiles and the legend are told by `words.tomb`, as in the duel.
"""
