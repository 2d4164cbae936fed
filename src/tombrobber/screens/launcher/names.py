"""The menu that offers two players' names before their game."""

from collections.abc import Callable

from tombrobber.play.rivalry import told_apart
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.launcher.settings import StoringMenu
from tombrobber.toolkit.interface.menu import Entry
from tombrobber.words.sitting import record


class NamesMenu(StoringMenu):
    """The names are those in the settings, so they are remembered. `onward` opens the list of games."""

    title = "Who is playing?"
    list_width = 38

    def __init__(self, navigator: Navigator, onward: Callable[[], None], has_guest: bool) -> None:
        super().__init__(navigator)
        self._onward, self._has_guest = onward, has_guest

    def entries(self) -> list[Entry]:
        names = told_apart(*self.app.settings.names)
        about = record(self.app.progress.rivalry(names))
        second = "A guest who joins as name@… has that name instead." if self._has_guest else about
        return [
            Entry("Play as " + " and ".join(names), self._onward, about=about),
            Entry(""),
            self.name_entry("player_1", about),
            self.name_entry("player_2", second),
        ]

    def uncovered(self) -> None:
        self.navigator.stop_hosting()

    def _set_name(self, key: str, text: str) -> None:
        """Go on to the second name, and from that to playing."""
        super()._set_name(key, text)
        self.chosen = self.chosen + 1 if key == "player_1" else 0
