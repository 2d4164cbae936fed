"""The menu in which a Treasure Slider board is chosen."""

from dataclasses import replace
from functools import partial

from tombrobber.core.slider.board import Board
from tombrobber.core.text import plural
from tombrobber.play.content import library
from tombrobber.play.daily import MARATHONS
from tombrobber.play.line_up import LineUp
from tombrobber.play.slider import marathon
from tombrobber.play.slider.campaign import CAMPAIGN
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.launcher.pickers.puzzles import PuzzlePicker
from tombrobber.screens.slider.panel import preview
from tombrobber.toolkit.drawing.canvas import Box, Canvas
from tombrobber.toolkit.interface.menu import Entry

_NEW_RIDDLE, _NEW_BOARD = "New riddle", "New board"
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
    title = "Treasure Slider"
    rest_label = "Endless, and your own"

    def __init__(self, navigator: Navigator, line_up: LineUp, seed: str | None) -> None:
        super().__init__(navigator, line_up, seed, "boards", CAMPAIGN, library.load_board)
        if seed is not None or not self.unsolved():
            self._go_to_rest()
            self.choose(_NEW_RIDDLE if seed is None else _NEW_BOARD)

    def set_seed(self, text: str) -> None:
        super().set_seed(text)
        if self.chosen_entry().label != _NEW_RIDDLE:
            self.choose(_NEW_BOARD)

    def rest_entries(self) -> list[Entry]:
        return [*self._endless_entries(), self._marathon_entry(), Entry(""), *super().rest_entries()]

    def _marathon_entry(self) -> Entry:
        progress = self.app.progress
        about = (
            f"The full-size board of {marathon.seed()}, the same for everyone. "
            f"Your streak: {plural(progress.streak(MARATHONS), 'day')}. "
            f"The next board comes {marathon.next_change()}."
        )
        play = partial(self.navigator.new_game, marathon.setup(self.line_up))
        return Entry(
            "Daily marathon", play, "solved" if progress.marathon_solved(marathon.seed()) else "", about=about
        )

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
