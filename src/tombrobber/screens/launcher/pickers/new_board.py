"""The Make a board menu."""

from dataclasses import replace
from functools import partial

from tombrobber.core.slider.board import Board
from tombrobber.play.content import library
from tombrobber.play.slider import drawing
from tombrobber.play.slider.campaign import CAMPAIGN
from tombrobber.play.slider.draft import BoardDraft
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.screens.launcher.menu import SeededMenu
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.slider.panel import preview
from tombrobber.toolkit.interface.menu import Entry


class NewBoardMenu(SeededMenu):
    """Opens the editor on a kept draft, a blank board, a generated one or an existing one."""

    title = "Make a board"
    list_width = 30

    def __init__(self, navigator: Navigator, seed: str | None) -> None:
        super().__init__(navigator, seed)
        self.level = "easy"
        self._campaign = [self._board_entry(name, library.load_board(name)) for name in CAMPAIGN.names]
        self.uncovered()

    def uncovered(self) -> None:
        self._drafts = [
            self.draft_entry(kept, partial(preview, kept.puzzle, None)) for kept in BoardDraft.kept()
        ]
        self._own = [
            self._board_entry(str(path), board)
            for _, path, board in library.shelved("boards", library.load_board)
            if isinstance(board, Board)
        ]

    def _board_entry(self, source: str, board: Board) -> Entry:
        return Entry(board.title, partial(self.navigator.edit, source), preview=partial(preview, board, None))

    def entries(self) -> list[Entry]:
        setup = SliderSetup(seed=self.seed, difficulty=self.level)
        riddle = replace(setup, riddle=True)
        about = "Made from the seed, for you to change."
        return [
            *([Entry("Your drafts"), *self._drafts, Entry("")] if self._drafts else []),
            Entry("Start from"),
            Entry("A blank board", self._blank, about="9 × 7, with the two start zones. It can be resized."),
            Entry("A riddle", partial(self.navigator.edit, riddle), self.level, self.turn_level, about),
            Entry("A big board", partial(self.navigator.edit, setup), self.level, self.turn_level, about),
            self.seed_entry("Any text. The same seed and level give the same board."),
            Entry(""),
            Entry("Or from one of these"),
            *self._own,
            *self._campaign,
        ]

    def _blank(self) -> None:
        self.navigator.open_editor(BoardDraft(drawing.blank(self.app.settings.author)))
