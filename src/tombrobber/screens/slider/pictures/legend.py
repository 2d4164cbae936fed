"""The illustrated legend for Treasure Slider's help."""

from tombrobber.core.slider.board import BLUE, RED
from tombrobber.screens.slider.pictures.art import picture
from tombrobber.screens.slider.pictures.square import Square
from tombrobber.toolkit.drawing.canvas import Picture
from tombrobber.toolkit.drawing.theme import Display

_OPEN = Square(".")
_ENTRIES = (
    (_OPEN._replace(tokens=(RED,)), "Red", "Slides 3 or more cells up or down, and may shift 1 sideways."),
    (_OPEN._replace(tokens=(BLUE,)), "Blue", "Slides 3 or more left or right, and may shift 1 up or down."),
    (_OPEN._replace(item=RED), "An item", "Its own token picks it up by landing on it."),
    (_OPEN._replace(tokens=(BLUE,), carrying=(False, True)), "Carrying", "One item at a time."),
    (Square("R", "ulrd"), "Start zone", "Safe for both. Its own token delivers items here."),
    (Square("+", "ulrd"), "Safe zone", "Shelter from the wave. A slide that enters one stops in it."),
    (Square("#"), "Wall", "Never entered or crossed."),
    (
        _OPEN._replace(tokens=(RED, BLUE), tethered=True),
        "Tethered pair",
        "The mover tows its partner. It holds one item.",
    ),
    (_OPEN._replace(effect="crest"), "The wave", "Ends the game if a token is outside every zone."),
    (_OPEN._replace(mark="safe"), "Landing", "The mover can end here. Type its cell, like e5, to aim."),
    (
        _OPEN._replace(in_partners_reach=True),
        "Partner's reach",
        "The waiting token could end here, from where it stands.",
    ),
    (
        _OPEN._replace(mark="doomed"),
        "Doomed landing",
        "Legal, but no play from there survives the next wave.",
    ),
    (
        _OPEN._replace(mark="banned"),
        "No pacing",
        "The mover's last slide began here, so this one may not end here.",
    ),
)


def entries(display: Display) -> list[tuple[Picture, str, str]]:
    return [(picture(square, 4, 2, display), name, meaning) for square, name, meaning in _ENTRIES]
