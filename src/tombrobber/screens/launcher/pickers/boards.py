"""The menu in which a Treasure Slider board is chosen."""

from dataclasses import replace
from functools import partial

from tombrobber.core.slider.board import Board
from tombrobber.core.text import plural
from tombrobber.play.content import library
from tombrobber.play.daily import MARATHONS, RIDDLES, this_day
from tombrobber.play.line_up import LineUp
from tombrobber.play.slider import marathon
from tombrobber.play.slider.campaign import CAMPAIGN, FIRST_TETHER
from tombrobber.play.slider.daily_riddle import level_of, riddle_of
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.launcher.pickers.calendar import Calendar
from tombrobber.screens.launcher.pickers.puzzles import PuzzlePicker
from tombrobber.screens.puzzles.scores import scored
from tombrobber.screens.slider.panel import preview
from tombrobber.toolkit.drawing.canvas import Box, Canvas
from tombrobber.toolkit.interface.menu import Entry

_DAILY_RIDDLE, _NEW_RIDDLE, _NEW_BOARD = "Daily riddle", "New riddle", "New board"
_ABOUT_RIDDLE = {
    "easy": "One item, par 6 to 10.",
    "normal": "Two items, par 10 to 13.",
    "hard": "Two or three items, par 13 to 16.",
}
_ABOUT_BOARD = {
    "easy": "9 × 7, two items each, par 12 to 18.",
    "normal": "13 × 9, three items each, par 22 to 28.",
    "hard": "13 × 9 with walls, par 30 to 44. The pair must part at least once.",
}


class BoardPicker(PuzzlePicker[Board]):
    """Lists the daily boards, the generated ones, the player's own and the campaign."""

    title = "Treasure Slider"

    def __init__(self, navigator: Navigator, line_up: LineUp, seed: str | None) -> None:
        super().__init__(navigator, line_up, seed, "boards", CAMPAIGN, library.load_board)
        self.choose(self._suggested_label() if seed is None else _NEW_BOARD)

    def _suggested_label(self) -> str:
        """Return the label of the entry to select at first.

        That is today's riddle if it is unsolved, except for a newcomer who has yet to meet the tether.
        Otherwise it is the campaign's first unsolved board, or a new riddle if there is none.
        """
        progress = self.app.progress
        unsolved = self.unsolved()
        ready = FIRST_TETHER not in unsolved or progress.streak(RIDDLES)
        if ready and not progress.daily_score(RIDDLES, this_day().isoformat()):
            return _DAILY_RIDDLE
        return self.puzzles[unsolved[0]].title if unsolved else _NEW_RIDDLE

    def set_seed(self, text: str) -> None:
        super().set_seed(text)
        if self.chosen_entry().label != _NEW_RIDDLE:
            self.choose(_NEW_BOARD)

    def entries(self) -> list[Entry]:
        gap = Entry("")
        return [*self._daily_entries(), gap, *self._endless_entries(), gap, *super().entries()]

    def _daily_entries(self) -> list[Entry]:
        progress, day = self.app.progress, this_day()
        riddle = (
            f"{day:%A}'s riddle is {level_of(day)}: a small board that needs a trick, the same for everyone. "
            "They grow harder from Monday to Sunday. "
            f"Your streak: {plural(progress.streak(RIDDLES), 'day')}."
        )
        about_marathon = (
            f"The full-size board of {marathon.seed()}, the same for everyone. "
            f"Your streak: {plural(progress.streak(MARATHONS), 'day')}. "
            f"The next board comes {marathon.next_change()}."
        )
        return [
            Entry("Every day"),
            scored(
                Entry(
                    _DAILY_RIDDLE,
                    partial(self.navigator.new_game, riddle_of(day, self.line_up)),
                    level_of(day),
                    about=riddle,
                ),
                progress.daily_score(RIDDLES, day.isoformat()),
            ),
            Entry(
                "Calendar", self._open_calendar, about="The riddles of past days, and your stars for each."
            ),
            Entry(
                "Daily marathon",
                partial(self.navigator.new_game, marathon.setup(self.line_up)),
                "solved" if progress.marathon_solved(marathon.seed()) else "",
                about=about_marathon,
            ),
        ]

    def _open_calendar(self) -> None:
        self.app.open(Calendar(self.navigator, self.line_up))

    def _endless_entries(self) -> list[Entry]:
        level, turn = self.level, self.turn_level
        setup = SliderSetup(self.line_up, self.seed, difficulty=level)
        riddle = partial(self.navigator.new_game, replace(setup, riddle=True))
        board = partial(self.navigator.new_game, setup)
        return [
            Entry("Endless"),
            Entry(_NEW_RIDDLE, riddle, level, turn, f"A small board with one trick. {_ABOUT_RIDDLE[level]}"),
            Entry(_NEW_BOARD, board, level, turn, f"Made from the seed: {_ABOUT_BOARD[level]}"),
            self.seed_entry("Any text. The same seed and level give the same board, for you or a friend."),
        ]

    def make(self) -> None:
        from tombrobber.screens.launcher.pickers.new_board import NewBoardMenu

        self.app.open(NewBoardMenu(self.navigator, self.seed))

    def draw_preview(self, puzzle: Board, source: str, canvas: Canvas, box: Box) -> None:
        preview(puzzle, self.app.progress.best(puzzle), canvas, box)
