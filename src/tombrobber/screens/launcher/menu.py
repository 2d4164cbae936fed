"""What every menu of the launcher has."""

from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.launcher.flow import Flow
from tombrobber.screens.launcher.games import SCREENS
from tombrobber.toolkit.keys import HELP, Key
from tombrobber.toolkit.menu import Menu


class LauncherMenu(Menu):
    app: PlayerApp

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow.app)
        self.flow = flow

    def own_keys(self) -> list[Key]:
        return [Key(HELP, self.help, "help"), *super().own_keys()]

    def help(self) -> None:
        from tombrobber.screens.common.help import general_help

        self.app.open(general_help(self.app, {game: screens.legend for game, screens in SCREENS.items()}))
