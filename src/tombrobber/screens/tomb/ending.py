"""The mode for a finished game, in which every tile is revealed."""

from tombrobber.core.grid import Cell
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.screens.common import actions
from tombrobber.screens.tomb.looking import Looking
from tombrobber.screens.tomb.mode import Mode
from tombrobber.screens.tomb.pictures.palettes import inks
from tombrobber.screens.tomb.pictures.sprites import SPRITES
from tombrobber.screens.tomb.standing import draw_ending
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Box, Canvas
from tombrobber.toolkit.drawing.colour import darker
from tombrobber.toolkit.drawing.lettering import lettering
from tombrobber.toolkit.drawing.pixels import glyphs, stamp
from tombrobber.toolkit.interface.keys import Key
from tombrobber.toolkit.interface.widgets import Column, Span
from tombrobber.words.tomb.events import standing
from tombrobber.words.tomb.tiles import Names


def draw_result_banner(canvas: Canvas, scene: Box, winner: int | None, names: Names, detail: str) -> Box:
    """Announce the winner, or a draw, across the top of `scene`. Return the part of `scene` below it."""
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


class Ending(Mode):
    """Shows the result of a game or match, and offers what may come next."""

    seat: TombSeat

    def keys(self) -> list[Key]:
        screen = self.screen
        look = Key(actions.LOOK, lambda: screen.set_mode(Looking(screen, self)), "look")
        if self.seat.match.between_games:
            post_mortem = [key for key in screen.exits.ending() if key.action == actions.REPLAY]
            return [
                Key(actions.NEXT, self.seat.next_game, "next game"),
                *post_mortem,
                look,
                self.scene.map_key(),
            ]
        return [*screen.exits.ending(), self.scene.map_key(), look]

    def click(self, cell: Cell) -> None:
        self.screen.set_mode(Looking(self.screen, self, cell))

    def draw_above(self, canvas: Canvas, scene: Box) -> Box:
        table, match = self.view.table, self.seat.match
        if self.scene.zoomed_out:
            return scene
        if match.over and match.games > 1:
            high, low = sorted(match.score, reverse=True)
            winner, detail = match.winner, f"the match, ${high:,} to ${low:,}"
        else:
            winner = table.winner
            detail = f"with ${table.prize:,}" if winner else "nobody got a treasure home"
        return draw_result_banner(canvas, scene, winner, self.screen.names, detail)

    def remarks(self, canvas: Canvas) -> list[Span]:
        match, theme = self.seat.match, canvas.theme
        score = standing(match, self.screen.names) if match.games > 1 else ""
        if match.between_games:
            return [(f"{score} Next: {match.titles[match.game]}.", theme.accent)]
        if self.seat.is_practice:
            return [("This was practice, which no record counts.", theme.dim)]
        return [(score, theme.accent), self.screen.play_again_remark(canvas)]

    def draw_panel(self, column: Column) -> None:
        if self.scene.moving:
            super().draw_panel(column)
        else:
            draw_ending(column, self.seat, self.screen.names, self.screen.app.progress)
