"""What a heist adds to the duel's pictures: a panel, a legend and a preview."""

from collections.abc import Sequence

from tombrobber.core.grid import Cell
from tombrobber.core.heist.heist import Heist, table_of
from tombrobber.core.text import plural
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import Agenda, Event, State, View
from tombrobber.core.tomb.table import Table
from tombrobber.core.tomb.tileset import PALETTES
from tombrobber.play.scoring import Score
from tombrobber.screens.common.game_screen import Layout, game_layout
from tombrobber.screens.puzzles.picture import PuzzlePicture
from tombrobber.screens.puzzles.scores import draw_heading
from tombrobber.screens.tomb.panel import draw_load_and_ground
from tombrobber.screens.tomb.pictures import minimap
from tombrobber.screens.tomb.pictures.art import SIZE
from tombrobber.screens.tomb.pictures.legend import entries
from tombrobber.screens.tomb.scene import TombScene
from tombrobber.toolkit.drawing.canvas import Box, Canvas, Picture
from tombrobber.toolkit.drawing.theme import Display
from tombrobber.toolkit.interface.app import Motion
from tombrobber.toolkit.interface.widgets import Column
from tombrobber.words.heist.play import run_number

_FAR_AWAY = 99, 99


def heist_layout(canvas: Canvas, height: int) -> Layout:
    """Return the boxes of a screen that shows a tomb of this many rows, whole if that is possible."""
    layout = game_layout(canvas, height * SIZE // 2)
    return layout if layout.scene.height >= height * SIZE // 2 else game_layout(canvas)


def legend(display: Display) -> list[tuple[Picture, str, str]]:
    return entries(display, in_a_heist=True)


def draw_runs(column: Column, table: Table, runs: int) -> None:
    text = f"Run {run_number(table, runs)} of {runs}" if runs > 1 else "One run: do not die"
    column.banner(text, column.canvas.theme.accent)
    column.line()


def without_explorer(view: View) -> View:
    return view._replace(table=view.table._replace(at=_FAR_AWAY))


def view_of(heist: Heist, palette: str = PALETTES[0]) -> View:
    """Return a view of any grid, playable or not, with its top left at 0,0 and the explorer out of sight."""
    return without_explorer(View(table_of(heist, (0, 0), palette), Agenda(()), {}))


def preview(heist: Heist, best: Score | None, canvas: Canvas, box: Box, palette: str = PALETTES[0]) -> None:
    """Draw a heist's title, par, best score and author in `box`, with its tomb below.

    Its hint is left out, since that is its idea. A tomb that is too large for the box is drawn as a map.
    """
    column = Column(canvas, box)
    draw_heading(column, heist, best)
    if heist.runs > 1:
        canvas.write(box.right - 6, box.y, plural(heist.runs, "run"), canvas.theme.dim)
    room = Box(box.x, column.y, box.width, canvas.box.height - 1 - column.y)
    scene, view = TombScene(), view_of(heist, palette)
    scene.zoomed_out = not minimap.fits(room, view.table, SIZE)
    scene.draw(canvas, room, view)


class HeistPicture(PuzzlePicture[State, Move, Event]):
    def __init__(self, start: State) -> None:
        super().__init__(start)
        self._scene = TombScene()

    def layout(self, canvas: Canvas) -> Layout:
        return heist_layout(canvas, len({y for _, y in self.start.table.tiles}))

    def draw(self, canvas: Canvas, box: Box, state: State, coming: Move | None, marked: Cell | None) -> None:
        scene, view = self._scene, engine.view(state, "all")
        scene.clear_marks()
        if not scene.moving:
            scene.pointed = marked
        scene.draw(canvas, box, view)

    def draw_panel(self, column: Column, state: State, par: int | None) -> None:
        table = self._scene.table(engine.view(state, "all"))
        column.line((f"Turn {table.turn}" + (f", par {par}" if par else ""), column.canvas.theme.text))
        draw_runs(column, table, self.start.table.runs_left or 1)
        draw_load_and_ground(column, table)

    def animate(self, events: Sequence[Event]) -> Motion:
        return self._scene.animate(events)
