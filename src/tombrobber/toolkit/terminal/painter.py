"""Turn a canvas into the few bytes that change the screen from the last canvas.

Each row is compared with the one that was shown, and the cursor jumps over what is unchanged. The pen is the
present weight, foreground and background, and each of them is sent only when it changes.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import compress, count
from math import inf
from operator import itemgetter, ne

from tombrobber.toolkit.drawing import colour as c
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Canvas, Glyph, width_of
from tombrobber.toolkit.drawing.colour import Colour, channels, nearest_of_256, stand_in, with_stand_in
from tombrobber.toolkit.drawing.pixels import HALF
from tombrobber.toolkit.drawing.theme import Display

_Row = list[Glyph]

RESET = "\x1b[0m"
_TO_ASCII = {
    **dict(zip("·◆◇►◄▲▼←↑→↓×★☆…●■✓", ".*-><^v<^>vx*-~oo+", strict=True)),
    **dict(zip("░▒▓█─│╭╮╰╯┌┐└┘═≈╱╲", ":%##-|++++++++=~/\\", strict=True)),
}
_ANYWHERE = -99  # The column of a cursor whose place is unknown.
_JUMP = 8  # A move of the cursor takes about this many bytes.


@lru_cache(maxsize=1 << 12)
def _colour_code(colour: Colour, colours: int, base: int) -> str:
    """Return the SGR parameter for a colour on a terminal of `colours`.

    `base` is 30 for text, or 40 for its background.
    """
    if colours >= c.TRUE_COLOUR:
        return "{};2;{};{};{}".format(base + 8, *channels(colour))
    if colours >= 256:
        return f"{base + 8};5;{nearest_of_256(colour)}"
    basic = stand_in(colour)
    bright = 60 if basic >= 8 and colours >= 16 else 0
    return str(base + bright + basic % 8)


@lru_cache(maxsize=1 << 10)
def _style(glyph: Glyph, colours: int) -> tuple[str, str, str]:
    """Return the SGR parameters for a glyph's weight, foreground and background."""
    char, fore, back, flags = glyph
    if not colours:
        return ("1" if flags & BOLD else "22") + (";7" if flags & MARKED else ";27"), "", ""
    if colours < 256 and char not in (HALF, " "):
        ink, paper = stand_in(fore), stand_in(back)
        if colours < 16:
            if ink > c.GREY:
                flags |= BOLD
            ink, paper = c.SILVER if ink == c.GREY else ink % 8, paper % 8
        if ink == paper:
            ink = c.WHITE if paper in (c.BLACK, c.GREY) else c.BLACK
        if ink == c.BLACK:
            flags &= ~BOLD  # Many terminals would draw it grey.
        fore = with_stand_in(fore, ink)
    return "1" if flags & BOLD else "22", _colour_code(fore, colours, 30), _colour_code(back, colours, 40)


def _without_half_letters(row: _Row) -> _Row:
    """Turn into a space each half of a wide letter whose other half was drawn over, and return the row."""
    chars = list(map(itemgetter(0), row))
    if set(map(width_of, set(chars))) == {1}:
        return row
    wide = [bool(char) and width_of(char) == 2 for char in chars]
    for x, char in enumerate(chars):
        if (wide[x] and chars[x + 1 : x + 2] != [""]) or (not char and not (x and wide[x - 1])):
            row[x] = (" ", *row[x][1:])
    return row


class Painter:
    """`behind` is true if the last frame was dropped for being too long."""

    def __init__(self, move: Callable[[int, int], str]) -> None:
        self._move = move
        self._shown: Canvas | None = None
        self.behind = False

    def forget(self) -> None:
        """Forget what the terminal shows, so that the next frame is painted whole."""
        self._shown = None

    def frame(self, canvas: Canvas, longest: float = inf) -> str:
        """Return the codes that show this canvas, or "" if they would be longer than `longest`."""
        shown = self._shown
        if shown and (shown.box, shown.display) != (canvas.box, canvas.display):
            shown = None
        out: list[str] = []
        pen = ["22" if canvas.display.colours else "", "", ""]  # The last frame ended with a reset.
        for y, row in enumerate(canvas.rows):
            old = shown.rows[y] if shown else None
            if row != old:
                self._paint_row(out, pen, y, _without_half_letters(row), old, canvas.display)
        if out or not shown or shown.cursor != canvas.cursor:
            out = ["" if shown else RESET, *out, RESET, self._move(canvas.cursor[1], canvas.cursor[0])]
        frame = "".join(out)
        self.behind = len(frame) > longest
        if self.behind:
            return ""
        self._shown = canvas
        return frame

    def _paint_row(
        self, out: list[str], pen: list[str], y: int, row: _Row, old: _Row | None, display: Display
    ) -> None:
        """Add to `out` the codes that change row `y` from `old` to `row`, and keep `pen` up to date."""
        changed = list(compress(count(), map(ne, row, old))) if old else range(len(row))
        last, at = None, _ANYWHERE
        for x in changed:
            if x < at or (not row[x][0] and x - 1 in changed and at == _ANYWHERE):
                continue
            if x > at and (x - at >= _JUMP or not _is_cheap_to_repaint(row[at:x], row[at - 1])):
                at = x if row[x][0] else x - 1  # A wide character is written from its first half.
                out.append(self._move(y, at))
            for glyph in row[at : x + 1]:
                if glyph != last:
                    _change_pen(out, pen, glyph, display.colours)
                    last = glyph
                char = glyph[0]
                out.append(char if display.unicode or (char and char.isascii()) else _TO_ASCII.get(char, "?"))
            at = x + 1
            if at < len(row) and not row[at][0] and display.unicode:
                at += 1
            if len(row[x][0]) > 1:
                at = _ANYWHERE  # Terminals disagree on the width of a letter of several code points.


def _is_cheap_to_repaint(gap: _Row, before: Glyph) -> bool:
    """Return whether these unchanged cells, which follow `before`, take fewer bytes than a jump over them."""
    needs_no_new_pen = all(glyph[1:] == before[1:] for glyph in gap)
    return needs_no_new_pen and sum(len(glyph[0].encode()) for glyph in gap) < _JUMP


def _change_pen(out: list[str], pen: list[str], glyph: Glyph, colours: int) -> None:
    weight, fore, back = _style(glyph, colours)
    wanted = [weight, pen[1] if glyph[0] == " " else fore, back]
    if wanted != pen:
        out.append(f"\x1b[{';'.join([new for new, old in zip(wanted, pen, strict=True) if new != old])}m")
        pen[:] = wanted
