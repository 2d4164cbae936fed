"""Paint one cell of the tomb from its layers.

Nothing that can kill, block or save is hidden: a ladder or rope keeps to the left edge, whatever shares a
cell is drawn smaller, and a feature with something in front of it is named.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from math import hypot

from tombrobber.screens.tomb.pictures.layers import Card, Layers
from tombrobber.screens.tomb.pictures.palettes import TORCH, VOID, inks
from tombrobber.screens.tomb.pictures.sprites import SMALL, SPRITES
from tombrobber.toolkit.drawing.canvas import BOLD, Glyph, Picture
from tombrobber.toolkit.drawing.colour import Colour, darker, mix
from tombrobber.toolkit.drawing.pixels import Pixels, Sprite, doubled, glyphs, half_again, label, stamp
from tombrobber.toolkit.drawing.theme import Display

SIZE = 8  # The width of the smallest cell, in pixels or characters.
SIZES = (8, 12, 16)
TORCH_REACH = 3  # Cells this far from the explorer, or farther, are all equally dim.
_BARE = frozenset({"wall", "floor", "hatch"})
_WALLS = frozenset({"left", "right", "up", "down"})
_QUESTION_MARK = ".999.", "9...9", "...9.", "..9..", ".....", "..9.."
_LABEL_INKS = {"ends the run": ("w", "R"), "blocks": ("k", "w"), "tag": ("w", "k"), "caption": ("y", "k")}


@lru_cache(maxsize=768)
def picture(layers: Layers, palette: str, display: Display, size: int = SIZE) -> Picture:
    """Return the picture of one cell, `size` pixels square, or typed if the display has no pixels."""
    if not display.pixels:
        from tombrobber.screens.tomb.pictures.typed_art import typed

        return typed(layers, palette, display)
    drawn, ink = glyphs(_pixels(layers, palette, display, size)), inks(palette)
    if layers.card and layers.squeeze == SIZE:
        _write_on_card(drawn, layers, layers.card, palette, display)
    for y, (text, purpose, underfoot) in enumerate(layers.labels(), layers.first_label_row):
        fore, back = _LABEL_INKS[purpose]
        spare = max(0, size - len(text))
        x = spare if layers.card else spare // 2
        if underfoot:
            x, y = spare, -1
        label(drawn, x, y, text, ink[fore], ink[back], BOLD)
    return drawn


def _write_on_card(
    drawn: list[list[Glyph]], layers: Layers, card: Card, palette: str, display: Display
) -> None:
    """Write a face-down tile's owner on `drawn` and, if nothing else shows there, its "?" and its note."""
    ink, size = inks(palette), len(drawn[0])
    label(drawn, 0, 0, layers.card_mark, ink["k"], display.theme.players[card.player - 1], BOLD)
    if not layers.scenery and not layers.things:
        if size == SIZE:  # A larger back has its question mark painted on.
            label(drawn, 3, 1, "?", ink["9"], flags=BOLD)
        label(drawn, max(0, size - 1 - len(card.note)) // 2, -2, card.note, ink["9"])


@cache
def sprite(name: str, size: int, mirrored: bool = False) -> Sprite:
    """Return the named sprite at `size` pixels, enlarging the smallest if none was drawn at that size."""
    drawn: Sprite
    if size == SIZE:
        drawn = SPRITES[name]
    else:
        from tombrobber.screens.tomb.pictures.large_sprites import LARGE

        drawn = LARGE[size].get(name) or (doubled if size == 2 * SIZE else half_again)(SPRITES[name])
    return [line[::-1] for line in drawn] if mirrored else drawn


def _pixels(layers: Layers, palette: str, display: Display, size: int) -> Pixels:
    """Return the pixels of a cell, with its scenery, light, figures and effect but no text."""
    ink = inks(palette) | {"X": display.theme.players[layers.player - 1]}
    pixels = _scenery(layers, ink, size)
    if layers.light and display.colours > 256 and (layers.scenery or layers.card):
        _light(pixels, layers.light, glow=not layers.card)  # With fewer colours, shading would alter hues.
    if layers.doomed:
        pixels = [[mix(pixel, ink["r"], 0.4) for pixel in row] for row in pixels]
    figures = list(_figures(layers, size))
    if layers.tag and not layers.is_exit:  # A dark edge sets figures off from the feature behind.
        for (figure, left, top), (across, down) in product(figures, ((-1, 0), (1, 0), (0, -1))):
            stamp(pixels, figure, dict.fromkeys(ink, ink["k"]), left + across, top + down)
    for figure, left, top in figures:
        stamp(pixels, figure, ink, left, top)
    for name in sorted(_WALLS.intersection(layers.scenery)):
        stamp(pixels, sprite(name, size), ink)
    if layers.effect:
        stamp(pixels, sprite(layers.effect, size), ink)
    if layers.squeeze < SIZE:
        margin = (SIZE - layers.squeeze) * size // SIZE // 2
        kept = [x * size // (size - 2 * margin) for x in range(size - 2 * margin)]
        pixels = [[VOID] * margin + [row[x] for x in kept] + [VOID] * margin for row in pixels]
    return pixels


def _scenery(layers: Layers, ink: dict[str, Colour], size: int) -> Pixels:
    """Return the pixels of a cell's background: the tile's scenery, or its back if it is face down."""
    pixels, names = [[VOID] * size for _ in range(size)], list(layers.scenery)
    if layers.is_exit and (layers.things or layers.explorer):
        if size == SIZE:
            names.remove("ladder")  # The exit always has a ladder, and so small a picture has no room for it.
        ink = ink | {"b": ink["B"], "c": ink["B"]}  # Bright daylight would make the figures hard to see.
    if layers.card:
        stamp(pixels, _card(size), ink)
        if size > SIZE and not names and not layers.things:
            stamp(pixels, _QUESTION_MARK, ink, size // 2 - 3, size // 2 - 4)
    for name in names:
        if layers.card and name == "stone":
            stamp(pixels, [line[1:-2] for line in sprite(name, size)[2:-2]], ink, 1, 2)
        elif not (layers.card and name == "wall"):
            stamp(pixels, sprite(name, size), ink)
    return pixels


def _card(size: int) -> Sprite:
    """Return the sprite of a tile's back. A gap on two sides keeps it apart from its neighbours."""
    edge = "7" * (size - 1)
    return [edge, *["7" + "8" * (size - 3) + "7"] * (size - 3), edge]


def _figures(layers: Layers, size: int) -> Iterator[tuple[Sprite, int, int]]:
    """Yield the things, then the explorer and his load, each as a sprite with its left and top pixel."""
    things, stood_on, step = layers.things, layers.explorer == (0, 0), size // SIZE
    # Figures stand aside to leave a ladder in sight.
    aside = layers.climbable and not (layers.is_exit and size == SIZE)
    if stood_on:
        things = () if layers.load else things[:1]  # The caption names what is left out.
    if len(things) == 1 and not stood_on and _BARE.issuperset(layers.scenery):
        yield sprite(things[0], size), 0, 0
    elif things:
        if len(things) > 1:
            yield _small(things[1], size, left=step if aside else 0)
        figure, left, top = _small(things[0], size)
        yield figure, left - 1 if "right" in layers.scenery else left, top
    if layers.explorer:
        across, down = (eighths * size // SIZE for eighths in layers.explorer)
        if layers.load or (things and stood_on):
            yield sprite("laden", size), across + step if aside else across, down
        else:
            yield sprite("explorer", size, layers.facing_left and not layers.climbable), across, down
        if layers.load:
            figure, left, top = _small(layers.load, size)
            yield figure, left + across, top + down - step


def _small(name: str, size: int, left: int | None = None) -> tuple[Sprite, int, int]:
    """Return a sprite of a thing that fills half of a cell, with the left and top that stand it on the floor.

    It takes the right half unless `left` is given.
    """
    figure = SMALL[name] if size == SIZE or (size == 12 and left is not None) else SPRITES[name][:-1]
    return figure, size - len(figure[0]) if left is None else left, size - size // SIZE - len(figure)


def _light(pixels: Pixels, torch: tuple[int, int], glow: bool) -> None:
    """Darken `pixels` in place by their distance from the torch, whose offset is given in cells.

    If `glow` is set, also tint those that are near it.
    """
    size = len(pixels)
    shade = min(0.3, 0.12 * max(0, hypot(*torch) - 1))
    near = glow and max(map(abs, torch)) <= 1
    for y, row in enumerate(pixels):
        if shade:
            row[:] = [darker(pixel, shade) for pixel in row]
        if not near:
            continue
        for x in range(size):
            away = hypot((x + 0.5) / size - 0.5 - torch[0], (y + 0.5) / size - 0.4 - torch[1])
            if steps := round(6 * max(0, 1 - away / 1.35) ** 2):
                row[x] = mix(row[x], TORCH, steps / 30)
