"""Paint one cell of the tomb from its layers.

The colour behind a cell says what it is: dark for a room with a floor, blue for open air, green for the exit,
and red if it would kill. A ladder or a rope keeps to the left edge. Things stand in the right half if a
feature needs the left. The explorer and the treasure are always whole, and what has no room is counted in a
corner. Words go only where no figure is.
"""

from functools import cache, lru_cache
from itertools import product
from math import ceil

from tombrobber.screens.tomb.pictures.layers import Layers
from tombrobber.screens.tomb.pictures.palettes import DEADLY, FIRE, VOID, inks
from tombrobber.screens.tomb.pictures.sprites import SMALL, SPRITES
from tombrobber.toolkit.drawing.canvas import BOLD, Picture
from tombrobber.toolkit.drawing.colour import Colour, mix
from tombrobber.toolkit.drawing.pixels import (
    GlyphRows,
    Pixels,
    Sprite,
    doubled,
    glyphs,
    half_again,
    label,
    stamp,
)
from tombrobber.toolkit.drawing.theme import Display

SIZE = 8  # The width of the smallest cell, in pixels or characters.
SIZES = (8, 12, 16, 24)
_WALLS = frozenset({"left", "right", "up", "down"})
# This scenery leaves room for a thing at its full size.
_LOW = _WALLS | {"air", "floor", "hatch", "ladder", "rope", "tied-rope", "crumbling", "crumbling-spent"}
_QUESTION_MARK = ".999.", "9...9", "...9.", "..9..", ".....", "..9.."

_Figure = tuple[Sprite, int, int]  # A sprite, with its left and top pixel.


@lru_cache(maxsize=768)
def picture(layers: Layers, palette: str, display: Display, size: int = SIZE) -> Picture:
    """Return the picture of one cell, `size` pixels square, or typed if the display has no pixels."""
    if not display.pixels:
        from tombrobber.screens.tomb.pictures.typed_art import typed

        return typed(layers, palette, display)
    drawn = glyphs(_pixels(layers, palette, display, size))
    if layers.is_still:
        _write_marks(drawn, layers, palette, display)
    return drawn


def _write_marks(drawn: GlyphRows, layers: Layers, palette: str, display: Display) -> None:
    ink, size = inks(palette), len(drawn[0])
    if layers.is_exit and not layers.explorer:
        label(drawn, size // 2 - 3, 0, "↑EXIT↓", ink["k"], ink["d"], BOLD)
    elif layers.price and not (layers.explorer or layers.card):
        label(
            drawn,
            max(0, size - 2 - len(str(layers.price))) // 2,
            0,
            f"${layers.price}",
            ink["y"],
            ink["k"],
            BOLD,
        )
    if card := layers.card:
        label(drawn, 1, 0, card.mark, ink["k"], display.theme.players[card.player - 1], BOLD)
        if size == SIZE and not (layers.scenery or layers.things):  # A larger back has it painted on.
            label(drawn, 3, 2, "?", ink["9"], flags=BOLD)
    if more := len(layers.things) - len(_things_shown(layers)):
        count = f"+{min(more, 9)}"
        label(
            drawn, size - 2, -1 if layers.stood_on or layers.is_exit else 0, count, ink["w"], ink["k"], BOLD
        )
    elif layers.threat == "blocks" and layers.things:
        label(drawn, size - 1, 0, "#", ink["k"], ink["g"], BOLD)
    if layers.threat == "ends the run":
        label(drawn, size - 1, 0, "!", ink["w"], ink["R"], BOLD)


@cache
def sprite(name: str, size: int, mirrored: bool = False) -> Sprite:
    """Return the named sprite at `size` pixels, enlarging a smaller one if none was drawn at that size."""
    drawn: Sprite
    if size == SIZE:
        drawn = SPRITES[name]
    else:
        from tombrobber.screens.tomb.pictures.large_sprites import LARGE

        enlarged = doubled(SPRITES[name]) if size == 2 * SIZE else half_again(sprite(name, size * 2 // 3))
        drawn = LARGE.get(size, {}).get(name, enlarged)
    return [line[::-1] for line in drawn] if mirrored else drawn


def _pixels(layers: Layers, palette: str, display: Display, size: int) -> Pixels:
    """Return the pixels of a cell, with its scenery, figures and effect but no text."""
    ink = inks(palette) | {"X": display.theme.players[layers.player - 1]}
    pixels, figures = _scenery(layers, ink, size), _figures(layers, size)
    if layers.tag and not _LOW.issuperset(layers.scenery):  # A dark edge sets figures off from a feature.
        for (figure, left, top), (across, down) in product(figures, ((-1, 0), (1, 0), (0, -1))):
            stamp(pixels, figure, dict.fromkeys(ink, ink["k"]), left + across, top + down)
    for name in sorted(_WALLS.intersection(layers.scenery)):
        stamp(pixels, sprite(name, size), ink)
    for figure, left, top in figures:
        stamp(pixels, figure, ink, left, top)
    if layers.effect:
        stamp(pixels, sprite(layers.effect, size), ink)
    if layers.squeeze < SIZE:
        margin = (SIZE - layers.squeeze) * size // SIZE // 2
        kept = [x * size // (size - 2 * margin) for x in range(size - 2 * margin)]
        pixels = [[VOID] * margin + [row[x] for x in kept] + [VOID] * margin for row in pixels]
    return pixels


def _backdrop(layers: Layers, ink: dict[str, Colour]) -> Colour:
    if layers.card or layers.scenery in ((), ("earth",)):
        return VOID
    if "air" in layers.scenery:
        return ink["a"]
    if layers.threat == "ends the run":
        return DEADLY
    return ink["B" if layers.is_exit else "1"]


def _scenery(layers: Layers, ink: dict[str, Colour], size: int) -> Pixels:
    """Return the pixels of a cell's background: the tile's scenery, or its back if it is face down."""
    pixels, names = [[_backdrop(layers, ink)] * size for _ in range(size)], layers.scenery
    if layers.threat == "ends the run" and "air" in names:  # It must still look like air.
        stamp(pixels, ["r" * size, *["r" + "." * (size - 2) + "r"] * (size - 1)], ink)
    if layers.card:
        stamp(pixels, _card(size), ink)
        if size > SIZE and not names and not layers.things:
            stamp(pixels, _QUESTION_MARK, ink, size // 2 - 3, size // 2 - 3)
    for name in names:
        if layers.card and name == "stone":
            stamp(pixels, [line[1:-2] for line in sprite(name, size)[2:-2]], ink, 1, 2)
        elif name.startswith("switch") and layers.climbable:
            stamp(pixels, sprite(name, size), ink, size // 2)
        elif name not in ("air", "exit") or not (layers.explorer or (name == "air" and layers.things)):
            stamp(pixels, sprite(name, size), ink)
    return [[mix(pixel, FIRE, 0.3) for pixel in row] for row in pixels] if layers.blasted else pixels


def _card(size: int) -> Sprite:
    """Return the sprite of a tile's back. A gap on two sides keeps it apart from its neighbours."""
    edge = "7" * (size - 1)
    return [edge, *["7" + "8" * (size - 3) + "7"] * (size - 3), edge]


def _things_shown(layers: Layers) -> tuple[str, ...]:
    """Return the things that are drawn. Beside the explorer, only a treasure or a lit bomb is."""
    if not layers.stood_on:
        return tuple(dict.fromkeys(layers.things))[: 1 if layers.is_exit else 2]
    if "treasure" in layers.things and layers.load != "treasure":
        return ("treasure",)
    return ("lit-bomb",) if "lit-bomb" in layers.things and not layers.load else ()


def _figures(layers: Layers, size: int) -> list[_Figure]:
    things, step = _things_shown(layers), size // SIZE
    wall = ceil(size / SIZE)  # A wall's width, which figures leave free.
    aside = wall if "left" in layers.scenery else step * layers.climbable
    short = wall if "right" in layers.scenery else 0
    has_wall = "left" in layers.scenery or short
    is_roomy = (_LOW.issuperset(layers.scenery) and not has_wall) or (layers.is_exit and "treasure" in things)
    figures: list[_Figure] = []
    if len(things) == 1 and not layers.stood_on and is_roomy and (size == SIZE or not layers.climbable):
        figures.append((sprite(things[0], size), int(layers.climbable), 0))
    elif things:
        figures += [_small(name, size, left=aside) for name in things[1:]]
        figure, left, top = _small(things[0], size)
        figures.append((figure, left - short, top))
    if layers.explorer:
        across, down = (eighths * size // SIZE for eighths in layers.explorer)
        if layers.load or (things and layers.stood_on):
            figures.append((sprite("laden", size), across + aside, down))
        elif layers.stood_on and layers.tag and not _LOW.issuperset(layers.scenery):
            figures.append((sprite("laden", size), size // 2 - short, 0))
        else:
            figures.append((sprite("explorer", size, layers.facing_left and not aside), across, down))
        if layers.load and not (things and layers.stood_on):
            figure, left, top = _small(layers.load, size)
            figures.append((figure, left + across - short, top + down - step))
    return figures


def _small(name: str, size: int, left: int | None = None) -> _Figure:
    """Return a thing that fills half of a cell, on its floor and at the right unless `left` is given."""
    is_tiny = size == SIZE or (size == 12 and left is not None)
    figure = SMALL[name] if is_tiny else sprite(name, max(SIZE, size // 2))[:-1]
    return figure, size - len(figure[0]) if left is None else left, size - size // SIZE - len(figure)
