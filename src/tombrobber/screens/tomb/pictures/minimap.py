"""Draw the cells and the legend of the zoomed-out map, and measure the tomb.

A cell of the map is a small picture of the ground, with a one-letter sign for what matters most there.
"""

from functools import lru_cache

from tombrobber.core.players import other_player
from tombrobber.core.tomb.names import CREATURES
from tombrobber.core.tomb.table import EXIT_KIND, Table
from tombrobber.core.tomb.tileset import Kind
from tombrobber.screens.tomb.pictures.layers import Card, Layers, of_kind
from tombrobber.screens.tomb.pictures.palettes import VOID, inks
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Box, Glyph, Picture
from tombrobber.toolkit.drawing.colour import Colour, mix
from tombrobber.toolkit.drawing.pixels import glyphs, label, stamp
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.widgets import Column

_URGENT = frozenset({*CREATURES, "lit-bomb"})


def map_legend(column: Column, palette: str, explorer: int) -> None:
    entries = {
        "here": of_kind(Kind(""))._replace(explorer=(0, 0), player=explorer),
        "exit": of_kind(EXIT_KIND),
        "gold": of_kind(Kind("", holds="treasure")),
        "danger": of_kind(Kind("", feature="spikes")),
        "climb": of_kind(Kind("", ladder=True)),
        "shut": of_kind(Kind("", feature="gate")),
        "floor": of_kind(Kind("")),
        "drop": of_kind(Kind("", "open")),
        "stone": of_kind(Kind("", "stone")),
        "hatch": of_kind(Kind("", "trapdoor")),
        "item": of_kind(Kind("", holds="key")),
    }
    backs = [("unseen", Layers(card=Card(player, ""))) for player in (explorer, other_player(explorer))]
    samples = [*entries.items(), *backs]
    canvas, box = column.canvas, column.rest
    down = 3 if box.height >= 20 else 2
    for index, (name, layers) in enumerate(samples):
        x, y = box.x + index % 2 * (box.width // 2), box.y + index // 2 * down
        canvas.paste(x, y, picture(layers, palette, canvas.display, 4), box)
        canvas.write(x + 5, y, name, canvas.theme.dim)


def bounds(table: Table) -> tuple[int, int, int, int]:
    """Return the left, top, right and bottom coordinates of the tomb's outermost tiles, face up or down."""
    xs, ys = zip(*table.tiles, *table.backs, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def centre(table: Table) -> tuple[float, float]:
    left, top, right, bottom = bounds(table)
    return (left + right) / 2, (top + bottom) / 2


def fits(box: Box, table: Table, width: int) -> bool:
    """Return whether the whole tomb fits in `box` when each cell is `width` columns wide."""
    left, top, right, bottom = bounds(table)
    return (right - left + 1) * width <= box.width and (bottom - top + 1) * width // 2 <= box.height


def cell_width(box: Box, table: Table) -> int:
    return next((width for width in (6, 4) if fits(box, table, width)), 2)


def _sign(layers: Layers, palette: str, display: Display) -> tuple[str, Colour, Colour] | None:
    """Return the letter, its colour and its background for what matters most in the cell, or None."""
    ink = inks(palette)
    if layers.explorer == (0, 0):
        return "@", ink["k"], display.theme.players[layers.player - 1]
    if layers.is_exit:
        return "E", ink["k"], ink["d"]
    if "treasure" in layers.things:
        return "$", ink["k"], ink["y"]
    return _threat_sign(layers, palette)


def _threat_sign(layers: Layers, palette: str) -> tuple[str, Colour, Colour] | None:
    ink = inks(palette)
    if layers.threat == "ends the run" or not _URGENT.isdisjoint(layers.things):
        return "!", ink["w"], ink["R"]
    return ("#", ink["k"], ink["g"]) if layers.threat == "blocks" else None


@lru_cache(maxsize=512)
def picture(layers: Layers, palette: str, display: Display, width: int) -> Picture:
    """Return the map's picture of one cell, `width` columns wide, with its sign."""
    drawn = _painted(layers, palette, display, width) if display.pixels else _typed(layers, display, width)
    if sign := _sign(layers, palette, display):
        letter, fore, back = sign
        middle = (len(drawn) - 1) // 2
        label(drawn, width // 2, middle, letter, fore, back, BOLD | MARKED if letter == "@" else BOLD)
        if letter == "$" and (threat := _threat_sign(layers, palette)):
            label(drawn, width // 2 - 1, middle, *threat, BOLD)
    return drawn


def _painted(layers: Layers, palette: str, display: Display, width: int) -> list[list[Glyph]]:
    ink, names, last = inks(palette), layers.scenery, width - 1
    pixels = [[VOID] * width for _ in range(width)]

    def fill(colour: Colour, left: int, top: int, across: int, down: int) -> None:
        stamp(pixels, ["x" * across] * down, {"x": colour}, left, top)

    if layers.card:
        side = max(2, last)
        fill(mix(ink["8"], display.theme.players[layers.card.player - 1], 0.15), 0, 0, side, side)
        return glyphs(pixels)  # What the viewer knows of a face-down tile shows only as a sign.
    if names:
        fill(ink[{"stone": "3", "exit": "B", "air": "a"}.get(names[0], "1")], 0, 0, width, width)
    if "floor" in names or "hatch" in names:
        fill(ink["4"], 0, last, width, 1)
    if "hatch" in names:
        fill(ink["N"], width // 2, last, width // 3 or 1, 1)
    if layers.climbable:
        for y in range(width):
            fill(ink["6" if y % 2 or width == 2 else "5"], 1 if width > 2 else 0, y, 1, 1)
    walls = {
        "left": (0, 0, 1, width),
        "right": (last, 0, 1, width),
        "up": (0, 0, width, 1),
        "down": (0, last, width, 1),
    }
    for name in walls.keys() & names:
        fill(ink["4"], *walls[name])
    if layers.things and width > 2:
        fill(ink["w"], last - 1, last - 1, 1, 1)
    return glyphs(pixels)


def _typed(layers: Layers, display: Display, width: int) -> list[list[Glyph]]:
    theme, names = display.theme, () if layers.card else layers.scenery
    fill = ":" if layers.card else "#" if "stone" in names else " "
    drawn = [[(fill, theme.dim, theme.paper, 0)] * width for _ in range(width // 2)]
    if "floor" in names or "hatch" in names:
        label(drawn, 0, -1, ("_" if "floor" in names else "=") * width, theme.text)
    uprights = (
        (layers.climbable and not layers.card, 1 if width > 2 else 0, "H"),
        ("left" in names, 0, "["),
        ("right" in names, width - 1, "]"),
    )
    for present, x, letter in uprights:
        if present:
            for y in range(len(drawn)):
                label(drawn, x, y, letter, theme.text)
    if layers.things and not layers.card:
        label(drawn, width // 2, (len(drawn) - 1) // 2, ".", theme.accent)
    return drawn
