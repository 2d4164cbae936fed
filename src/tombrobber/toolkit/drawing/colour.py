"""Colours as integers: the low 24 bits are RGB, and above them is a stand-in among the 16 basic colours.

Each stand-in is named, not computed, because the nearest of 16 to any dark colour is black.
"""

from bisect import bisect_left
from functools import lru_cache
from itertools import product

TRUE_COLOUR = 1 << 24
Colour = int

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, SILVER, GREY = range(9)
PINK, LIME, GOLD, SKY, ORCHID, AQUA, WHITE = range(9, 16)

_CUBE = (0, 95, 135, 175, 215, 255)
LEAST_CONTRAST = 4.5  # What WCAG asks of text.
_TINTED = 42  # A colour whose channels differ by this much must not come out grey.


def ink(rgb: int, basic: int) -> Colour:
    """Return the colour with this RGB value, for which `basic` stands in on a terminal of 16 colours."""
    return basic << 24 | rgb


def stand_in(colour: Colour) -> int:
    return colour >> 24


def with_stand_in(colour: Colour, basic: int) -> Colour:
    return ink(colour & 0xFFFFFF, basic)


def channels(colour: Colour) -> tuple[int, int, int]:
    return colour >> 16 & 255, colour >> 8 & 255, colour & 255


@lru_cache(maxsize=1 << 13)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """Return the colour that lies `share` of the way from `colour` to `other`."""
    pairs = zip(channels(colour), channels(other), strict=True)
    red, green, blue = (round(a + (b - a) * share) for a, b in pairs)
    return ink(red << 16 | green << 8 | blue, stand_in(other if share > 0.5 else colour))


def darker(colour: Colour, share: float) -> Colour:
    """Return the colour moved `share` of the way to black."""
    return mix(colour, colour & ~0xFFFFFF, share)


def lighter(colour: Colour, share: float) -> Colour:
    """Return the colour moved `share` of the way to white."""
    return mix(colour, colour | 0xFFFFFF, share)


def contrast(one: Colour, other: Colour) -> float:
    """Return the ratio of two colours' luminances as WCAG defines it, from 1 to 21."""
    darker_one, lighter_one = sorted((_luminance(one), _luminance(other)))
    return (lighter_one + 0.05) / (darker_one + 0.05)


def _luminance(colour: Colour) -> float:
    shares = (part / 255 for part in channels(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else float(((s + 0.055) / 1.055) ** 2.4) for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=1 << 12)
def legible(fore: Colour, back: Colour) -> Colour:
    """Return `fore`, made lighter or darker as far as text needs to be read on `back`, in 256 colours too."""
    toward = lighter if _worst_contrast(0xFFFFFF, back) > _worst_contrast(0, back) else darker
    for step in range(10):
        found = toward(fore, step / 10)
        if _worst_contrast(found, back) >= LEAST_CONTRAST:
            return found
    return toward(fore, 1)


@lru_cache(maxsize=1 << 10)
def fit_for_text(back: Colour) -> Colour:
    """Return `back`, made darker if it is one of the middle shades on which no text can be read."""
    while max(_worst_contrast(0xFFFFFF, back), _worst_contrast(0, back)) < LEAST_CONTRAST:
        back = darker(back, 0.1)
    return back


def _worst_contrast(fore: Colour, back: Colour) -> float:
    """Return the lesser of the contrasts in true colour and in 256 colours."""
    return min(contrast(fore, back), contrast(as_256(fore), as_256(back)))


def as_256(colour: Colour) -> Colour:
    """Return the RGB value that a terminal of 256 colours shows for this colour."""
    number = nearest_of_256(colour)
    if number >= 232:
        return (8 + 10 * (number - 232)) * 0x010101
    red, green, blue = (_CUBE[(number - 16) // step % 6] for step in (36, 6, 1))
    return red << 16 | green << 8 | blue


@lru_cache(maxsize=1 << 12)
def nearest_of_256(colour: Colour) -> int:
    """Return the number of the nearest colour in the xterm palette.

    Hue counts for more than brightness, or every dark red and green would turn grey.
    """
    rgb = channels(colour)
    grey = max(0, min(23, round((sum(rgb) / 3 - 8) / 10)))
    brackets = [(max(0, step - 1), step) for step in (bisect_left(_CUBE, part) for part in rgb)]
    options = {16 + 36 * r + 6 * g + b: (_CUBE[r], _CUBE[g], _CUBE[b]) for r, g, b in product(*brackets)}
    if max(rgb) - min(rgb) >= _TINTED:
        options = {code: parts for code, parts in options.items() if len(set(parts)) > 1}
    else:
        options[232 + grey] = (8 + 10 * grey,) * 3

    def difference(code: int) -> float:
        errors = [have - want for have, want in zip(options[code], rgb, strict=True)]
        brightness = sum(errors) / 3
        return brightness**2 + sum((error - brightness) ** 2 for error in errors)

    return min(options, key=difference, default=232 + grey)
