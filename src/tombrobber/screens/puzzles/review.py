"""The review of a win over par."""

from functools import partial

from tombrobber.ai.search import Search
from tombrobber.ai.slips import Slip
from tombrobber.core.errors import Refused
from tombrobber.core.grid import Side
from tombrobber.core.text import plural
from tombrobber.play.puzzles.seat import SomePuzzleSeat
from tombrobber.screens.puzzles.picture import Looks
from tombrobber.toolkit.drawing.canvas import BOLD, Canvas
from tombrobber.toolkit.interface.app import App, Screen
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, QUIT, Key, arrows
from tombrobber.toolkit.interface.widgets import Column, header, messages
from tombrobber.words.puzzles import slip_told

_MOST_LISTED = 5


class Review(Screen):
    """Lists the turns that made the win longer, and steps through a better line from each.

    `_chosen` is the index of the slip on show, and `_stepped` counts the moves played of its better line.
    """

    def __init__(self, looks: Looks, app: App, seat: SomePuzzleSeat) -> None:
        super().__init__(app)
        self._seat, self._recording, self._moves, self._score = (
            seat,
            seat.recording(),
            list(seat.moves),
            seat.score,
        )
        self._wording, self._picture = looks.wording, looks.picture(seat.start)
        self._slips: list[Slip[object]] = []
        self._status = "Thinking…"
        self._chosen = self._stepped = 0
        self.job = self._find_slips()

    def _find_slips(self) -> Search[None]:
        """If there can be no review, the reason is shown in its place."""
        try:
            self._slips = yield from self._seat.coach.review()
            self._choose(0)
        except Refused as refusal:
            self._status, self.app.stale = str(refusal), True

    def keys(self) -> list[Key]:
        back = Key(ESCAPE, self.app.close, "back", also=(QUIT,))
        if not self._slips:
            return [back]
        return [
            *arrows(
                self.app.keymap, self._arrow, "turn, step", "Choose a turn; step through its better line"
            ),
            Key(ENTER, self._retry, f"retry from turn {self._slips[self._chosen].turn}"),
            back,
        ]

    def _arrow(self, side: Side) -> None:
        if side in ("up", "down"):
            self._choose((self._chosen + (1 if side == "down" else -1)) % len(self._slips))
        else:
            last = len(self._better) - 1
            self._stepped = max(0, min(last, self._stepped + (1 if side == "right" else -1)))

    def _choose(self, index: int) -> None:
        slip, recording = self._slips[index], self._recording
        self._better = recording.frames_from(recording.frames[slip.played].state, slip.better)
        self._chosen, self._stepped, self.app.stale = index, 0, True

    def _retry(self) -> None:
        self.app.close()
        if list(self._seat.moves) == self._moves:  # A partner may have gone back meanwhile.
            self._seat.go_back_to(self._slips[self._chosen].played)

    def draw(self, canvas: Canvas) -> None:
        picture, wording, theme, (turns, par, _) = self._picture, self._wording, canvas.theme, self._score
        layout = picture.layout(canvas)
        header(canvas, "Review", self._seat.title, f"{plural(turns, 'turn')} · par {par}")
        if not self._slips:
            picture.draw(canvas, layout.scene, picture.start, None, None)
            messages(canvas, layout.messages, [self._status], [])
            return
        slip, frame = self._slips[self._chosen], self._better[self._stepped]
        coming = next(iter(slip.better[self._stepped :]), None)
        if self._stepped:
            marked, remark = None, " ".join(wording.sentences(frame.events, ("", "")))
        else:
            marked = wording.aim(frame.state, self._moves[: slip.played], slip.better, by_ear=False).cell
            remark = slip_told(wording, slip, frame.state, self._moves, by_ear=False)
        picture.draw(canvas, layout.scene, frame.state, coming, marked)
        column = Column(canvas, layout.panel)
        self._draw_list(column)
        if coming is not None:
            column.paragraph(f"Better: {wording.instruction(coming, by_ear=False)}", theme.good)
        column.line()
        picture.draw_panel(column, frame.state, par)
        messages(canvas, layout.messages, [], [(remark, theme.text)])

    def _draw_list(self, column: Column) -> None:
        theme = column.canvas.theme
        column.line(("Where the turns went", theme.dim))
        first = max(0, self._chosen - _MOST_LISTED + 1)
        for index, slip in list(enumerate(self._slips))[first : first + _MOST_LISTED]:
            chosen = index == self._chosen
            column.canvas.on_click(column.rest._replace(height=1), partial(self._choose, index))
            column.line(
                (f"{'►' if chosen else ' '} Turn {slip.turn:<3}", theme.accent if chosen else theme.text),
                (f" {self._moves[slip.until - 1]:<8}", theme.text),
                (f"+{slip.cost}", theme.bad),
                flags=BOLD if chosen else 0,
            )
        if more := len(self._slips[first + _MOST_LISTED :]):
            column.line((f"  and {more} more", theme.dim))
        column.line()
