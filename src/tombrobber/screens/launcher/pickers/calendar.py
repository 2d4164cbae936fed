"""The calendar of a game's daily puzzles."""

from datetime import date, timedelta
from functools import partial

from tombrobber.core.grid import OFFSET, Side
from tombrobber.core.text import plural
from tombrobber.play.daily import FIRST_DAY, level_of, this_day
from tombrobber.play.line_up import ALONE, LineUp
from tombrobber.play.setup import Setup
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.puzzles.scores import score_colour, score_mark
from tombrobber.toolkit.drawing.canvas import BOLD, MARKED, Box, Canvas
from tombrobber.toolkit.interface.app import Screen
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import ESCAPE, QUIT, SELECT, Key, arrows, heading
from tombrobber.toolkit.interface.widgets import header

_WEEKS_SHOWN = 6  # A month can touch this many.


class Calendar(Screen):
    """A month, with the stars won on each day. Any puzzle up to today's can be played."""

    def __init__(self, navigator: Navigator, game: type[Setup], line_up: LineUp = ALONE) -> None:
        super().__init__(navigator.app)
        self._game = game
        self._navigator, self._line_up, self._day = navigator, line_up, this_day()

    def keys(self) -> list[Key]:
        return [
            *arrows(self.app.keymap, self._arrow, "day"),
            heading("PgUp PgDn", "month", ""),
            *(
                Key(fixed(f"page-{way}", f"wheel-{way}"), partial(self._turn_months, by))
                for way, by in (("up", -1), ("down", 1))
            ),
            Key(SELECT, lambda: self._play(self._day), "play"),
            Key(ESCAPE, self.app.close, "back", also=(QUIT,)),
        ]

    def _go(self, day: date) -> None:
        self._day = max(FIRST_DAY, min(this_day(), day))

    def _arrow(self, side: Side) -> None:
        days, weeks = OFFSET[side]
        self._go(self._day + timedelta(days=days, weeks=weeks))

    def _turn_months(self, months: int) -> None:
        """Land no later than the 28th, which every month has."""
        year, month = divmod(self._day.year * 12 + self._day.month - 1 + months, 12)
        self._go(date(year, month + 1, min(self._day.day, 28)))

    def _play(self, day: date) -> None:
        self._day = day
        self._navigator.new_game(self._game.of_day(day, self._line_up))

    def draw(self, canvas: Canvas) -> None:
        theme, chosen, progress = canvas.theme, self._day, self._navigator.app.progress
        streak = plural(progress.streak(self._game.series), "day")
        noun = self._game.daily_noun
        header(canvas, f"Daily {noun}s", "", f"streak: {streak}")
        width, height = min(9, (canvas.box.width - 2) // 7), 2 if canvas.box.height < 30 else 3
        box = Box(0, 1, canvas.box.width, canvas.box.height - 2).centred(7 * width, _WEEKS_SHOWN * height + 7)
        canvas.centre(box, box.y, f"{chosen:%B %Y}", theme.accent, BOLD)
        first = chosen.replace(day=1)
        monday = first - timedelta(first.weekday())
        for index in range(7 * _WEEKS_SHOWN):
            day, (week, column) = monday + timedelta(index), divmod(index, 7)
            cell = Box(box.x + column * width, box.y + 5 + week * height, width, 2)
            if week == 0:
                canvas.centre(cell, box.y + 2, f"{day:%a}", theme.text, BOLD)
                canvas.centre(cell, box.y + 3, level_of(day), theme.dim)
            if day.month == chosen.month:
                self._draw_day(canvas, cell, day)
        remark = (
            f"Only a {noun} begun on its own day adds to the streak. ! marks a hinted win."
            if chosen < this_day()
            else f"Today's {noun}."
        )
        canvas.centre(canvas.box, min(box.bottom, canvas.box.height - 1) - 1, remark, theme.dim)

    def _draw_day(self, canvas: Canvas, cell: Box, day: date) -> None:
        theme, score = (
            canvas.theme,
            self._navigator.app.progress.daily_score(self._game.series, day.isoformat()),
        )
        if day > this_day():
            canvas.centre(cell, cell.y, str(day.day), theme.faint)
            return
        number, result = theme.text, score_colour(score, theme)
        if day == self._day:
            canvas.fill(cell.inset(1, 0), theme.accent, MARKED)
            canvas.cursor = cell.x + 1, cell.y
            number = result = theme.paper
        canvas.centre(cell, cell.y, str(day.day), number, BOLD)
        canvas.centre(cell, cell.y + 1, score_mark(score) or "·", result)
        canvas.on_click(cell, partial(self._play, day))
