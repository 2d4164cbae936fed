"""The list of saved games."""

import time
from functools import partial
from itertools import islice

from tombrobber.play.games import GAMES
from tombrobber.play.stored import saves
from tombrobber.play.stored.keeper import Saved, saved_games
from tombrobber.screens.common import actions
from tombrobber.screens.launcher.flow import Flow
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.toolkit.keys import Key
from tombrobber.toolkit.menu import Entry

_MOST = 500


class SavedGames(LauncherMenu):
    title = "Saved games"
    list_width = 44

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow)
        self.uncovered()

    def uncovered(self) -> None:
        games = list(islice(saved_games(), _MOST))
        self._rows: list[Saved | str] = []
        for heading, statuses in (
            ("Unfinished", ("playing",)),
            ("Finished", ("won", "lost", "drawn")),
            ("Unreadable", ("unreadable",)),
        ):
            if group := [saved for saved in games if saved.status in statuses]:
                if self._rows:
                    self._rows.append("")
                self._rows += [heading, *group]
        self._entries = [Entry(row) if isinstance(row, str) else self._entry(row) for row in self._rows]

    def _entry(self, saved: Saved) -> Entry:
        when = time.strftime("%d %b %Y, %H:%M", time.localtime(saved.when))
        players = "one player" if saved.players == 1 else "two players"
        about = (
            f"{GAMES[saved.game].title}, {players}. Last played {when}."
            if saved.game
            else "Enter says what is wrong."
        )
        note = f"turn {saved.turn}" if saved.status == "playing" else saved.status
        return Entry(saved.title or saved.path.name, partial(self.flow.resume, saved.path), note, about=about)

    def entries(self) -> list[Entry]:
        return self._entries or [
            Entry("No saved games yet", self.app.close, about="Every game is saved after every move.")
        ]

    def own_keys(self) -> list[Key]:
        return [*([Key(actions.REPLAY, self._replay, "replay")] if self._rows else []), *super().own_keys()]

    def _replay(self) -> None:
        row = self._rows[self.chosen]
        if isinstance(row, Saved):
            self.flow.replay(saves.load(row.path)[0])
