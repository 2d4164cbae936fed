"""Heists in play and in the editor, built on `play.puzzles`.

`setup`, `campaign` and the `book` of dailies say which heist to play. `kind` describes heists as a kind of
puzzle and has their seat, and `nudges` chooses which sentences of a hint to tell. `draft` and `drawing` hold
a heist that is being edited.
"""
