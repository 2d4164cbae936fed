"""The zoomed-out map: a few characters for each cell."""

from functools import lru_cache

from tombrobber.core.tomb.table import Table
from tombrobber.screens.tomb.layers import Layers
from tombrobber.screens.tomb.palettes import VOID, inks
from tombrobber.screens.tomb.typed_sprites import INKS
from tombrobber.toolkit.canvas import BOLD, MARKED, Box, Glyph, Picture
from tombrobber.toolkit.pixels import label
from tombrobber.toolkit.theme import Display

# The first of these that a cell has is the one that is shown.
_SIGNS = {
    "lit-bomb": "!", "treasure": "$", "monster": "M", "snake": "S", "exit": "E", "spikes": "^", "gas": "%",
    "stalactite": "V", "shiny": "*", "gate": "T", "locked-door": "D", "one-way": "1", "conveyor-left": "<",
    "conveyor-right": ">", "switch-on": "/", "switch-off": "\\", "back": "?", "rope": "|",
}  # fmt: skip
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
    solid = {"stone": "3", "back": "8", "wall": "1"}.get("".join(layers.scenery[:1]))
    back = theme.paper if not display.pixels else ink["7" if layers.veiled else solid] if solid else VOID
    fill = "#" if "stone" in names and not display.pixels else "." if layers.veiled else " "
    plain = ink["g"] if display.pixels else theme.text
    drawn: list[list[Glyph]] = [[(fill, plain, back, 0)] * width for _ in range(width // 2)]
    if ground := "_" * ("floor" in names) or "=" * ("hatch" in names):
        label(
            drawn,
            0,
            -1,
            ("▄" if display.pixels and ground == "_" and width > 3 else ground) * width,
            ink["3"],
        )
    for y in range(len(drawn)):
        label(drawn, 0, y, "[" * ("left" in names), plain)
        label(drawn, width - 1, y, "]" * ("right" in names), plain)
        label(drawn, width - 2 if width > 3 else 0, y, "H" * ("ladder" in names), ink["n"])
    name = next((name for name in _SIGNS if name in names), "")
    sign = _SIGNS.get(name, "&" * bool(layers.things))
    label(drawn, 1, 0, sign, ink[INKS.get(name, "t")] if name != "back" else plain, flags=BOLD)
    if layers.explorer == (0, 0):
        label(drawn, 1, 0, "@", theme.paper, theme.accent, BOLD | MARKED)
    return drawn
