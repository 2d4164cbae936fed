"""Turns a canvas into the fewest bytes that change the screen from the last one."""

from collections.abc import Callable
from functools import lru_cache
from math import inf

from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Canvas, Glyph, width_of
from tombrobber.toolkit.drawing.colour import (
    BLACK,
    GREY,
    SILVER,
    TRUE_COLOUR,
    WHITE,
    Colour,
    channels,
    nearest_of_256,
    stand_in,
    with_stand_in,
)
from tombrobber.toolkit.drawing.pixels import HALF
from tombrobber.toolkit.drawing.theme import Display

RESET = "\x1b[0m"
_TO_ASCII = {
    **dict(zip("·◆◇►◄▲▼←↑→↓×★☆…●■", ".*-><^v<^>vx*-~oo", strict=True)),
    **dict(zip("░▒▓█─│╭╮╰╯┌┐└┘═≈╱╲", ":%##-|++++++++=~/\\", strict=True)),
}
_ANYWHERE = -99  # for a cursor that must be put in its place
_SHORT_GAP = 3  # unchanged cells that are cheaper to repaint than to jump over


@lru_cache(maxsize=1 << 12)
def _code(colour: Colour, colours: int, base: int) -> str:
    if colours >= TRUE_COLOUR:
        return "{};2;{};{};{}".format(base + 8, *channels(colour))
    if colours >= 256:
        return f"{base + 8};5;{nearest_of_256(colour)}"
    basic = stand_in(colour)
    bright = 60 if basic >= 8 and colours >= 16 else 0
    return str(base + bright + basic % 8)


def _style(glyph: Glyph, colours: int) -> tuple[str, str, str]:
    """The codes for weight, foreground and background."""
    char, fore, back, flags = glyph
    if not colours:
        return ("1" if flags & BOLD else "22") + (";7" if flags & MARKED else ";27"), "", ""
    if colours < 256 and char not in (HALF, " "):
        ink, paper = stand_in(fore), stand_in(back)
        if colours < 16:
            if ink > GREY:
                flags |= BOLD
            ink, paper = SILVER if ink == GREY else ink % 8, paper % 8
        if ink == paper:
            ink = WHITE if paper in (BLACK, GREY) else BLACK
        if ink == BLACK:
            flags &= ~BOLD  # many terminals would draw it grey
        fore = with_stand_in(fore, ink)
    return "1" if flags & BOLD else "22", _code(fore, colours, 30), _code(back, colours, 40)


def _whole(row: list[Glyph]) -> list[Glyph]:
    """Half of a wide character, left by drawing over the other half, becomes a space."""
    chars = [glyph[0] for glyph in row]
    if "" not in chars and all(width_of(char) < 2 for char in set(chars)):
        return row
    wide = [bool(char) and width_of(char) == 2 for char in chars]
    for x, char in enumerate(chars):
        if (wide[x] and chars[x + 1 : x + 2] != [""]) or (not char and not (x and wide[x - 1])):
            row[x] = (" ", *row[x][1:])
    return row


class Painter:
    def __init__(self, move: Callable[[int, int], str]) -> None:
        self._move = move
        self._shown: Canvas | None = None
        self.behind = False  # the last frame was dropped

    def forget(self) -> None:
        self._shown = None

    def frame(self, canvas: Canvas, longest: float = inf) -> str:
        """Nothing, if it would be too long."""
        shown = self._shown
        if shown and (shown.box, shown.display) != (canvas.box, canvas.display):
            shown = None
        out: list[str] = []
        pen = ["", "", ""]
        for y, row in enumerate(canvas.rows):
            if shown is None or row != shown.rows[y]:
                self._paint_row(out, pen, y, _whole(row), shown.rows[y] if shown else None, canvas.display)
        if out or not shown or shown.cursor != canvas.cursor:
            out = [RESET, *out, RESET, self._move(canvas.cursor[1], canvas.cursor[0])]
        frame = "".join(out)
        self.behind = len(frame) > longest
        if self.behind:
            return ""
        self._shown = canvas
        return frame

    def _paint_row(
        self,
        out: list[str],
        pen: list[str],
        y: int,
        row: list[Glyph],
        old: list[Glyph] | None,
        display: Display,
    ) -> None:
        changed = [x for x, glyph in enumerate(row) if old is None or glyph != old[x]]
        last, at = None, _ANYWHERE
        for x in changed:
            if x < at or (not row[x][0] and x - 1 in changed and at == _ANYWHERE):
                continue
            if x - at > _SHORT_GAP:
                at = x if row[x][0] else x - 1  # a wide character is written from its first half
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
                at = _ANYWHERE  # terminals disagree on how wide a letter of several code points is


def _change_pen(out: list[str], pen: list[str], glyph: Glyph, colours: int) -> None:
    weight, fore, back = _style(glyph, colours)
    wanted = [weight, pen[1] if glyph[0] == " " else fore, back]
    if wanted != pen:
        out.append(f"\x1b[{';'.join([new for new, old in zip(wanted, pen, strict=True) if new != old])}m")
        pen[:] = wanted
