"""All text has a contrast of at least 4.5 with its background, in every palette.

The random keys check it too.
"""

from itertools import product

import pytest

from tests.helpers import heist_game, play_on, slider_game, tomb_game
from tests.screens.player import Player
from tombrobber.toolkit.drawing.colour import as_256, contrast
from tombrobber.toolkit.drawing.pixels import label
from tombrobber.toolkit.drawing.theme import THEMES, Display

SCREENS = {
    "a lit bomb": (lambda: heist_game("firedamp"), "left t d"),
    "a heist's help": (lambda: heist_game("the-pharaohs-due"), "? tab"),
    "a board": (lambda: slider_game("high-water"), ". . . left ! !"),
    "a duel": (lambda: play_on(tomb_game("pharaohs-hoard"), 40), "space"),
    "a map": (lambda: play_on(tomb_game("powder-mine", players=1), 30), "m"),
    "the title": (lambda: None, ""),
    "the progress page": (lambda: None, "p"),
    "the calendar": (lambda: None, "enter home down enter"),
}


def hard_to_read(canvas):
    shown = as_256 if canvas.display.colours == 256 else int
    glyphs = {
        glyph[:3] for row in canvas.rows for glyph in row if glyph[0].isalnum() or glyph[0] in [*"?!×★"]
    }
    return {
        (char, f"{fore:x}", f"{back:x}")
        for char, fore, back in glyphs
        if contrast(shown(fore), shown(back)) < 4.5
    }


def test_contrast_is_measured_as_wcag_does():
    assert (contrast(0, 0xFFFFFF), round(contrast(0x777777, 0xFFFFFF), 2)) == (21, 4.48)


@pytest.mark.parametrize("display", [Display(), Display(colours=256), Display(unicode=False)], ids=range(3))
@pytest.mark.parametrize("palette", THEMES)
@pytest.mark.parametrize("name", SCREENS)
def test_all_text_can_be_read(name, palette, display):
    game, keys = SCREENS[name]
    player = Player(game(), display=display, palette=palette, landing_numbers=True).press(keys)
    assert hard_to_read(player.canvas) == set()


def test_a_label_can_be_read_on_any_shade():
    for red, green, blue in product(range(0, 256, 17), repeat=3):
        picture = [[(" ", 0, 0, 0)]]
        label(picture, 0, 0, "×", 0xFF8080, red << 16 | green << 8 | blue)
        _, fore, back, _ = picture[0][0]
        assert min(contrast(fore, back), contrast(as_256(fore), as_256(back))) >= 4.5
