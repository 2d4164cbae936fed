"""What every menu of the launcher has."""

from functools import partial
from pathlib import Path

from tombrobber.core.errors import Refused
from tombrobber.core.text import harmless
from tombrobber.play import files
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.launcher.flow import Flow
from tombrobber.screens.launcher.games import SCREENS
from tombrobber.toolkit.keys import HELP, Key
from tombrobber.toolkit.menu import Choice, Menu, Options


class LauncherMenu(Menu):
    app: PlayerApp

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow.app)
        self.flow = flow

    def own_keys(self) -> list[Key]:
        return [Key(HELP, self.help, "help"), *super().own_keys()]

    def ask_to_delete(self, title: str, path: Path) -> None:
        options: Options = [("Keep", lambda: None), ("Delete for good", partial(self._delete_file, path))]
        self.app.open(Choice(self.app, f"Delete {harmless(title, 40)}?", options))

    def _delete_file(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise Refused(f"Cannot delete {files.shown(path)}: {files.cause(error)}.") from None
        self.uncovered()

    def help(self) -> None:
        from tombrobber.screens.common.help import general_help

        self.app.open(general_help(self.app, {game: screens.legend for game, screens in SCREENS.items()}))
