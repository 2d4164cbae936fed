"""The menus in which a heist is chosen, to play or to edit."""

from functools import partial

from tombrobber.core.heist.heist import Heist
from tombrobber.play.content import library
from tombrobber.play.heist.campaign import HEISTS
from tombrobber.play.heist.draft import HeistDraft
from tombrobber.play.heist.kind import palette_of
from tombrobber.play.line_up import LineUp
from tombrobber.screens.common import actions
from tombrobber.screens.common.help import game_help
from tombrobber.screens.heist.panel import legend, preview
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.launcher.pickers.puzzles import PuzzlePicker
from tombrobber.toolkit.drawing.canvas import Box, Canvas
from tombrobber.toolkit.interface.keys import Key
from tombrobber.toolkit.interface.menu import Entry


class HeistPicker(PuzzlePicker[Heist]):
    title = "Heists"
    list_width = 26

    def __init__(self, navigator: Navigator, line_up: LineUp, seed: str | None) -> None:
        super().__init__(navigator, line_up, seed, "heists", HEISTS, library.load_heist)

    def own_keys(self) -> list[Key]:
        """There is no key for a seed, since a heist has no luck."""
        return [key for key in super().own_keys() if key.action != actions.SEED]

    def campaign_entry(self, name: str) -> Entry:
        """The editor shows the solution, so it is offered only after a win."""
        entry = super().campaign_entry(name)
        return entry if self.app.progress.best(self.puzzles[name]) else entry._replace(keys=())

    def help(self) -> None:
        self.app.open(game_help(self.app, "heist", legend, self.keys()))

    def make(self) -> None:
        menu = _NewHeistMenu(self.navigator)
        if menu.drafts:
            self.app.open(menu)
        else:
            menu.open_blank()

    def draw_preview(self, puzzle: Heist, source: str, canvas: Canvas, box: Box) -> None:
        preview(puzzle, self.app.progress.best(puzzle), canvas, box, palette_of(source))


class _NewHeistMenu(LauncherMenu):
    title = "Make a heist"
    list_width = 26

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.uncovered()

    def uncovered(self) -> None:
        self.drafts = [
            self.draft_entry(kept, partial(preview, kept.puzzle, None)) for kept in HeistDraft.kept()
        ]

    def entries(self) -> list[Entry]:
        blank = Entry("A blank heist", self.open_blank, about="5 × 4, with the exit. It can be resized.")
        return [*([Entry("Your drafts"), *self.drafts, Entry("")] if self.drafts else []), blank]

    def open_blank(self) -> None:
        self.navigator.open_editor(HeistDraft(HeistDraft.blank(self.app.settings.author)))
