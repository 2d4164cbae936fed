"""What the screens of a duel and of a heist share."""

from tombrobber.ai.search import Search
from tombrobber.ai.tomb.advice import walk_to
from tombrobber.core.grid import Cell
from tombrobber.core.tomb.moves import Move
from tombrobber.play.tomb.table_seat import SomeTableSeat
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game_screen import Exits, Layout
from tombrobber.screens.tomb.mode import ModalScreen, Mode
from tombrobber.screens.tomb.panel import draw_countdown
from tombrobber.screens.tomb.pictures.minimap import map_legend
from tombrobber.screens.tomb.scene import TombScene
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.keys import Key, Press
from tombrobber.toolkit.interface.widgets import Column, Span, messages
from tombrobber.words.tomb.events import story


class TableScreen(ModalScreen):
    """Passes keys to its mode, walks the explorer, and draws the tomb with its panel."""

    def __init__(self, app: PlayerApp, seat: SomeTableSeat, exits: Exits) -> None:
        super().__init__(app, seat, exits)
        self.scene = TombScene(seat.setup.line_up.initials)
        self.headlines = []
        self._walk: Search[None] | None = None

    def mode_now(self) -> Mode:
        """Return a new mode that suits the present position."""
        raise NotImplementedError

    def remarks(self, canvas: Canvas) -> list[Span]:
        """Return the coloured messages under the story."""
        raise NotImplementedError

    def walk(self, goal: Cell) -> None:
        """Any key stops the walk."""
        moves = walk_to(self.mode.view, goal)
        self.set_mode(self.mode_now())
        self.job = self._walk = self._walking(moves)

    def _walking(self, moves: list[Move]) -> Search[None]:
        """Play a walk's moves as a background job, yielding after each so that it is animated."""
        for _ in self.seat.walk(moves):
            self.catch_up()
            self.job = self._walk
            yield
        self.catch_up()

    def before_press(self) -> None:
        super().before_press()
        if self.job is self._walk:
            self.job = None

    def own_keys(self) -> list[Key]:
        return [*self.mode.keys(), *self.scene.zoom_keys()]

    def question(self) -> object:
        return self.asked.about if self.asked else self.mode.question()

    def other_press(self, press: Press) -> None:
        if not self.mode.other_press(press):
            super().other_press(press)

    def history(self) -> list[str]:
        return [
            f"{news.events[0].table.turn}. {story(news.events, self.names)}"
            for news in self.seat.log
            if news.events
        ]

    def mark_cells(self, canvas: Canvas) -> None:
        self.mode.mark_cells(canvas)

    def fill_panel(self, column: Column) -> None:
        """Draw anything that goes in the room that the mode has left in the panel."""

    def draw_score(self, column: Column) -> None:
        """Write any score that must stay in sight, even beside the map."""

    def draw_body(self, canvas: Canvas, layout: Layout) -> None:
        """Draw all that lies between the header and the footer: the tomb, the panel and the messages."""
        scene, mode, table = self.scene, self.mode, self.scene.table(self.mode.view)
        scene.clear_marks()
        if not scene.moving:
            self.mark_cells(canvas)
        scene.draw(
            canvas,
            layout.scene if scene.moving else mode.draw_above(canvas, layout.scene),
            mode.view,
            mode.click,
        )
        column = Column(canvas, layout.panel._replace(height=layout.panel.height - scene.covered_rows))
        if scene.zoomed_out:
            if table.decider:
                self.draw_score(column)
                draw_countdown(column, table)
            map_legend(column, table.tileset.palette, table.explorer)
        else:
            mode.draw_panel(column)
            self.fill_panel(column)
        messages(canvas, layout.messages, self.story, self.remarks(canvas), self.vital_news())
        if not scene.moving:
            mode.draw_over(canvas, layout)
