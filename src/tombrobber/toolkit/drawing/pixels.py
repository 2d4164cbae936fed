"""Paint pictures in half blocks. Each terminal cell is two square pixels, one above the other."""

from collections.abc import Mapping, Sequence

from tombrobber.toolkit.drawing.canvas import Glyph
from tombrobber.toolkit.drawing.colour import Colour, fit_for_text, legible, mix

HALF = "▄"  # The upper half block would leave stripes in macOS Terminal.

Pixels = list[list[Colour]]
GlyphRows = list[list[Glyph]]
Sprite = Sequence[str]  # Each letter names an ink, and a dot is transparent.


def stamp(pixels: Pixels, sprite: Sprite, inks: Mapping[str, Colour], left: int = 0, top: int = 0) -> None:
    for y, line in enumerate(sprite, top):
        if 0 <= y < len(pixels):
            row = pixels[y]
            for x, letter in enumerate(line, left):
                if letter != "." and 0 <= x < len(row):
                    row[x] = inks[letter]


def glyphs(pixels: Pixels) -> GlyphRows:
    """Return the pixels as rows of half-block cells."""
    return [
        [(" " if top == bottom else HALF, bottom, top, 0) for top, bottom in zip(upper, lower, strict=True)]
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    ]


def label(
    picture: GlyphRows, x: int, y: int, text: str, fore: Colour, back: Colour | None = None, flags: int = 0
) -> None:
    """Write text onto a picture, leaving the cell under each NUL character as it is.

    Without `back`, a letter's background is the blend of the two pixels that it covers.
    """
    row, is_text = picture[y], any(char.isalnum() or char in "?!×" for char in text)
    for column, char in enumerate(text, x):
        if 0 <= column < len(row) and char != "\0":
            ground = shade_under(row[column]) if back is None else back
            ground = fit_for_text(ground) if is_text else ground
            row[column] = char, legible(fore, ground) if is_text else fore, ground, flags


def shade_under(glyph: Glyph) -> Colour:
    """Return the blend of a half block's two pixels, or the background of any other glyph."""
    char, ink, paper, _ = glyph
    return mix(ink, paper, 0.5) if char == HALF else paper


def doubled(sprite: Sprite) -> Sprite:
    """Return the sprite at twice its size, with its diagonals smoothed by the Scale2x rule."""

    def at(x: int, y: int) -> str:
        return sprite[min(max(y, 0), len(sprite) - 1)][min(max(x, 0), len(sprite[0]) - 1)]

    def quarter(x: int, y: int, dx: int, dy: int) -> str:
        """Return the letter for the quarter of pixel `x`, `y` that lies toward `dx`, `dy`."""
        corner = at(x + dx, y) == at(x, y + dy)
        smoothed = corner and at(x - 1, y) != at(x + 1, y) and at(x, y - 1) != at(x, y + 1)
        return at(x + dx, y) if smoothed else at(x, y)

    return [
        "".join(quarter(x, y, dx, dy) for x in range(len(sprite[0])) for dx in (-1, 1))
        for y in range(len(sprite))
        for dy in (-1, 1)
    ]


def half_again(sprite: Sprite) -> Sprite:
    """Return a sprite of 8 or 16 pixels square at one and a half times its size, as symmetrical as it was."""
    source = [first + at for first in range(0, len(sprite), 8) for at in (0, 0, 1, 2, 2, 3, 4, 5, 5, 6, 7, 7)]
    return ["".join(sprite[y][x] for x in source) for y in source]


def sheet(text: str, width: int) -> dict[str, Sprite]:
    """Read sprites that are drawn side by side, `width` wide, each under its name."""
    sprites: dict[str, Sprite] = {}
    for page in text.strip("\n").split("\n\n"):
        names, *lines = page.split("\n")
        column = 0
        for name in names.split():
            column = names.index(name, column)
            sprites[name] = [line[column : column + width].ljust(width) for line in lines]
            column += len(name)
    return sprites
