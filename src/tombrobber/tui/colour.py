"""A colour is one integer: its RGB value, and above that the one of 16 that stands in for it.

The stand-ins are chosen by hand, because the nearest of 16 to any dark colour is black.
"""

from functools import lru_cache

Colour = int

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, SILVER, GREY = range(9)
PINK, LIME, GOLD, SKY, ORCHID, AQUA, WHITE = range(9, 16)
TRUE_COLOUR = 1 << 24

_CUBE = (0, 95, 135, 175, 215, 255)


def ink(rgb: int, basic: int) -> Colour:
    return basic << 24 | rgb


def channels(colour: Colour) -> tuple[int, int, int]:
    return colour >> 16 & 255, colour >> 8 & 255, colour & 255


@lru_cache(maxsize=1 << 13)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (
        round(a + (b - a) * share) for a, b in zip(channels(colour), channels(other), strict=True)
    )
    return ink(red << 16 | green << 8 | blue, (other if share > 0.5 else colour) >> 24)


def darker(colour: Colour, share: float) -> Colour:
    return mix(colour, colour & ~0xFFFFFF, share)


def lighter(colour: Colour, share: float) -> Colour:
    return mix(colour, colour | 0xFFFFFF, share)


def nearest_of_256(colour: Colour) -> int:
    rgb = channels(colour)
    steps = [min(range(6), key=lambda step: abs(_CUBE[step] - part)) for part in rgb]
    grey = max(0, min(23, round((sum(rgb) / 3 - 8) / 10)))
    off_cube = sum((_CUBE[step] - part) ** 2 for step, part in zip(steps, rgb, strict=True))
    off_grey = sum((8 + 10 * grey - part) ** 2 for part in rgb)
    return 232 + grey if off_grey < off_cube else 16 + 36 * steps[0] + 6 * steps[1] + steps[2]
