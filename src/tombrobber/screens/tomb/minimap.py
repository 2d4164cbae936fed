"""The zoomed-out map: a few characters for each cell."""

from functools import lru_cache

from tombrobber.core.tomb.table import Table
from tombrobber.screens.tomb import features
from tombrobber.screens.tomb.layers import Layers
from tombrobber.screens.tomb.palettes import VOID, inks
from tombrobber.screens.tomb.typed_sprites import INKS
from tombrobber.toolkit.canvas import BOLD, MARKED, Box, Glyph, Picture
from tombrobber.toolkit.colour import Colour
from tombrobber.toolkit.pixels import label
from tombrobber.toolkit.theme import Display

# The first of these that a cell has is the one that is shown.
_SIGNS = {
    "lit-bomb": "!", "treasure": "$", "monster": "M", "snake": "S", "exit": "E",
    **{name: drawing.sign for name, drawing in features.BY_NAME.items() if drawing.sign},
    "back": "?", "rope": "|",
}  # fmt: skip
_BACKGROUNDS = {"stone": "3", "back": "8", "wall": "1"}
KEY = "@ you  E exit  $ treasure  & item  H ladder  | rope  ^V%MS danger  TD shut"


def _bounds(table: Table) -> tuple[int, int, int, int]:
    xs, ys = zip(*table.tiles, *table.backs, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def centre(table: Table) -> tuple[float, float]:
    left, top, right, bottom = _bounds(table)
    return (left + right) / 2, (top + bottom) / 2


def fits(box: Box, table: Table, width: int) -> bool:
    left, top, right, bottom = _bounds(table)
    return (right - left + 1) * width <= box.width and (bottom - top + 1) * width // 2 <= box.height


def size(box: Box, table: Table) -> tuple[int, int]:
    return (4, 2) if fits(box, table, 4) else (3, 1)


@lru_cache(maxsize=512)
def picture(layers: Layers, palette: str, display: Display, width: int) -> Picture:
    ink, theme, names = inks(palette), display.theme, (*layers.things, *layers.scenery)
    plain = ink["g"] if display.pixels else theme.text
    drawn = _blank(layers, palette, display, width, plain)
    if "floor" in names:
        label(drawn, 0, -1, ("▄" if display.pixels and width > 3 else "_") * width, ink["3"])
    elif "hatch" in names:
        label(drawn, 0, -1, "=" * width, ink["3"])
    uprights = (
        ("left", 0, "[", plain),
        ("right", width - 1, "]", plain),
        ("ladder", 2 if width > 3 else 0, "H", ink["n"]),
    )
    for name, x, char, colour in uprights:
        if name in names:
            for y in range(len(drawn)):
                label(drawn, x, y, char, colour)
    if layers.explorer == (0, 0):
        label(drawn, 1, 0, "@", theme.paper, theme.accent, BOLD | MARKED)
    elif name := next((name for name in _SIGNS if name in names), ""):
        label(drawn, 1, 0, _SIGNS[name], plain if name == "back" else ink[INKS[name]], flags=BOLD)
    elif layers.things:
        label(drawn, 1, 0, "&", ink["t"], flags=BOLD)
    return drawn


def _blank(layers: Layers, palette: str, display: Display, width: int, fore: Colour) -> list[list[Glyph]]:
    fill = "." if layers.veiled else " "
    if not display.pixels:
        back = display.theme.paper
        if "stone" in layers.scenery:
            fill = "#"
    elif layers.scenery:
        back = inks(palette)["7" if layers.veiled else _BACKGROUNDS[layers.scenery[0]]]
    else:
        back = VOID
    return [[(fill, fore, back, 0)] * width for _ in range(width // 2)]
