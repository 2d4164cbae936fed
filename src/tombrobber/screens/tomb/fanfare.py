"""The winner's name in large letters, above the opened tomb."""

from tombrobber.screens.tomb.palettes import inks
from tombrobber.screens.tomb.sprites import SPRITES
from tombrobber.toolkit.canvas import BOLD, MARKED, Box, Canvas
from tombrobber.toolkit.colour import darker
from tombrobber.toolkit.lettering import lettering
from tombrobber.toolkit.pixels import glyphs, stamp
from tombrobber.words.tomb.tiles import Names


def fanfare(canvas: Canvas, scene: Box, winner: int | None, names: Names, detail: str) -> Box:
    """Returns the rest of the scene."""
    theme, ink = canvas.theme, inks("sandstone")
    colour = theme.players[winner - 1] if winner else theme.dim
    words = f"{names[winner - 1].upper()} WINS" if winner else "A DRAW"
    letters = lettering(words)
    if not canvas.display.pixels or not letters or len(letters[0]) > scene.width:
        band = scene._replace(height=4)
        canvas.fill(band, colour, MARKED)
        canvas.centre(band, band.y + 1, f"* * *  {words}  * * *", theme.paper, BOLD)
        canvas.centre(band, band.y + 2, detail, theme.paper)
    else:
        band, back = scene._replace(height=5), darker(colour, 0.35)
        pixels = [[back] * scene.width for _ in range(8)]
        left = (scene.width - len(letters[0])) // 2
        stamp(pixels, letters, {"X": ink["w"]}, left, 2)
        if winner and left >= 11:
            for x in (left - 11, scene.width - left + 3):
                stamp(pixels, SPRITES["treasure"], ink, x, 0)
        canvas.fill(band, back)
        canvas.paste(band.x, band.y, glyphs(pixels))
        canvas.centre(band, band.y + 4, f"★ {detail} ★" if winner else detail, ink["w"], BOLD)
    return scene._replace(y=band.bottom, height=scene.height - band.height)
