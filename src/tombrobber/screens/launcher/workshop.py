"""What to begin a board from."""

from functools import partial

from tombrobber.core.slider.board import Board
from tombrobber.core.text import harmless
from tombrobber.play.content import library
from tombrobber.play.content.campaign import CAMPAIGN
from tombrobber.play.setup import LEVELS, Setup
from tombrobber.play.stored import drafts
from tombrobber.play.workshop.draft import Draft, blank_draft
from tombrobber.screens.common import actions
from tombrobber.screens.launcher.flow import Flow
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.screens.slider.preview import preview
from tombrobber.toolkit.keys import Key
from tombrobber.toolkit.menu import Entry, turned
from tombrobber.toolkit.prompt import Prompt


class Workshop(LauncherMenu):
    title = "Make a board"
    list_width = 30

    def __init__(self, flow: Flow, seed: str | None) -> None:
        super().__init__(flow)
        self._seed, self._level = seed, "easy"
        self.uncovered()

    def uncovered(self) -> None:
        self._drafts = [self._draft_entry(kept) for kept in drafts.kept()]
        own = [(str(path), board) for _, path, board in library.shelved("boards", library.load_board)]
        self._boards = [
            Entry(board.title, partial(self.flow.edit, source), preview=partial(preview, board, None))
            for source, board in (*own, *((name, library.load_board(name)) for name in CAMPAIGN))
            if isinstance(board, Board)
        ]

    def _draft_entry(self, kept: drafts.Kept) -> Entry:
        title = kept.board.title or "Untitled"
        return Entry(
            title,
            lambda: self.flow.open_editor(Draft.resumed(kept)),
            preview=partial(preview, kept.board, None),
            keys=(
                Key(actions.DELETE, partial(self.ask_to_delete, f"the draft {title}", kept.path), "delete"),
            ),
        )

    def entries(self) -> list[Entry]:
        setup, about = (
            Setup("slider", seed=self._seed, level=self._level),
            "Made from the seed, for you to change.",
        )
        return [
            *([Entry("Your drafts"), *self._drafts, Entry("")] if self._drafts else []),
            Entry("Start from"),
            Entry("A blank board", self._blank, about="9 × 7, with the two start zones. It can be resized."),
            Entry(
                "A riddle",
                partial(self.flow.edit, setup._replace(riddle=True)),
                self._level,
                self._turn,
                about,
            ),
            Entry("A big board", partial(self.flow.edit, setup), self._level, self._turn, about),
            Entry("Seed", self._ask_seed, harmless(self._seed or "random", 40), about="Any text."),
            Entry(""),
            Entry("Or from one of these"),
            *self._boards,
        ]

    def _blank(self) -> None:
        self.flow.open_editor(blank_draft(self.app.settings.author))

    def _turn(self, by: int) -> None:
        self._level = turned(LEVELS, self._level, by)

    def _ask_seed(self) -> None:
        def accept(text: str) -> None:
            self._seed = text or None

        self.app.open(Prompt(self.app, "Seed (empty for a random one):", accept, self._seed or ""))
