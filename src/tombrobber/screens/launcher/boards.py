"""The board picker."""

from functools import partial

from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.text import plural
from tombrobber.play.content import library
from tombrobber.play.content.campaign import CAMPAIGN, CHAPTERS
from tombrobber.play.setup import LEVELS, Setup, next_daily, today
from tombrobber.play.stored.progress import stars
from tombrobber.screens.launcher.flow import Flow
from tombrobber.screens.launcher.picker import Picker
from tombrobber.screens.slider.panel import star_row
from tombrobber.screens.slider.scene import BoardScene
from tombrobber.toolkit.canvas import BOLD, Box, Canvas
from tombrobber.toolkit.menu import Entry, turned
from tombrobber.toolkit.widgets import Column

_NEW_BOARD = 2  # its place in the list
_ABOUT_LEVEL = {
    "easy": "9 × 7, two items each, par 12 to 18.",
    "normal": "13 × 9, three items each, par 22 to 28.",
    "hard": "13 × 9 with walls, par 30 to 44. The pair must part at least once.",
}


class BoardPicker(Picker):
    title = "Treasure Slider"
    list_width = 30

    def __init__(self, flow: Flow, players: int, seed: str | None) -> None:
        super().__init__(flow, players, seed)
        self._boards = {name: library.load_board(name) for name in CAMPAIGN}
        self._level = "normal"
        unsolved = (board.title for board in self._boards.values() if not self.app.progress.best(board))
        title, labels = next(unsolved, None), [entry.label for entry in self.entries()]
        self.chosen = labels.index(title) if title and seed is None else _NEW_BOARD

    def setup_for(self, source: str) -> Setup:
        return Setup("slider", self.players, sources=(source,))

    def set_seed(self, text: str) -> None:
        super().set_seed(text)
        self.chosen = _NEW_BOARD

    def _turn_level(self, by: int) -> None:
        self._level = turned(LEVELS, self._level, by)

    def entries(self) -> list[Entry]:
        progress, day = self.app.progress, today()
        daily = partial(self.begin, Setup("slider", self.players, day, daily=True))
        streak = (
            f"The board of {day}, the same for everyone. Your streak: {plural(progress.streak(), 'day')}. "
            f"The next board comes {next_daily()}."
        )
        new = partial(self.begin, Setup("slider", self.players, self.seed, level=self._level))
        entries = [
            Entry("Endless"),
            Entry("Daily board", daily, "solved" if progress.solved_on(day) else "", about=streak),
            Entry(
                "New board",
                new,
                self._level,
                self._turn_level,
                f"Made from the seed: {_ABOUT_LEVEL[self._level]}",
            ),
            self.seed_entry("Any text. The same seed and level give the same board, for you or a friend."),
        ]
        for chapter in CHAPTERS:
            entries += [Entry(""), Entry(chapter.title), *map(self._board_entry, chapter.boards)]
        return [*entries, Entry(""), self.file_entry()]

    def _board_entry(self, name: str) -> Entry:
        board = self._boards[name]
        best = self.app.progress.best(board)
        note = star_row(stars(best.turns, board.par)) if best else ""
        if best and best.hinted:
            note = f"!{note}"
        return Entry(
            board.title,
            partial(self.begin, self.setup_for(name)),
            note,
            preview=partial(self._preview, board),
        )

    def _preview(self, board: Board, canvas: Canvas, box: Box) -> None:
        column, best, theme = Column(canvas, box), self.app.progress.best(board), canvas.theme
        record = f" · your best {best.turns}" if best else ""
        if best and best.hinted:
            record += ", hinted"
        column.line((board.title, theme.accent), (f"  par {board.par}{record}", theme.dim), flags=BOLD)
        column.paragraph(board.hint)
        BoardScene(engine.start(board)).draw(
            canvas, Box(box.x, box.y + 3, box.width, box.height - 2), labels=False
        )
