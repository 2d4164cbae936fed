"""Capitals and digits that are five pixels high."""

from tombrobber.toolkit.drawing.pixels import Sprite, sheet

_SHEET = """
A     B     C     D     E     F     G     H     I     J     K     L     M     N     O     P     Q     R
.X.   XX.   .XX   XX.   XXX   XXX   .XX   X.X   XXX   ..X   X.X   X..   X...X X..X  .X.   XX.   .X.   XX.
X.X   X.X   X..   X.X   X..   X..   X..   X.X   .X.   ..X   X.X   X..   XX.XX XX.X  X.X   X.X   X.X   X.X
XXX   XX.   X..   X.X   XX.   XX.   X.X   XXX   .X.   ..X   XX.   X..   X.X.X X.XX  X.X   XX.   X.X   XX.
X.X   X.X   X..   X.X   X..   X..   X.X   X.X   .X.   X.X   X.X   X..   X...X X..X  X.X   X..   XX.   X.X
X.X   XX.   .XX   XX.   XXX   X..   .XX   X.X   XXX   .X.   X.X   XXX   X...X X..X  .X.   X..   .XX   X.X

S     T     U     V     W     X     Y     Z     0     1     2     3     4     5     6     7     8     9
.XX   XXX   X.X   X.X   X...X X.X   X.X   XXX   XXX   .X.   XX.   XX.   X.X   XXX   .XX   XXX   XXX   XXX
X..   .X.   X.X   X.X   X...X X.X   X.X   ..X   X.X   XX.   ..X   ..X   X.X   X..   X..   ..X   X.X   X.X
.X.   .X.   X.X   X.X   X.X.X .X.   .X.   .X.   X.X   .X.   .X.   .X.   XXX   XX.   XXX   .X.   XXX   XXX
..X   .X.   X.X   X.X   XX.XX X.X   .X.   X..   X.X   .X.   X..   ..X   ..X   ..X   X.X   .X.   X.X   ..X
XX.   .X.   XXX   .X.   X...X X.X   .X.   XXX   XXX   XXX   XXX   XX.   ..X   XX.   XXX   .X.   XXX   XX.
"""

_LETTERS = sheet(_SHEET, 5) | {" ": ["."] * 5}


def lettering(text: str) -> Sprite | None:
    """Return the text as a sprite of "X" and ".", or None if it has a letter that we cannot draw."""
    if not set(text) <= _LETTERS.keys():
        return None
    return [".".join(_LETTERS[letter][y].rstrip() for letter in text) for y in range(5)]
