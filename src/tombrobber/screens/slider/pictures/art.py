"""Paint the board's cells in pixels. Shapes are formulas, so they fit every size."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product, starmap
from math import hypot

from tombrobber.core.slider.board import RED, ZONES
from tombrobber.screens.slider.pictures.square import Mark, Square, board_inks
from tombrobber.screens.slider.pictures.typed_art import typed
from tombrobber.toolkit.drawing import colour as c
from tombrobber.toolkit.drawing.canvas import BOLD, Glyph, Picture
from tombrobber.toolkit.drawing.colour import Colour, darker, ink, lighter, mix
from tombrobber.toolkit.drawing.pixels import Pixels, glyphs, label, shade_under, stamp
from tombrobber.toolkit.drawing.theme import Display, Theme

# A shape says whether a point is inside it. Both x and y run from -1 to 1 across the cell.
Shape = Callable[[float, float], bool]

_WHITE, _INK = ink(0xFFFFFF, c.WHITE), ink(0x14121C, c.BLACK)
_SMALL = 4  # A cell this many pixels across is too small for a formula to give a diamond or a cross.
_SMALL_GEMS = ((".h..", "hcc.", "ccs.", ".s.."), ("....", ".hc.", "hccs", ".cs."))


@lru_cache(maxsize=2048)
def picture(square: Square, width: int, height: int, display: Display) -> Picture:
    """Return the picture of one cell, `width` columns by `height` rows. It is typed if pixels will not do."""
    if not display.pixels or height < 2:
        return typed(square, width, height, display)
    theme = display.theme
    pixels = _ground(square, width, display)
    brush = _Brush(pixels, smooth=display.colours > 256)
    if square.path and display.colours >= 256:
        brush.paint(_path(square.path, width), theme.players[square.mover], 0.4)
    elif square.path:
        brush.paint(_path(square.path, width), theme.faint)
    if square.item is not None and not square.tokens:
        _gem(brush, square.item, theme, width)
    if square.tokens:
        _tokens(brush, square, theme, width)
    _effect(brush, square, theme)
    drawn = glyphs(pixels)
    if square.effect != "crest" and square.effect != "swept":
        _letters(drawn, square, theme, plain_floor=display.colours < 256)
    return drawn


class _Brush:
    """Paints shapes on a cell's pixels, and with `smooth` blends their edges."""

    def __init__(self, pixels: Pixels, smooth: bool) -> None:
        self.pixels = pixels
        self._samples = (0.25, 0.75) if smooth else (0.5,)

    def paint(self, shape: Shape, colour: Colour, strength: float = 1) -> None:
        """Mix `colour` into the pixels inside `shape`. A `strength` of 1 covers them completely."""
        for x, y, points in _sample_points(len(self.pixels), self._samples):
            if hits := sum(starmap(shape, points)):
                self.pixels[y][x] = mix(self.pixels[y][x], colour, strength * hits / len(points))


@cache
def _sample_points(size: int, samples: tuple[float, ...]) -> list[tuple[int, int, list[tuple[float, float]]]]:
    """Return each pixel's column and row, with the points in it at which a shape is tested."""
    scale = 2 / size
    return [
        (x, y, [((x + i) * scale - 1, (y + j) * scale - 1) for i in samples for j in samples])
        for x, y in product(range(size), repeat=2)
    ]


def _ground(square: Square, size: int, display: Display) -> Pixels:
    theme = display.theme
    # The 256 colours have fine steps only among the greys; elsewhere a shade would change the hue.
    flat = display.colours <= 256 and square.ground in ZONES
    base = square.ground_colour(theme)
    if square.odd and not flat:
        base = mix(base, theme.text, 0.045)
    if square.in_partners_reach and display.colours > 256:
        base = mix(base, theme.players[1 - square.mover], 0.12)
    if square.cursor:
        base = mix(base, theme.text, 0.2)
    pixels = [[base] * size for _ in range(size)]
    if flat:
        return pixels
    # Each wall is shaded as a raised block by itself. A zone is shaded faintly, and only round its outline.
    wall = square.ground == "#"
    lit, shaded = lighter(base, 0.35 if wall else 0.1), darker(base, 0.5 if wall else 0.22)
    for side in "ulrd" if wall else square.edges:
        for along in range(size):
            x, y = {"u": (along, 0), "l": (0, along), "r": (-1, along), "d": (along, -1)}[side]
            pixels[y][x] = lit if side in "ul" else shaded
    return pixels


def _path(sides: str, size: int) -> Shape:
    """Return the shape of a line from the cell's middle to each side whose initial is in `sides`."""
    half = max(1.1 / size, 0.14)
    return lambda x, y: (
        (abs(x) < half and (abs(y) < half or ("u" if y < 0 else "d") in sides))
        or (abs(y) < half and ("l" if x < 0 else "r") in sides)
    )


def _gem(brush: _Brush, token: int, theme: Theme, size: int) -> None:
    """Red's items are tall and blue's are wide, like their slides."""
    colour = theme.players[token]
    wide, tall = (0.62, 0.95) if token == RED else (0.95, 0.62)
    if size == _SMALL:
        inks = {"h": lighter(colour, 0.6), "c": colour, "s": darker(colour, 0.3)}
        stamp(brush.pixels, _SMALL_GEMS[token], inks)
        return

    def inside(x: float, y: float) -> bool:
        return abs(x) / wide + abs(y) / tall < 1

    brush.paint(inside, colour)
    brush.paint(lambda x, y: inside(x, y) and x < 0 and y < 0, lighter(colour, 0.55))
    brush.paint(lambda x, y: inside(x, y) and x > 0 and y > 0, darker(colour, 0.3))


def _tokens(brush: _Brush, square: Square, theme: Theme, size: int) -> None:
    """Tokens never fill the cell: the ground must show, because it says whether they are safe."""
    radius = 0.88

    def inside(x: float, y: float) -> bool:
        return abs(x) < 0.5 if size == _SMALL else hypot(x, y) < radius

    brush.paint(lambda x, y: inside(x, y) and x < 0, theme.players[square.tokens[0]])
    brush.paint(lambda x, y: inside(x, y) and x > 0, theme.players[square.tokens[-1]])
    if size > 6:
        brush.paint(lambda x, y: hypot(x, y) < radius and hypot(x + 0.12, y + 0.2) > 0.82, _INK, 0.35)
    if square.tethered and size > _SMALL:
        brush.paint(lambda x, y: radius - 0.22 < hypot(x, y) < radius + 0.04, theme.accent)


def _effect(brush: _Brush, square: Square, theme: Theme) -> None:
    if square.effect == "crest":
        brush.paint(lambda x, y: True, board_inks(theme).water)
        brush.paint(lambda x, y: x > 0.6 * y * y - 0.1, _WHITE, 0.9)
    elif square.effect == "water":
        brush.paint(lambda x, y: True, board_inks(theme).water, 0.55)
    elif square.effect == "spark":
        brush.paint(lambda x, y: min(abs(x), abs(y)) < 0.3 or abs(x) == abs(y), theme.accent, 0.8)
    elif square.effect == "swept":
        brush.paint(lambda x, y: True, board_inks(theme).water, 0.6)
        brush.paint(lambda x, y: abs(abs(x) - abs(y)) < 0.2, _WHITE)


def _letters(drawn: list[list[Glyph]], square: Square, theme: Theme, plain_floor: bool) -> None:
    """Write the tokens' letters, the cursor and the marks over a painted cell.

    With 16 colours there is no shade for a chequer, so a `plain_floor` is dotted.
    """
    width, height = len(drawn[0]), len(drawn)
    left, top = width // 2 - 1, (height - 1) // 2
    taken = bool(square.tokens) or square.item is not None
    if square.tokens:
        for y, line in enumerate(_token_letters(square, height), top):
            label(drawn, left, y, line, theme.paper, flags=BOLD)
    elif plain_floor and square.ground == "." and not (taken or square.mark or square.path or square.effect):
        label(drawn, left, top, "·", theme.faint)
    if square.cursor:
        for x, y, corner in ((0, 0, "┌"), (width - 1, 0, "┐"), (0, -1, "└"), (width - 1, -1, "┘")):
            label(drawn, x, y, corner, theme.text, flags=BOLD)
    if square.in_partners_reach:
        label(drawn, 0, -1, "o", theme.paper, theme.players[1 - square.mover], BOLD)
    if square.mark:
        # A mark has its own background, so that it reads on any ground. It moves aside for a token or item.
        text, (fore, back) = square.sign, _mark_colours(square, theme)
        ground = shade_under(drawn[top][left])
        if taken:
            y = 0 if width > _SMALL or not square.tokens else -1
            label(drawn, width - len(text), y, text, fore, back, BOLD)
        elif square.mark == "doomed":  # The cross stands out, and its number is dimmed.
            label(drawn, left, top, "××", theme.bad, ground, BOLD)
            label(drawn, (width - len(square.number)) // 2, top + 1, square.number, theme.dim)
        elif square.mark == "safe" and not square.number:
            label(drawn, left, top, f"{text} ", fore, ground)
        else:
            label(drawn, (width - len(text)) // 2, top, text, fore, back, BOLD)


def _mark_colours(square: Square, theme: Theme) -> tuple[Colour, Colour]:
    """Return the colour of the square's mark, and that of its background."""
    if square.mark == "safe":
        return mix(theme.players[square.mover], theme.text, 0.45), theme.paper
    backs: dict[Mark | None, Colour] = {"hint": theme.accent, "doomed": theme.dim}
    return theme.paper, backs.get(square.mark, theme.text)


def _token_letters(square: Square, height: int) -> tuple[str, ...]:
    """Return the lines of text on a token or a pair: initials, any load, and arrows if there is room."""
    loads = ["◆" if square.carrying[token] else " " for token in square.tokens]
    if len(square.tokens) == 2:
        empty = "+" if square.tethered else "\0"
        return "RB", "".join("◆" if laden else empty for laden in square.carrying)
    if square.tokens == (RED,):
        return ("R▲", loads[0] + "▼") if height % 2 == 0 else ("R" + loads[0],)
    return ("B" + loads[0], "◄►") if height % 2 == 0 else ("B" + loads[0],)
