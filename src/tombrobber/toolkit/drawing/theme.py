"""Themes, which colour text, bars and players, and displays, which say what the terminal can show."""

from typing import NamedTuple

from tombrobber.toolkit.drawing import colour as c
from tombrobber.toolkit.drawing.colour import TRUE_COLOUR, Colour, ink


class Theme(NamedTuple):
    name: str = "dark"
    paper: Colour = ink(0x12111A, c.BLACK)
    bar: Colour = ink(0x262336, c.BLACK)
    text: Colour = ink(0xE9E3D3, c.WHITE)
    dim: Colour = ink(0x9A94AB, c.SILVER)
    faint: Colour = ink(0x4A4660, c.GREY)
    accent: Colour = ink(0xF4BE4F, c.GOLD)
    good: Colour = ink(0x7FD992, c.LIME)
    bad: Colour = ink(0xFF7B6B, c.PINK)
    players: tuple[Colour, Colour] = (ink(0xF2564B, c.PINK), ink(0x4DA3FF, c.SKY))

    @property
    def is_dark(self) -> bool:
        return c.stand_in(self.paper) == c.BLACK


THEMES = {
    "dark": Theme(),
    "light": Theme(
        name="light",
        paper=ink(0xF7F1E3, c.WHITE),
        bar=ink(0xE4D9C0, c.SILVER),
        text=ink(0x2A2433, c.BLACK),
        dim=ink(0x655D70, c.BLACK),
        faint=ink(0xB9AF9E, c.GREY),
        accent=ink(0x9A5200, c.MAGENTA),
        good=ink(0x1B6E35, c.GREEN),
        bad=ink(0xB8231A, c.RED),
        players=(ink(0xCF2A20, c.RED), ink(0x155FC9, c.BLUE)),
    ),
    # After Okabe and Ito: orange is set against blue, and nothing depends on red against green.
    "colour-blind": Theme(
        name="colour-blind",
        good=ink(0x56B4E9, c.AQUA),
        bad=ink(0xFF9F4A, c.GOLD),
        accent=ink(0xF0E442, c.GOLD),
        players=(ink(0xF08A1C, c.GOLD), ink(0x56B4E9, c.AQUA)),
    ),
}


class Display(NamedTuple):
    theme: Theme = Theme()
    colours: int = TRUE_COLOUR
    unicode: bool = True

    @property
    def pixels(self) -> bool:
        """Whether pictures can be painted in half blocks, rather than typed in plain characters."""
        return self.unicode and self.colours >= 16
