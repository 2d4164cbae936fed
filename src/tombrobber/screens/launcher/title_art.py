"""Draw the title screen's picture, a desert night that is sized to the terminal."""

from functools import lru_cache

from tombrobber.screens.slider.pictures.square import board_inks
from tombrobber.screens.tomb.pictures.art import sprite
from tombrobber.screens.tomb.pictures.palettes import inks
from tombrobber.toolkit.drawing import colour as c
from tombrobber.toolkit.drawing.canvas import BOLD, Canvas, Picture
from tombrobber.toolkit.drawing.colour import darker, ink, mix
from tombrobber.toolkit.drawing.pixels import Pixels, glyphs, label, sheet, stamp
from tombrobber.toolkit.drawing.theme import Theme

_LETTERS = sheet(
    """
T      O      M      B      R      E
#####  .###.  #...#  ####.  ####.  #####
..#..  ##.##  ##.##  ##.##  ##.##  ##...
..#..  ##.##  #####  ####.  ##.##  ####.
..#..  ##.##  #.#.#  ##.##  ####.  ##...
..#..  ##.##  #...#  ##.##  ##.##  ##...
..#..  .###.  #...#  ####.  ##.##  #####
""",
    5,
)
_LOGO = [
    ".".join(_LETTERS[letter][y] if letter != " " else ".." for letter in "TOMB ROBBER") for y in range(6)
]
_NIGHT, _DUSK = ink(0x0D0B22, c.BLACK), ink(0x7A3558, c.BLACK)
_SAND, _SHADE, _GROUND = ink(0xD9A55B, c.YELLOW), ink(0x6B4038, c.RED), ink(0x3A2630, c.GREY)
_GOLD, _EMBER = ink(0xFFE27A, c.GOLD), ink(0xE8852B, c.GOLD)
SUBTITLE = "and  T R E A S U R E   S L I D E R"


def draw(canvas: Canvas) -> int:
    """Draw the picture, the title and the subtitle. Return the first row below them that a menu may use."""
    box = canvas.box
    scale = 2 if box.width >= 136 and box.height >= 36 else 1
    top = max(1, (box.height - 24) // 4)
    if canvas.display.pixels:
        canvas.paste(0, 0, _pixel_scene(box.width, box.height, top, scale, canvas.display.colours))
        below, subtitle_colour = top + 3 * scale + 1, inks("sandstone")["c"]
    else:
        _draw_in_characters(canvas, top)
        below, subtitle_colour = top + 7, board_inks(canvas.theme).water
    canvas.centre(box, below, SUBTITLE, subtitle_colour, BOLD)
    return below + 2


def _draw_in_characters(canvas: Canvas, top: int) -> None:
    box, theme = canvas.box, canvas.theme
    for y, line in enumerate(_LOGO, top):
        canvas.centre(box, y, line.replace(".", " ").replace("#", "█"), theme.accent)
    ground = box.height - 3
    canvas.write(0, ground, "═" * box.width, theme.faint)
    for middle, size in ((box.width // 8, 8), (box.width * 7 // 8, 6)):
        for row in range(size):
            canvas.write(middle - row - 1, ground - size + row, "/" + "_" * row + "░" * row + "\\", theme.dim)


@lru_cache(maxsize=1)
def _pixel_scene(width: int, height: int, top: int, scale: int, colours: int) -> Picture:
    """`width`, `height` and the title's `top` are in characters, each of which is two pixels high."""
    horizon = 2 * height - 2 - 4 * scale
    bands = 40 if colours > 256 else 3
    pixels = [
        [mix(_NIGHT, _DUSK, round(bands * (y / horizon) ** 2.2) / bands)] * width for y in range(horizon)
    ]
    pixels += [[darker(_GROUND, 0.1 * (y // scale))] * width for y in range(2 * height - horizon)]
    sky = [row[0] for row in pixels]
    for middle, size in (
        (width * 68 // 100, height * 3 // 5),
        (width * 93 // 100, height),
        (width // 9, height * 9 // 8),
    ):
        _paint_pyramid(pixels, middle, horizon, min(size, width // 3))
    _paint_lettering(pixels, (width - len(_LOGO[0]) * scale) // 2, 2 * top, scale)
    figures = inks("sandstone") | {"X": Theme().players[0]}
    for name, x in (("explorer", width // 8 - 4 * scale), ("treasure", width * 7 // 8 - 4 * scale)):
        stamp(pixels, sprite(name, 8 * scale), figures, x, horizon - 5 * scale)
    drawn = glyphs(pixels)
    for star in range(width * height // 40):
        x, y = (star * star * 7919 + star * 31) % width, star * 104729 % (horizon * 3 // 8)
        if pixels[2 * y][x] == sky[2 * y] and pixels[2 * y + 1][x] == sky[2 * y + 1]:
            label(drawn, x, y, "+" if star % 9 == 0 else "·", mix(_NIGHT, _GOLD, (0.8, 0.55, 0.35)[star % 3]))
    return drawn


def _paint_pyramid(pixels: Pixels, middle: int, horizon: int, size: int) -> None:
    """Paint a pyramid `size` pixels high that stands on row `horizon`, with its tip in column `middle`."""
    for course in range(size):
        row, ridge = pixels[horizon - size + course], middle - course // 3
        dusk = 0.25 + 0.4 * course / size + 0.07 * (course % 2)
        for x in range(max(0, middle - course), min(len(row), middle + course + 1)):
            row[x] = darker(_SAND if x <= ridge else _SHADE, dusk)


def _paint_lettering(pixels: Pixels, left: int, top: int, scale: int) -> None:
    lines = ["".join(dot * scale for dot in line) for line in _LOGO for _ in range(scale)]
    stamp(pixels, lines, {"#": ink(0x3A1420, c.BLACK)}, left + 1, top + 1)
    for y, line in enumerate(lines):
        stamp(pixels, [line], {"#": mix(_GOLD, _EMBER, y / len(lines))}, left, top + y)
