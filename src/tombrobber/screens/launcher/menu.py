"""The base classes of the launcher's menus."""

from collections.abc import Callable
from functools import partial

from tombrobber.core.errors import Refused
from tombrobber.core.puzzle import PuzzleT
from tombrobber.core.text import harmless
from tombrobber.play import files
from tombrobber.play.puzzles.kept_drafts import KeptDraft
from tombrobber.play.setup import LEVELS
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.games import screens_of
from tombrobber.screens.common.help import general_help
from tombrobber.screens.launcher.descriptions import DESCRIPTIONS
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.toolkit.drawing.canvas import Box, Canvas
from tombrobber.toolkit.interface.keys import HELP, Key
from tombrobber.toolkit.interface.menu import Choice, Entry, Menu, Options, turned
from tombrobber.toolkit.interface.prompt import Prompt


class LauncherMenu(Menu):
    app: PlayerApp

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.app)
        self.navigator = navigator

    def own_keys(self) -> list[Key]:
        return [Key(HELP, self.help, "help"), *super().own_keys()]

    def ask_to_delete(self, what: str, delete: Callable[[], None]) -> None:
        options: Options = [("Keep", lambda: None), ("Delete for good", partial(self._delete, delete))]
        self.app.open(Choice(self.app, f"Delete {harmless(what, 50)}?", options))

    def _delete(self, delete: Callable[[], None]) -> None:
        try:
            delete()
        except OSError as error:
            raise Refused(f"Cannot delete {files.shown(error.filename)}: {files.cause(error)}.") from None
        finally:
            self.uncovered()

    def draft_entry(self, kept: KeptDraft[PuzzleT], preview: Callable[[Canvas, Box], None]) -> Entry:
        title, delete = kept.puzzle.shown_title, partial(kept.path.unlink, missing_ok=True)
        ask = Key(actions.DELETE, partial(self.ask_to_delete, f"the draft {title}", delete), "delete")
        return Entry(title, partial(self.navigator.edit, kept.path), preview=preview, keys=(ask,))

    def help(self) -> None:
        self.app.open(general_help(self.app, {game: screens_of(game).legend for game in DESCRIPTIONS}))


class SeededMenu(LauncherMenu):
    """A menu with a seed and a level to choose. A seed of None stands for a random one."""

    def __init__(self, navigator: Navigator, seed: str | None) -> None:
        super().__init__(navigator)
        self.seed, self.level = seed, "normal"

    def turn_level(self, by: int) -> None:
        self.level = turned(LEVELS, self.level, by)

    def seed_entry(self, about: str) -> Entry:
        return Entry(
            "Seed", self.ask_seed, "random" if self.seed is None else harmless(self.seed, 40), about=about
        )

    def ask_seed(self) -> None:
        self.app.open(Prompt(self.app, "Seed (empty for a random one):", self.set_seed, self.seed or ""))

    def set_seed(self, text: str) -> None:
        self.seed = text or None
