"""This package holds heists in play and in the editor. It builds on `play.puzzles`.

`setup` and `campaign` say which heist to play. `game` has its session and seat, and `draft` and `drawing`
hold one that is being edited.
"""
