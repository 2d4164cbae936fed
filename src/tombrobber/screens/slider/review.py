"""This module holds the screen that reviews a win over par."""

from functools import partial

from tombrobber.ai.search import Search
from tombrobber.ai.slider.slips import Slip, slips
from tombrobber.core.grid import Side
from tombrobber.core.slider import engine
from tombrobber.play.slider.seat import SliderSeat
from tombrobber.screens.common.game import game_layout
from tombrobber.screens.slider import panel
from tombrobber.screens.slider.scene import BoardScene
from tombrobber.toolkit.drawing.canvas import BOLD, Canvas
from tombrobber.toolkit.interface.app import App, Screen
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, QUIT, Key, arrows
from tombrobber.toolkit.interface.widgets import Column, header, messages
from tombrobber.words.slider import coaching


class SliderReview(Screen):
    """A `SliderReview` lists the slips, or turns that made the win longer, with a better line from each.

    `_chosen` is the index of the slip on show, and `_stepped` counts the moves played of its better line.
    """

    def __init__(self, app: App, seat: SliderSeat) -> None:
        super().__init__(app)
        self._seat, self._line, self._moves = seat, seat.line, list(seat.moves)
        self._scene = BoardScene(self._line[0])
        self._slips: list[Slip] = []
        self._status = "Thinking…"
        self._chosen = self._stepped = 0
        self.job = self._find_slips()

    def _find_slips(self) -> Search[None]:
        """Search for the slips as a background job. Finding any counts as taking a hint."""
        found = yield from slips(self._seat.adviser, self._line)
        self._slips, self.app.stale = found or [], True
        self._status = coaching.TOO_LARGE if found is None else coaching.NO_SHORTER
        if found:
            self._seat.count_hint()

    def keys(self) -> list[Key]:
        back = Key(ESCAPE, self.app.close, "back", also=(QUIT,))
        if not self._slips:
            return [back]
        turn = self._slips[self._chosen].played + 1
        return [
            *arrows(
                self.app.keymap, self._arrow, "turn, step", "Choose a turn; step through its better line"
            ),
            Key(ENTER, self._retry, f"retry from turn {turn}"),
            back,
        ]

    def _arrow(self, side: Side) -> None:
        """Choose another slip for up or down, and step through its better line for left or right."""
        if side in ("up", "down"):
            self._choose((self._chosen + (1 if side == "down" else -1)) % len(self._slips))
        else:
            last = len(self._slips[self._chosen].better)
            self._stepped = max(0, min(last, self._stepped + (1 if side == "right" else -1)))

    def _choose(self, index: int) -> None:
        """Show the slip with this index, from the start of its better line."""
        self._chosen, self._stepped = index, 0

    def _retry(self) -> None:
        """Close the review, and take the game back to just before the chosen slip."""
        self.app.close()
        if list(self._seat.moves) == self._moves:  # A partner may have gone back meanwhile.
            self._seat.go_back_to(self._slips[self._chosen].played)

    def draw(self, canvas: Canvas) -> None:
        layout, theme, scene = game_layout(canvas), canvas.theme, self._scene
        header(canvas, "Review", self._seat.title, f"{len(self._moves)} turns · par {self._seat.score.par}")
        if not self._slips:
            scene.draw(canvas, layout.scene)
            messages(canvas, layout.messages, [self._status], [])
            return
        slip = self._slips[self._chosen]
        before = state = self._line[slip.played]
        for move in slip.better[: self._stepped]:
            state = engine.advance(state, move)
        coming = slip.better[self._stepped : self._stepped + 1]
        scene.state, scene.tethered = state, any(move.tethered for move in coming)
        scene.path = engine.path_of(state, coming[0]) if coming else ()
        scene.marks = {scene.path[-1]: "hint"} if coming else {}
        scene.draw(canvas, layout.scene)
        column = Column(canvas, layout.panel)
        self._draw_list(column)
        column.line()
        panel.draw_position(column, state)
        row, shown = layout.messages._replace(height=1), slip.better[: self._stepped + 1]
        panel.draw_moves_so_far(canvas, row, list(map(str, shown)), state.board.wave, slip.played)
        lesson = f"{coaching.slip_heading(slip, self._moves)} {coaching.slip_lesson(slip, before)}"
        rest = layout.messages._replace(y=row.bottom, height=layout.messages.height - 1)
        messages(canvas, rest, [], [(lesson, theme.text)])

    def _draw_list(self, column: Column) -> None:
        """Write a clickable line for each slip, with its turn, its move and the turns that it cost."""
        theme = column.canvas.theme
        column.line(("Where the turns went", theme.dim))
        first = max(0, self._chosen - column.rest.height + 1)
        for index, slip in list(enumerate(self._slips))[first:]:
            chosen = index == self._chosen
            column.canvas.on_click(column.rest._replace(height=1), partial(self._choose, index))
            column.line(
                (
                    f"{'►' if chosen else ' '} Turn {slip.played + 1:<3}",
                    theme.accent if chosen else theme.text,
                ),
                (f" {self._moves[slip.played]:<5}", theme.players[slip.played % 2]),
                (f"+{slip.cost}", theme.bad),
                flags=BOLD if chosen else 0,
            )
